package synth

import (
	"fmt"

	"rensa/logic"
	"rensa/synth/tunes"
)

const (
	musicGain = 0.92 // the gain of music when its volume setting is 100

	fadeMillis     = 1200 // how long a piece takes to fade into silence, as it does at a result
	handoverMillis = 250  // how long it takes to fade when another piece is waiting
	pauseMillis    = 50   // how long it takes to fade out for a pause, and to fade in after one
)

// The musicPlayer plays the piece that is asked for, and fades between pieces.
type musicPlayer struct {
	scores [logic.TrackCount]*tunes.Score
	sound  logic.Sound
	// key is the key of the latest piece. It stays after the piece ends, so that the sounds of a result are in tune
	// with the music as it fades.
	key     tunes.Key
	leaving bool // the piece that is playing is no longer wanted
	// bookmarks has, for each track, how many sections after its hook the piece begins. They are 0 unless a fever or a burst
	// has interrupted the round's music.
	bookmarks [logic.TrackCount]int

	sequencer sequencer
	voices    voicePool
	echo      echo
	ducker    ducker
	unducked  stereo // the music before it is turned down for a long chain

	fade  fader // goes down for a pause and at the end of a piece
	level fader // follows the user's volume setting for music
	fx    fader // follows the user's setting for echo and reverberation
}

func (p *musicPlayer) init(bank *waveBank) {
	for track := logic.MenuTrack; track < logic.TrackCount; track++ {
		score, err := tunes.Read(track)
		if err != nil {
			panic(fmt.Sprintf("synth: track %d is miswritten: %v", track, err))
		}
		p.scores[track] = score
	}
	p.voices.bank = bank
	p.key = p.scores[logic.VersusTrack].Tonic
}

func (p *musicPlayer) update(sound logic.Sound, events []logic.Event) {
	p.ducker.update(seatingOf(sound), events)
	if sound.Track != p.sound.Track {
		p.leave(sound.Track)
	}
	p.sound = sound

	next := p.wanted()
	if next == nil {
		return
	}
	fierce := sound.IsFierce()
	if !p.leaving {
		p.sequencer.beatMillis = beatMillis(sound)
		p.sequencer.fierceNextBar = fierce
		fierce = p.sequencer.fierce
	}
	p.key = next.Tonic
	if fierce {
		p.key += fierceLift
	}
}

// leave begins to fade the piece out for another track. A round can have many fevers or bursts, so its tune and theirs
// each go on with their next section when they come back.
func (p *musicPlayer) leave(next logic.Track) {
	playing := p.sequencer.score
	forInterlude := isInterlude(next) || isInterlude(p.sound.Track)
	switch {
	case !forInterlude || next == logic.NoTrack:
		clear(p.bookmarks[:])
	case playing != nil && !p.leaving:
		p.bookmarks[p.sound.Track] = p.sequencer.section + 1 - playing.Hook
	}
	p.leaving = true
}

// isInterlude reports whether a track takes over from a round's own tune for a while.
func isInterlude(track logic.Track) bool {
	return track == logic.FeverTrack || track == logic.BurstTrack
}

// beatMillis returns how long a beat of the wanted music lasts.
func beatMillis(sound logic.Sound) float32 { return 60_000 / sound.Tempo() }

// wanted returns the score that should be playing, or nil for silence.
func (p *musicPlayer) wanted() *tunes.Score {
	if int(p.sound.Track) >= len(p.scores) {
		return nil
	}
	return p.scores[p.sound.Track]
}

// mixInto adds a block of music to out, and reports whether there was any. Music
// that cannot be heard stands still and costs nothing.
func (p *musicPlayer) mixInto(out *stereo) bool {
	if p.leaving && (p.fade == 0 || p.level == 0) {
		p.begin(p.wanted())
	}
	if p.sequencer.score == nil {
		return false
	}
	from, to := p.nextGain()
	if from == 0 && to == 0 {
		return false
	}

	if !p.sound.Paused {
		p.sequencer.advance(&p.voices, p.sound.Tense)
	}
	p.voices.play()
	p.unducked = stereo{}
	p.voices.mixInto(&p.unducked, rampBetween(from, to))

	fxFrom, fxTo := p.fx.toward(volume(true, p.sound.Levels.FX), levelMillis)
	p.echo.mixInto(&p.unducked, &p.voices.buses, rampBetween(from*fxFrom, to*fxTo))
	p.ducker.mixInto(out, &p.unducked)
	return true
}

// begin stops whatever is playing and starts a score, which is nil for silence.
func (p *musicPlayer) begin(s *tunes.Score) {
	p.sequencer = sequencer{}
	p.leaving = false
	p.voices.count = 0
	p.fade = 1
	p.level = 0
	if s == nil {
		return
	}

	p.sequencer = sequencer{
		score:         s,
		section:       (s.Hook + p.bookmarks[p.sound.Track]) % len(s.Sections),
		beatMillis:    beatMillis(p.sound),
		fierce:        p.sound.IsFierce(),
		fierceNextBar: p.sound.IsFierce(),
	}
	p.echo.reset(s.Echo * p.sequencer.beatMillis)
	if p.sound.MatchPoint {
		p.ducker.muffled = 1 // the piece starts muffled and opens up
	}
}

// nextGain moves the faders on, and returns the gain at each end of the block of samples.
func (p *musicPlayer) nextGain() (from, to float32) {
	switch {
	case p.sound.Paused && p.level == 0:
		return 0, 0
	case p.sound.Paused:
		from, to = p.fade.toward(0, pauseMillis)
	case !p.leaving:
		from, to = p.fade.toward(1, pauseMillis)
	case p.wanted() == nil:
		from, to = p.fade.toward(0, fadeMillis)
	default:
		from, to = p.fade.toward(0, handoverMillis)
	}

	levelFrom, levelTo := p.level.toward(volume(p.sound.Levels.On, p.sound.Levels.Music), levelMillis)
	// The fade is squared so that it sounds even, instead of dropping away at its end.
	return musicGain * levelFrom * from * from, musicGain * levelTo * to * to
}
