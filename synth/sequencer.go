package synth

const (
	matchPointLift = 2    // how many semitones higher the music is at match point
	legato         = 0.9  // the share of its written length for which a note is held
	softStroke     = 0.55 // the gain of a soft note, which a pattern writes as "o"
	weakBeat       = 0.85 // the gain of a melody note off the beat, which gives phrases a pulse
)

// The sequencer walks through a score and starts its notes.
type sequencer struct {
	score   *score
	section int
	step    int     // the next sixteenth note to play, counted within the section
	wait    float32 // the time until the next sixteenth note, in milliseconds

	beatMillis float32
	matchPoint bool
}

// advance moves on by one block of samples.
func (s *sequencer) advance(voices *voicePool, tense bool) {
	if s.wait <= 0 {
		s.playStep(voices, tense)
	}
	s.wait -= blockMillis
}

// playStep starts the notes of the next step, and moves on to the one after it.
func (s *sequencer) playStep(voices *voicePool, tense bool) {
	section := &s.score.sections[s.section]
	if s.matchPoint {
		s.accompany(voices, s.score.matchPoint)
	}
	if tense {
		s.accompany(voices, s.score.tense)
	}
	s.accompany(voices, section.parts)
	s.playMelody(voices, section)

	s.wait += s.beatMillis * s.beats(1)
	s.step++
	if s.step == len(section.melody) {
		s.section = (s.section + 1) % len(s.score.sections)
		s.step = 0
	}
}

func (s *sequencer) playMelody(voices *voicePool, section *scoreSection) {
	pitch, steps := section.melody.at(s.step)
	if steps == 0 {
		return
	}
	n := note{pitch: float32(int(pitch) + s.lift()), gain: 1, length: s.heldMillis(steps), bus: melodyBus}
	if s.step%stepsPerBeat != 0 {
		n.gain = weakBeat
	}
	voices.start(*section.lead, n)
}

func (s *sequencer) accompany(voices *voicePool, parts []scorePart) {
	section := &s.score.sections[s.section]
	c := section.chords[s.step/halfBar].raised(s.lift())
	for i := range parts {
		if symbol, steps := parts[i].line.at(s.step); steps > 0 {
			parts[i].play(voices, symbol, &c, s.heldMillis(steps))
		}
	}
}

// heldMillis returns how long a note is held if it starts now and is written to last so many steps.
func (s *sequencer) heldMillis(steps int) float32 { return legato * s.beatMillis * s.beats(steps) }

// lift returns how many semitones above its written pitch the music is played.
func (s *sequencer) lift() int {
	if s.matchPoint {
		return matchPointLift
	}
	return 0
}

// beats returns how many beats the next steps take. In a piece that swings, steps are not all equally long.
func (s *sequencer) beats(steps int) float32 {
	var sum float32
	for i := range steps {
		sum += s.score.piece.feel[(s.step+i)%stepsPerBeat]
	}
	return sum
}

// play starts the notes for which one symbol of the part's pattern stands.
func (p *part) play(voices *voicePool, symbol byte, c *chord, length float32) {
	gain := float32(1)
	if symbol == 'o' {
		gain = softStroke
	}
	start := func(pitch int, to bus) {
		voices.start(*p.instrument, note{pitch: float32(pitch), gain: gain, length: length, bus: to})
	}

	switch p.role {
	case drum:
		start(0, centreBus)
	case cymbal:
		start(0, rightBus)
	case bassLine:
		start(c.bassNote(symbol), centreBus)
	case chords:
		for i, to := range [...]bus{leftBus, rightBus, leftBus} {
			start(c.voicing[i], to)
		}
	case arpeggio:
		i := int(symbol - '1')
		octaves := i / len(c.voicing)
		start(c.voicing[i%len(c.voicing)]+octave*octaves, rightBus)
	}
}

func (c *chord) bassNote(symbol byte) int {
	switch symbol {
	case '5':
		return c.fifth
	case '8':
		return c.bass + octave
	}
	return c.bass
}
