// Package synth turns the game's events and music into samples.
package synth

import "rensa/logic"

// SampleRate is the number of stereo frames in a second.
const SampleRate = 48000

// Mixer makes all the sound of the game. So far it is silent.
type Mixer struct{}

// New returns a silent mixer.
func New() *Mixer { return &Mixer{} }

// Update takes one tick's state and events.
func (m *Mixer) Update(logic.Sound, []logic.Event) {}

// Render fills samples with interleaved stereo, left first.
func (m *Mixer) Render(samples []int16) { clear(samples) }
