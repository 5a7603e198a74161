package synth

import "rensa/synth/tunes"

const (
	fierceLift = 2    // how many semitones higher the music is at match point, and once a giant is enraged
	legato     = 0.9  // the share of its written length for which a note is held
	softStroke = 0.55 // the gain of a soft note, which a pattern writes as "o"
	weakBeat   = 0.85 // the gain of a melody note off the beat, which gives phrases a pulse
)

// The sequencer walks through a score and starts its notes.
type sequencer struct {
	score   *tunes.Score
	section int
	step    int     // the next sixteenth note to play, counted within the section
	wait    float32 // the time until the next sixteenth note, in milliseconds

	beatMillis float32

	// The fierce version of a piece is higher and has more parts. The music changes to it only as a bar begins.
	fierce, fierceNextBar bool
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
	section := &s.score.Sections[s.section]
	if s.step%tunes.StepsPerBar == 0 {
		s.fierce = s.fierceNextBar
	}
	if s.fierce {
		s.accompany(voices, s.score.Fierce)
	}
	if tense {
		s.accompany(voices, s.score.Tense)
	}
	s.accompany(voices, section.Parts)
	s.playMelody(voices, section)

	s.wait += s.beatMillis * s.beats(1)
	s.step++
	if s.step == len(section.Melody) {
		s.section = (s.section + 1) % len(s.score.Sections)
		s.step = 0
	}
}

func (s *sequencer) playMelody(voices *voicePool, section *tunes.ScoreSection) {
	pitch, steps := section.Melody.At(s.step)
	if steps == 0 {
		return
	}
	n := note{pitch: float32(int(pitch) + s.lift()), gain: 1, length: s.heldMillis(steps), bus: melodyBus}
	if s.step%tunes.StepsPerBeat != 0 {
		n.gain = weakBeat
	}
	voices.start(band[section.Lead], n)
}

func (s *sequencer) accompany(voices *voicePool, parts []tunes.ScorePart) {
	section := &s.score.Sections[s.section]
	c := section.ChordAt(s.step).Raised(s.lift())
	for i := range parts {
		if symbol, steps := parts[i].Line.At(s.step); steps > 0 {
			playSymbol(voices, &parts[i], symbol, &c, s.heldMillis(steps))
		}
	}
}

// heldMillis returns how long a note is held if it starts now and is written to last so many steps.
func (s *sequencer) heldMillis(steps int) float32 { return legato * s.beatMillis * s.beats(steps) }

// lift returns how many semitones above its written pitch the music is played.
func (s *sequencer) lift() int {
	if s.fierce {
		return fierceLift
	}
	return 0
}

// beats returns how many beats the next steps take. In a piece that swings, steps are not all equally long.
func (s *sequencer) beats(steps int) float32 {
	var sum float32
	for i := range steps {
		sum += s.score.Feel[(s.step+i)%tunes.StepsPerBeat]
	}
	return sum
}

// playSymbol starts the notes for which one symbol of a part's pattern stands.
func playSymbol(voices *voicePool, p *tunes.ScorePart, symbol byte, c *tunes.Chord, length float32) {
	gain := float32(1)
	if symbol == 'o' {
		gain = softStroke
	}
	start := func(pitch int, to bus) {
		voices.start(band[p.Instrument], note{pitch: float32(pitch), gain: gain, length: length, bus: to})
	}

	switch p.Role {
	case tunes.Drum:
		start(0, centreBus)
	case tunes.Cymbal:
		start(0, rightBus)
	case tunes.BassLine:
		start(bassNote(c, symbol), centreBus)
	case tunes.Chords:
		for i, to := range [...]bus{leftBus, rightBus, leftBus} {
			start(c.Voicing[i], to)
		}
	case tunes.Arpeggio:
		i := int(symbol - '1')
		octaves := i / len(c.Voicing)
		start(c.Voicing[i%len(c.Voicing)]+tunes.Octave*octaves, rightBus)
	}
}

// bassNote returns the pitch for which a symbol of a bass line stands.
func bassNote(c *tunes.Chord, symbol byte) int {
	switch symbol {
	case '5':
		return c.Fifth
	case '8':
		return c.Bass + tunes.Octave
	}
	return c.Bass
}
