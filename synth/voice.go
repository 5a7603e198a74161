package synth

import "math"

// A tone describes one oscillator, and the envelope by which its loudness rises and falls. Times are in milliseconds.
// The decay, the release and the glide each give the time until a thousandth (-60 dB) is left.
type tone struct {
	wave wave
	gain float32

	hz      float32 // a fixed frequency; at 0 the tone follows the note
	shift   float32 // how many semitones above the note the tone lies
	bend    float32 // how many semitones away from its pitch the tone starts
	glide   float32 // how long the bend takes to die away
	vibrato float32 // the depth of a shake in pitch, in semitones

	attack  float32 // how long the tone takes to rise to its peak
	decay   float32 // how long the tone takes to fall from its peak to the sustain
	sustain float32 // the share of the peak at which the decay ends
	// release is how long the tone takes to fade when the note ends. At 0 the tone ignores the note's end.
	release float32
}

// An instrument is the tones that sound together for one note.
type instrument []tone

// A note asks for one sound from an instrument.
type note struct {
	pitch  float32 // a MIDI note number
	gain   float32
	delay  float32 // in milliseconds
	length float32 // in milliseconds
	bus    bus
}

const (
	inaudible = 0.001 // the share of its peak below which a voice ends

	vibratoPeriod = 112    // in blocks, which makes 5.4 Hz
	vibratoOnset  = 200    // how many blocks the vibrato takes to reach its full depth
	semitone      = 0.0595 // the share by which one semitone raises a frequency
)

// A voice is a tone that is being played. Its envelope and pitch move once a block. The gain is ramped across the
// block, so that it never jumps.
type voice struct {
	table    table
	position uint32  // in the table, with fractionBits bits of fraction
	stride   float32 // how far the position moves each frame, before bend and vibrato
	bus      bus

	age    int32 // in blocks; negative while the note waits to start
	attack int32 // in blocks
	length int32 // in blocks

	peak           float32 // the gain at the top of the envelope
	level, sustain float32 // as shares of the peak
	decay, release float32 // the share that is left after each block
	bend           float32 // the share by which the frequency is still off
	glide          float32 // the share of the bend that is left after each block
	vibrato        float32 // as a share of the frequency
	stopping       bool    // the voice is fading out to make way for another
}

func newVoice(bank *waveBank, t *tone, n note) voice {
	hz := t.hz
	if hz == 0 {
		hz = frequency(n.pitch + t.shift)
	}
	bend := ratio(t.bend)
	table, stridePerHz := bank.pick(t.wave, hz*max(bend, 1))

	v := voice{
		table:   table,
		stride:  hz * stridePerHz,
		bus:     n.bus,
		age:     -blocks(n.delay),
		attack:  max(blocks(t.attack), 1),
		length:  math.MaxInt32,
		peak:    t.gain * n.gain,
		sustain: t.sustain,
		decay:   decayFactor(t.decay),
		bend:    bend - 1,
		glide:   decayFactor(t.glide),
		vibrato: t.vibrato * semitone,
	}
	if t.release > 0 {
		v.length = blocks(n.length)
		v.release = decayFactor(t.release)
	}
	return v
}

// play adds the voice's next block of samples to out, and reports whether more will follow.
func (v *voice) play(out *block) bool {
	v.age++
	if v.age <= 0 {
		return !v.stopping
	}
	from := v.level
	v.level = v.nextLevel()
	v.position = v.table.addTo(out, v.position, v.nextStride(), from*v.peak, v.level*v.peak)
	return v.level > 0
}

// nextLevel returns the envelope's level at the end of this block.
func (v *voice) nextLevel() float32 {
	var level float32
	switch {
	case v.stopping:
		level = v.level * stopDecay
	case v.age <= v.attack:
		return float32(v.age) / float32(v.attack)
	case v.age > v.length:
		level = v.level * v.release
	default:
		level = v.sustain + (v.level-v.sustain)*v.decay
	}
	if level < inaudible {
		return 0
	}
	return level
}

// nextStride moves the bend on, and returns the stride for this block.
func (v *voice) nextStride() uint32 {
	stride := v.stride * (1 + v.bend)
	v.bend *= v.glide
	if abs(v.bend) < inaudible/10 {
		// The bend is set to 0 before it shrinks to a denormal number, with which arithmetic is slow.
		v.bend = 0
	}
	if v.vibrato > 0 {
		x := float32(v.age%vibratoPeriod)*2/vibratoPeriod - 1
		swing := 4 * x * (1 - abs(x)) // two parabolas make nearly a sine
		stride *= 1 + v.vibrato*swing*min(float32(v.age)/vibratoOnset, 1)
	}
	return uint32(stride)
}

// importance says how much the voice would be missed if it were stopped.
func (v *voice) importance() float32 {
	if v.age < v.attack {
		return v.peak
	}
	return v.peak * v.level
}

// blocks converts a time to the nearest number of blocks of samples.
func blocks(ms float32) int32 { return int32(ms/blockMillis + 0.5) }

// decayFactor returns the factor that, applied once a block, leaves a thousandth after the given time.
func decayFactor(ms float32) float32 {
	return float32(math.Exp(math.Log(inaudible) * blockMillis / float64(max(ms, blockMillis))))
}

// ratio returns the factor by which so many semitones raise a frequency.
func ratio(semitones float32) float32 { return float32(math.Exp2(float64(semitones) / 12)) }

// frequency converts a pitch to hertz. Pitch 69 is the A above middle C.
func frequency(pitch float32) float32 { return 440 * ratio(pitch-69) }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
