package synth

import (
	"math"
	"strings"

	"rensa/logic"
)

// cry is a request to a singer.
type cry struct {
	who   logic.Character
	kind  cryKind
	key   key
	climb int     // steps of the scale
	delay float32 // ms
}

// singer is one character's voice: a buzz and a hiss through three resonances. It
// glides wherever it goes, so a cry can cut another off without a click.
type singer struct {
	cry
	rest        string // the syllables still to come
	sung        int
	age, length float32 // of this syllable, in ms
	onset       consonant
	vowel       formants
	target      float32 // its pitch
	active      bool

	clock                 float32 // seconds
	pitch, voiced, hissed float32
	mouth                 formants
	phase                 float32
	low, band             [len(formants{})]float32
	noise                 uint32
}

func (s *singer) start(c cry) {
	if !s.active {
		*s = singer{noise: 1, mouth: vowels['u']}
	}
	s.cry = c
	s.rest = throats[c.who].cries[c.kind]
	s.sung = 0
	s.active = true
	s.nextSyllable()
	s.age = -c.delay
}

func (s *singer) nextSyllable() {
	var syllable string
	syllable, s.rest, _ = strings.Cut(s.rest, " ")
	t := &tunes[s.kind]
	step := s.sung
	s.length = t.millis
	if s.rest == "" {
		s.length = t.lastMillis
		step = len(t.steps) - 1
	}
	s.onset = consonants[syllable[0]]
	s.vowel = vowels[syllable[len(syllable)-1]]
	s.target = float32(s.key.pitch(throats[s.who].register + s.climb + t.steps[min(step, len(t.steps)-1)]))
	s.pitch = s.target - throats[s.who].scoop
	s.age = 0
	s.sung = s.sung + 1
}

// aim says what the voice is heading for in this block.
func (s *singer) aim() (mouth formants, pitch, voiced, hissed float32) {
	t := &throats[s.who]
	part := s.age / s.length
	switch {
	case s.age < 0 || part >= 1:
		return s.mouth, s.pitch, 0, 0
	case s.age < s.onset.millis:
		return s.onset.mouth, s.pitch, s.onset.voice, s.onset.hiss
	}
	loudness := 1 - t.flutter*(0.5+0.5*sineOf(t.flutterHz*s.clock))
	pitch = s.target + t.vibrato*sineOf(6.5*s.clock)
	if s.rest == "" {
		loudness = loudness * min(2.2-2.2*part, 1)
		pitch = pitch + tunes[s.kind].slide*part*part
	}
	return s.vowel, pitch, loudness, t.breath * loudness
}

// sing fills a block.
func (s *singer) sing(out *block) {
	s.age = s.age + blockMillis
	s.clock = s.clock + blockMillis/1000
	if s.age >= s.length && s.rest != "" {
		s.nextSyllable()
	}
	t := &throats[s.who]
	mouth, pitch, voiced, hissed := s.aim()
	level := t.gain * tunes[s.kind].gain
	buzzGain := glideTo(&s.voiced, voiced*level)
	hissGain := glideTo(&s.hissed, hissed*level)
	s.pitch += (pitch - s.pitch) * 0.07
	var tuning formants
	for i := range mouth {
		s.mouth[i] += (mouth[i] - s.mouth[i]) * 0.1
		tuning[i] = 2 * math.Pi * s.mouth[i] * t.size / SampleRate
	}
	// A first formant below the note would leave nothing to hear, so it rises with it, as a soprano's does.
	stride := frequency(s.pitch) / SampleRate
	tuning[0] = max(tuning[0], 2*math.Pi*stride)
	for i := range out {
		s.phase += stride
		if s.phase >= 1 {
			s.phase--
		}
		s.noise = s.noise*1664525 + 1013904223
		buzz := smoothSaw(s.phase, stride) - t.hollow*smoothSaw(s.phase+0.5-float32(int(s.phase+0.5)), stride)
		source := buzz*buzzGain.value + float32(int32(s.noise))/(1<<30)*hissGain.value
		out[i] = 0
		for f, weight := range [...]float32{0.3, 0.36, 0.2} {
			s.low[f] += tuning[f] * s.band[f]
			s.band[f] += tuning[f] * (source - s.low[f] - s.band[f]*[...]float32{0.3, 0.16, 0.14}[f])
			out[i] += s.band[f] * weight
		}
		buzzGain.value, hissGain.value = buzzGain.value+buzzGain.change, hissGain.value+hissGain.change
	}
	s.active = s.age < s.length+60
}

// glideTo moves a level a block's way to its target.
func glideTo(level *float32, target float32) ramp {
	from := *level
	*level += (target - from) * 0.3
	return rampBetween(from, *level)
}

// smoothSaw is a sawtooth with its step rounded off, which keeps it from aliasing.
func smoothSaw(phase, stride float32) float32 {
	saw := 2*phase - 1
	if after := 1 - phase/stride; after > 0 {
		return saw + after*after
	}
	if before := 1 - (1-phase)/stride; before > 0 {
		return saw - before*before
	}
	return saw
}

func sineOf(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }
