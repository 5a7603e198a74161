package kit

import (
	"cmp"

	"rensa/logic"
)

const (
	// restingTempo is the beats a minute to which things move while no music plays.
	restingTempo = 100
	// beatCycle is a number of beats after which all that moves to the music is where it began.
	beatCycle = 960
)

// metronome counts the beats of the music.
type metronome struct {
	track   logic.Track
	beats   float32 // since the track began
	perTick float32 // the beats that pass in one tick
}

// FollowMusic counts a tick's beats as the mixer does: from a track's start, and not in a pause.
func (k *Kit) FollowMusic(sound logic.Sound) {
	m := &k.music
	if sound.Track != m.track && sound.Track != logic.NoTrack {
		m.beats = 0
	}
	m.track = sound.Track

	m.perTick = cmp.Or(sound.Tempo(), restingTempo) / 60 / logic.TicksPerSecond
	if sound.Paused {
		m.perTick = 0
	}
	m.beats = beatCycle * Fractional((m.beats+m.perTick)/beatCycle)
}

// Beat is the clock, in beats, for all that moves to the music. With reduced motion it stands at 0.
func (k *Kit) Beat() float32 {
	return k.Moving(k.music.beats+k.music.perTick*Fractional(k.Now), 0)
}
