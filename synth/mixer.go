// Package synth turns the game's events and music into samples. Nothing is
// recorded: instruments, effects, pieces and the cast's cries are all tables.
package synth

import "rensa/logic"

// SampleRate is the number of stereo frames in a second.
const SampleRate = 48000

// Mixer makes all the sound of the game. It is not safe for concurrent use.
type Mixer struct {
	music   musicPlayer
	effects effectPlayer
	choir   choir
	reverb  reverb
	room    float32 // the reverb's level
	limiter limiter

	mix    stereo
	output [2 * blockFrames]int16
	unread []int16 // the end of output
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
	m.choir.update(sound, m.music.key, events)
	m.room = volume(m.effects.volume+m.choir.volume > 0, sound.Levels.FX)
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

func (m *Mixer) renderBlock() {
	effects := m.effects.mixInto(&m.mix)
	voices := m.choir.mixInto(&m.mix)
	ringing := m.reverb.process(&m.mix, effects || voices, m.room)
	if music := m.music.mixInto(&m.mix); !music && !effects && !voices && !ringing && m.limiter.empty() {
		clear(m.output[:])
		return
	}
	m.limiter.process(&m.mix, &m.output)
	m.mix = stereo{}
}

// volume turns one of the user's levels into a gain from 0 to 1.
func volume(on bool, level int32) float32 {
	if !on {
		return 0
	}
	return float32(min(max(level, 0), 100)) / 100
}
