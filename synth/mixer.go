// Package synth turns the game's events and music into samples. Nothing is recorded: the instruments, the effects and the
// characters' cries are all tables, and the pieces of music are written down in package tunes.
//
// Start with [Mixer]. It sums three players: one for music (music.go), one for effects (effect_player.go) and one for
// cries (cry_player.go). The first two start notes, and each tone of a note is played by a voice (voice.go), which
// loops a table of samples (wave.go). Cries are made by a small speech synthesiser (singer.go). The file party.go
// explains how three or four boards are kept clear, and fight.go and giant.go have the sounds of a boss fight.
package synth

import "rensa/logic"

// SampleRate is the number of stereo frames in a second.
const SampleRate = 48000

// A Mixer makes all the sound of the game. It is not safe for concurrent use.
type Mixer struct {
	music       musicPlayer
	effects     effectPlayer
	cries       cryPlayer
	reverb      reverb
	reverbLevel float32
	limiter     limiter

	mix    stereo                 // the block of samples that is being mixed
	output [2 * blockFrames]int16 // the last finished block of samples
	unread []int16                // the end of output, which Render has not handed out yet
}

// New returns a mixer that is silent until its first Update.
func New() *Mixer {
	m := &Mixer{}
	bank := newWaveBank()
	m.music.init(bank)
	m.effects.init(bank)
	return m
}

// Update takes one tick's state and events. Effects that Render does not ask for
// within a tenth of a second are forgotten, so it is fine never to call Render.
func (m *Mixer) Update(sound logic.Sound, events []logic.Event) {
	m.music.update(sound, events)
	m.effects.update(sound, m.music.key, events)
	m.cries.update(sound, m.music.key, events)

	anyHeard := m.effects.volume+m.cries.volume > 0
	m.reverbLevel = volume(anyHeard, sound.Levels.FX)
}

// Render fills samples with interleaved stereo, left first. It does not allocate,
// and the stream is the same however it is cut into calls.
func (m *Mixer) Render(samples []int16) {
	for len(samples) > 0 {
		if len(m.unread) == 0 {
			m.renderBlock()
			m.unread = m.output[:]
		}
		n := copy(samples, m.unread)
		samples = samples[n:]
		m.unread = m.unread[n:]
	}
}

// renderBlock mixes the next block of samples, which lasts a tenth of a tick, into m.output.
func (m *Mixer) renderBlock() {
	// The music is added after the reverb, because it has an echo of its own.
	effects := m.effects.mixInto(&m.mix)
	cries := m.cries.mixInto(&m.mix)
	ringing := m.reverb.process(&m.mix, effects || cries, m.reverbLevel)
	music := m.music.mixInto(&m.mix)

	silent := !music && !effects && !cries && !ringing
	if silent && m.limiter.empty() {
		clear(m.output[:])
		return
	}
	m.limiter.process(&m.mix, &m.output)
	m.mix = stereo{}
}

// volume turns one of the user's volume settings, from 0 to 100, into a gain from 0 to 1.
func volume(on bool, level int32) float32 {
	if !on {
		return 0
	}
	return float32(min(max(level, 0), 100)) / 100
}
