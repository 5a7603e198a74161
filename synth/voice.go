package synth

import "math"

// tone describes one oscillator and its envelope. Times are in milliseconds, and
// decay, release and glide each run until a thousandth (-60 dB) is left.
type tone struct {
	wave wave
	gain float32

	hz      float32 // a fixed frequency; without it the tone follows the note
	shift   float32 // semitones above the note
	bend    float32 // the tone starts this many semitones off...
	glide   float32 // ...and takes this long to arrive
	vibrato float32 // depth in semitones

	attack  float32
	decay   float32
	sustain float32 // the share of the peak at which the decay ends
	release float32 // without it the tone rings on, however short the note
}

// instrument is the tones that sound together for one note.
type instrument []tone

// note asks for one sound from an instrument.
type note struct {
	pitch  float32 // a MIDI note number
	gain   float32
	delay  float32 // ms
	length float32 // ms
	lane   lane
}

const (
	inaudible = 0.001 // of a voice's peak

	vibratoPeriod = 112 // blocks: 5.4 Hz
	vibratoOnset  = 200 // blocks until it is at full depth
	semitone      = 0.0595
)

// voice is a tone being played. Its envelope and pitch move once a block, and the
// gain is ramped across the block, so that no change is ever a step.
type voice struct {
	table    table
	position uint32
	stride   float32
	lane     lane

	age    int32 // blocks; negative while the note waits to start
	attack int32
	length int32

	peak, level, sustain float32
	decay, release       float32 // what is left after a block
	bend, glide, vibrato float32
	stopping             bool
}

func newVoice(bank *waveBank, t *tone, n note) voice {
	hz := t.hz
	if hz == 0 {
		hz = frequency(n.pitch + t.shift)
	}
	bend := ratio(t.bend)
	table, stridePerHz := bank.pick(t.wave, hz*max(bend, 1))
	v := voice{
		table: table, stride: hz * stridePerHz, lane: n.lane,
		age: -blocks(n.delay), attack: max(blocks(t.attack), 1), length: math.MaxInt32,
		peak: t.gain * n.gain, sustain: t.sustain, decay: falloff(t.decay),
		bend: bend - 1, glide: falloff(t.glide), vibrato: t.vibrato * semitone,
	}
	if t.release > 0 {
		v.length, v.release = blocks(n.length), falloff(t.release)
	}
	return v
}

// play adds the voice's next block to out, and reports whether more will follow.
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

func (v *voice) nextLevel() float32 {
	var level float32
	switch {
	case v.stopping:
		level = v.level * stopFalloff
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

func (v *voice) nextStride() uint32 {
	stride := v.stride * (1 + v.bend)
	v.bend *= v.glide
	if abs(v.bend) < inaudible/10 {
		v.bend = 0 // before it becomes a denormal number, which is slow
	}
	if v.vibrato > 0 {
		x := float32(v.age%vibratoPeriod)*2/vibratoPeriod - 1
		swing := 4 * x * (1 - abs(x)) // two parabolas make nearly a sine
		stride *= 1 + v.vibrato*swing*min(float32(v.age)/vibratoOnset, 1)
	}
	return uint32(stride)
}

// weight says how much the voice would be missed.
func (v *voice) weight() float32 {
	if v.age < v.attack {
		return v.peak
	}
	return v.peak * v.level
}

func blocks(ms float32) int32 { return int32(ms/blockMillis + 0.5) }

// falloff is the factor a block that leaves a thousandth after the given time.
func falloff(ms float32) float32 {
	return float32(math.Exp(math.Log(inaudible) * blockMillis / float64(max(ms, blockMillis))))
}

func ratio(semitones float32) float32 { return float32(math.Exp2(float64(semitones) / 12)) }

func frequency(pitch float32) float32 { return 440 * ratio(pitch-69) }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
