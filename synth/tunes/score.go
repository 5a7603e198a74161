package tunes

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A step of a score is a sixteenth note.
const (
	StepsPerBeat = 4
	StepsPerBar  = 4 * StepsPerBeat
	halfBar      = StepsPerBar / 2
)

// A Line is a melody or a pattern, with a cell for each step. A cell is a pitch, a pattern's symbol, a hold or a rest.
type Line []byte

// These cells start no note. No pitch or symbol has a value as low as theirs.
const (
	rest byte = iota
	hold
)

// At returns the cell at a step and, if it starts a note, how many steps that lasts.
func (l Line) At(step int) (cell byte, steps int) {
	step %= len(l)
	if l[step] == rest || l[step] == hold {
		return l[step], 0
	}
	steps = 1
	for step+steps < len(l) && l[step+steps] == hold {
		steps++
	}
	return l[step], steps
}

// A Score is a piece that has been parsed and is ready to play.
type Score struct {
	Tonic    Key
	Feel     Feel
	Echo     float32 // the beats between the echo's repeats
	Hook     int     // the index of the section to open on
	Sections []ScoreSection
	Tense    []ScorePart // the parts that join in when someone is close to losing
	Fierce   []ScorePart // the parts that join in at match point, or once the giant is enraged
}

// A ScoreSection is a parsed section.
type ScoreSection struct {
	Lead   Instrument
	Melody Line
	Chords []Chord // one for each half bar
	Parts  []ScorePart
}

// ChordAt returns the chord that sounds at a step.
func (p *ScoreSection) ChordAt(step int) Chord { return p.Chords[step/halfBar] }

// A ScorePart is an accompaniment with its parsed pattern.
type ScorePart struct {
	Role       Role
	Instrument Instrument
	Line       Line
}

// readPiece parses a piece. An error names the section and the bar that are miswritten.
func readPiece(p *piece) (*Score, error) {
	tonic, err := parsePitch(p.key)
	if err != nil {
		return nil, fmt.Errorf("key: %w", err)
	}

	s := &Score{Tonic: Key(tonic), Feel: p.feel, Echo: p.echo, Hook: p.hook}
	s.Sections = make([]ScoreSection, len(p.sections))
	for i, section := range p.sections {
		s.Sections[i], err = readSection(section)
		if err != nil {
			return nil, fmt.Errorf("section %d: %w", i+1, err)
		}
	}

	s.Tense, err = readParts(p.tension)
	if err != nil {
		return nil, fmt.Errorf("tension: %w", err)
	}
	s.Fierce, err = readParts(slices.Concat(fierceBand, p.fury))
	if err != nil {
		return nil, fmt.Errorf("fury: %w", err)
	}
	return s, nil
}

func readSection(s section) (ScoreSection, error) {
	parsed, err := readParts(s.band)
	if err != nil {
		return ScoreSection{}, err
	}
	p := ScoreSection{Lead: s.lead, Parts: parsed}
	for i, bar := range strings.Split(strings.TrimSpace(s.sheet), "\n") {
		symbols, melody, _ := strings.Cut(bar, "|")
		if err := errors.Join(p.addChords(symbols), p.addMelody(melody)); err != nil {
			return ScoreSection{}, fmt.Errorf("bar %d: %w", i+1, err)
		}
	}
	return p, nil
}

// addChords appends the chords of one bar. A single chord fills both halves of it.
func (p *ScoreSection) addChords(text string) error {
	symbols := strings.Fields(text)
	if len(symbols) != 1 && len(symbols) != 2 {
		return fmt.Errorf("%d chords, not 1 or 2", len(symbols))
	}
	for _, symbol := range [...]string{symbols[0], symbols[len(symbols)-1]} {
		c, err := parseChord(symbol)
		if err != nil {
			return err
		}
		p.Chords = append(p.Chords, c)
	}
	return nil
}

// addMelody appends the melody of one bar.
func (p *ScoreSection) addMelody(text string) error {
	slots := strings.Fields(text)
	if len(slots) != StepsPerBar/2 {
		return fmt.Errorf("%d quavers, not %d", len(slots), StepsPerBar/2)
	}
	for _, slot := range slots {
		first, second, split := strings.Cut(slot, ",")
		if !split {
			second = "-"
		}
		for _, name := range [...]string{first, second} {
			cell, err := melodyCell(name)
			if err != nil {
				return err
			}
			p.Melody = append(p.Melody, cell)
		}
	}
	return nil
}

func melodyCell(name string) (byte, error) {
	switch name {
	case ".":
		return rest, nil
	case "-":
		return hold, nil
	}
	pitch, err := parsePitch(name)
	return byte(pitch), err
}

func readParts(parts []part) ([]ScorePart, error) {
	parsed := make([]ScorePart, len(parts))
	for i, p := range parts {
		cells := slices.DeleteFunc(Line(p.pattern), func(c byte) bool { return c == ' ' })
		if len(cells) == 0 || len(cells)%StepsPerBar != 0 {
			return nil, fmt.Errorf("pattern %q has %d sixteenths, not whole bars", p.pattern, len(cells))
		}
		for step, c := range cells {
			switch {
			case c == '.':
				cells[step] = rest
			case c == '-':
				cells[step] = hold
			case strings.IndexByte(roleSymbols[p.role], c) < 0:
				return nil, fmt.Errorf("pattern %q has %q, not one of %q", p.pattern, c, roleSymbols[p.role])
			}
		}
		parsed[i] = ScorePart{p.role, p.instrument, cells}
	}
	return parsed, nil
}
