package synth

import (
	"math"
	"strings"

	"rensa/logic"
	"rensa/synth/tunes"
)

// A cry asks a singer to sing one of a character's words.
type cry struct {
	who      logic.Character
	kind     cryKind
	key      tunes.Key
	climb    int     // how many steps of the scale higher than usual it is sung
	delay    float32 // in milliseconds
	gain     float32
	disguise disguise
}

// A singer is a small speech synthesiser for one seat. It sends a pitched buzz and a hiss through three filters, which
// resonate at the formants of a mouth. Its gains and formants glide and never jump, so one cry can cut another off
// without a click.
type singer struct {
	cry
	active        bool
	remaining     string // the syllables after the current one
	syllablesSung int

	// The fields of this group describe the current syllable.
	age, length float32 // in milliseconds
	onset       consonant
	vowel       formants
	notePitch   float32

	// The fields of this group describe the sound at this moment.
	clock          float32 // in seconds; it drives the flutter and the vibrato
	pitch          float32
	voiced, hissed float32 // the gains of the buzz and of the hiss
	mouth          formants
	phase          float32                  // how far the buzz is through its cycle, from 0 to 1
	low, band      [len(formants{})]float32 // the low-pass and band-pass outputs of each filter
	noise          uint32                   // the state of the random numbers that make the hiss
}

func (s *singer) start(c cry) {
	if !s.active {
		*s = singer{noise: 1, mouth: vowels['u']}
	}
	s.cry = c
	s.remaining = timbres[c.who].cries[c.kind]
	s.syllablesSung = 0
	s.active = true
	s.nextSyllable()
	s.age = -c.delay
}

func (s *singer) nextSyllable() {
	var syllable string
	syllable, s.remaining, _ = strings.Cut(s.remaining, " ")
	s.onset = consonants[syllable[0]]
	s.vowel = vowels[syllable[len(syllable)-1]]

	melody := &cryMelodies[s.kind]
	lastNote := len(melody.steps) - 1
	index := min(s.syllablesSung, lastNote)
	s.length = melody.millis
	if s.remaining == "" {
		index = lastNote
		s.length = melody.lastMillis
	}
	s.length *= 1 + s.disguise.drawl

	t := &timbres[s.who]
	register := max(t.register+s.disguise.register, lowestRegister)
	s.notePitch = float32(s.key.Pitch(register + s.climb + melody.steps[index]))
	s.pitch = s.notePitch - t.scoop
	s.age = 0
	s.syllablesSung++
}

// targets returns what the sound glides towards during this block of samples.
func (s *singer) targets() (mouth formants, pitch, voiced, hissed float32) {
	const vibratoHz = 6.5
	part := s.age / s.length
	if s.age < 0 || part >= 1 {
		return s.mouth, s.pitch, 0, 0
	}
	if s.age < s.onset.millis {
		return s.onset.mouth, s.pitch, s.onset.voice, s.onset.hiss
	}

	t := &timbres[s.who]
	loudness := 1 - t.flutter*(0.5+0.5*sineOf(t.flutterHz*s.clock))
	pitch = s.notePitch + t.vibrato*sineOf(vibratoHz*s.clock)
	if s.remaining == "" {
		// The last syllable slides, and fades out over its second half.
		loudness *= min(2.2-2.2*part, 1)
		pitch += cryMelodies[s.kind].slide * part * part
	}
	return s.vowel, pitch, loudness, t.breath * loudness
}

// sing fills a block with the next part of the cry.
func (s *singer) sing(out *block) {
	const tailMillis = 60 // the time that the gains need to glide to silence
	s.age += blockMillis
	s.clock += blockMillis / 1000
	if s.age >= s.length && s.remaining != "" {
		s.nextSyllable()
	}

	t := &timbres[s.who]
	mouth, pitch, voiced, hissed := s.targets()
	level := t.gain * cryMelodies[s.kind].gain * s.gain
	buzzGain := glideTo(&s.voiced, voiced*level)
	hissGain := glideTo(&s.hissed, hissed*level)
	s.pitch += (pitch - s.pitch) * 0.07
	for i := range mouth {
		s.mouth[i] += (mouth[i] - s.mouth[i]) * 0.1
	}

	s.synthesise(out, buzzGain, hissGain)
	s.active = s.age < s.length+tailMillis
}

// synthesise fills a block with the buzz and the hiss, as they sound through the mouth.
func (s *singer) synthesise(out *block, buzzGain, hissGain ramp) {
	t := &timbres[s.who]
	stride := frequency(s.pitch) / SampleRate // in cycles a frame

	size := t.size * s.disguise.size
	var tuning formants // in radians a frame
	for i := range tuning {
		tuning[i] = 2 * math.Pi * s.mouth[i] * size / SampleRate
	}
	// If the mouth's lowest resonance lay below the note, there would be nothing to hear. So it rises with the note, as
	// a soprano's does.
	tuning[0] = max(tuning[0], 2*math.Pi*stride)

	weights := [...]float32{0.3, 0.36, 0.2}  // how loud each formant is
	damping := [...]float32{0.3, 0.16, 0.14} // how wide each formant is
	for i := range out {
		s.phase += stride
		if s.phase >= 1 {
			s.phase--
		}
		// Subtracting the same wave, half a cycle later, cancels the even harmonics.
		opposite := s.phase + 0.5 - float32(int(s.phase+0.5))
		buzz := smoothSaw(s.phase, stride) - t.hollow*smoothSaw(opposite, stride)

		s.noise = s.noise*1664525 + 1013904223 // a linear congruential generator
		hiss := float32(int32(s.noise)) / (1 << 30)
		source := buzz*buzzGain.value + hiss*hissGain.value

		// Each formant is a state-variable filter.
		out[i] = 0
		for f, weight := range weights {
			s.low[f] += tuning[f] * s.band[f]
			s.band[f] += tuning[f] * (source - s.low[f] - s.band[f]*damping[f])
			out[i] += s.band[f] * weight
		}

		buzzGain.value += buzzGain.change
		hissGain.value += hissGain.change
	}
}

// glideTo moves a gain part of the way to its target, and returns the ramp that does so across a block.
func glideTo(level *float32, target float32) ramp {
	from := *level
	*level += (target - from) * 0.3
	return rampBetween(from, *level)
}

// smoothSaw returns a sawtooth wave with its jump rounded off. A sharp jump would alias: its overtones above half the
// sample rate would be heard as false lower notes.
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
