package synth

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A step of a score is a sixteenth note.
const (
	stepsPerBeat = 4
	stepsPerBar  = 4 * stepsPerBeat
	halfBar      = stepsPerBar / 2
)

// A line is a melody or a pattern, with a cell for each step. A cell is a pitch, a pattern's symbol, a hold or a rest.
type line []byte

// These cells start no note. No pitch or symbol has a value as low as theirs.
const (
	rest byte = iota
	hold
)

// at returns the cell at a step and, if it starts a note, how many steps that lasts.
func (l line) at(step int) (cell byte, steps int) {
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

// A score is a piece that has been parsed and is ready to play.
type score struct {
	piece             *piece
	tonic             key
	sections          []scoreSection
	tense, matchPoint []scorePart // the parts that join in when someone is close to losing, and at match point
}

// A scoreSection is a parsed section.
type scoreSection struct {
	lead   *instrument
	melody line
	chords []chord // one for each half bar
	parts  []scorePart
}

// A scorePart is a part with its parsed pattern.
type scorePart struct {
	part
	line line
}

// readPiece parses a piece. An error names the section and the bar that are miswritten.
func readPiece(p *piece) (*score, error) {
	tonic, err := parsePitch(p.key)
	if err != nil {
		return nil, fmt.Errorf("key: %w", err)
	}

	s := &score{piece: p, tonic: key(tonic), sections: make([]scoreSection, len(p.sections))}
	for i, section := range p.sections {
		s.sections[i], err = readSection(section)
		if err != nil {
			return nil, fmt.Errorf("section %d: %w", i+1, err)
		}
	}

	s.tense, err = readParts(p.tension)
	if err != nil {
		return nil, fmt.Errorf("tension: %w", err)
	}
	s.matchPoint, err = readParts(matchPointBand)
	return s, err
}

func readSection(s section) (scoreSection, error) {
	parsed, err := readParts(s.band)
	if err != nil {
		return scoreSection{}, err
	}
	p := scoreSection{lead: s.lead, parts: parsed}
	for i, bar := range strings.Split(strings.TrimSpace(s.sheet), "\n") {
		symbols, melody, _ := strings.Cut(bar, "|")
		if err := errors.Join(p.addChords(symbols), p.addMelody(melody)); err != nil {
			return scoreSection{}, fmt.Errorf("bar %d: %w", i+1, err)
		}
	}
	return p, nil
}

// addChords appends the chords of one bar. A single chord fills both halves of it.
func (p *scoreSection) addChords(text string) error {
	symbols := strings.Fields(text)
	if len(symbols) != 1 && len(symbols) != 2 {
		return fmt.Errorf("%d chords, not 1 or 2", len(symbols))
	}
	for _, symbol := range [...]string{symbols[0], symbols[len(symbols)-1]} {
		c, err := parseChord(symbol)
		if err != nil {
			return err
		}
		p.chords = append(p.chords, c)
	}
	return nil
}

// addMelody appends the melody of one bar.
func (p *scoreSection) addMelody(text string) error {
	slots := strings.Fields(text)
	if len(slots) != stepsPerBar/2 {
		return fmt.Errorf("%d quavers, not %d", len(slots), stepsPerBar/2)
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
			p.melody = append(p.melody, cell)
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

func readParts(parts []part) ([]scorePart, error) {
	parsed := make([]scorePart, len(parts))
	for i, p := range parts {
		cells := slices.DeleteFunc(line(p.pattern), func(c byte) bool { return c == ' ' })
		if len(cells) == 0 || len(cells)%stepsPerBar != 0 {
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
		parsed[i] = scorePart{p, cells}
	}
	return parsed, nil
}
