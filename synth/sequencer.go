package synth

const (
	matchPointLift = 2    // semitones
	legato         = 0.9  // the share of its written length for which a note is held
	softStroke     = 0.55 // the gain of an o in a pattern
	// weakBeat is the gain of a melody note off the beat, which gives phrases a pulse.
	weakBeat = 0.85
)

// sequencer walks through a score and starts its notes.
type sequencer struct {
	score   *score
	passage int
	step    int     // the next to play, within the passage
	wait    float32 // ms until then

	beatMillis float32
	matchPoint bool
}

// advance moves on by one block.
func (s *sequencer) advance(voices *pool, tense bool) {
	if s.wait <= 0 {
		s.playStep(voices, tense)
	}
	s.wait -= blockMillis
}

func (s *sequencer) playStep(voices *pool, tense bool) {
	p := &s.score.passages[s.passage]
	beat := s.beatMillis
	if s.matchPoint {
		s.accompany(voices, s.score.matchPoint, beat)
	}
	if tense {
		s.accompany(voices, s.score.tense, beat)
	}
	s.accompany(voices, p.staves, beat)
	if pitch, steps := p.melody.at(s.step); steps > 0 {
		n := note{pitch: float32(int(pitch) + s.lift()), gain: 1, length: legato * beat * s.beats(steps), lane: front}
		if s.step%stepsPerBeat != 0 {
			n.gain = weakBeat
		}
		voices.start(*p.lead, n)
	}

	s.wait += beat * s.beats(1)
	s.step++
	if s.step == len(p.melody) {
		s.passage = (s.passage + 1) % len(s.score.passages)
		s.step = 0
	}
}

func (s *sequencer) accompany(voices *pool, staves []staff, beat float32) {
	c := s.score.passages[s.passage].chords[s.step/halfBar].raised(s.lift())
	for i := range staves {
		if symbol, steps := staves[i].line.at(s.step); steps > 0 {
			staves[i].play(voices, symbol, &c, legato*beat*s.beats(steps))
		}
	}
}

func (s *sequencer) lift() int {
	if s.matchPoint {
		return matchPointLift
	}
	return 0
}

// beats measures the coming steps, which swing makes unequal.
func (s *sequencer) beats(steps int) float32 {
	var sum float32
	for i := range steps {
		sum += s.score.feel[(s.step+i)%stepsPerBeat]
	}
	return sum
}

// play starts the notes for which one symbol of the part's pattern stands.
func (p *part) play(voices *pool, symbol byte, c *chord, length float32) {
	gain := float32(1)
	if symbol == 'o' {
		gain = softStroke
	}
	start := func(pitch int, lane lane) {
		voices.start(*p.instrument, note{pitch: float32(pitch), gain: gain, length: length, lane: lane})
	}
	switch p.role {
	case drum:
		start(0, centre)
	case cymbal:
		start(0, right)
	case bassLine:
		start(c.bassNote(symbol), centre)
	case chords:
		for i, lane := range [...]lane{left, right, left} {
			start(c.voicing[i], lane)
		}
	case arpeggio:
		i := int(symbol - '1')
		start(c.voicing[i%len(c.voicing)]+octave*(i/len(c.voicing)), right)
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
