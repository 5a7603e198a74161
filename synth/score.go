package synth

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	stepsPerBeat = 4
	stepsPerBar  = 4 * stepsPerBeat
	halfBar      = stepsPerBar / 2
)

// line has a cell for each sixteenth: a pitch, a pattern's symbol, a hold or a rest.
type line []byte

// No pitch or symbol is as low as these.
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

// score is a piece made ready to play.
type score struct {
	*piece
	tonic             key
	passages          []passage
	tense, matchPoint []staff
}

// passage is a section made ready to play.
type passage struct {
	lead   *instrument
	melody line
	chords []chord // one for each half bar
	staves []staff
}

// staff is a part made ready to play.
type staff struct {
	part
	line line
}

func readPiece(p *piece) (*score, error) {
	tonic, err := parsePitch(p.key)
	if err != nil {
		return nil, fmt.Errorf("key: %w", err)
	}
	s := &score{piece: p, tonic: key(tonic), passages: make([]passage, len(p.sections))}
	for i, section := range p.sections {
		s.passages[i], err = readSection(section)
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

func readSection(s section) (passage, error) {
	staves, err := readParts(s.band)
	if err != nil {
		return passage{}, err
	}
	p := passage{lead: s.lead, staves: staves}
	for i, bar := range strings.Split(strings.TrimSpace(s.sheet), "\n") {
		symbols, melody, _ := strings.Cut(bar, "|")
		if err := errors.Join(p.addChords(symbols), p.addMelody(melody)); err != nil {
			return passage{}, fmt.Errorf("bar %d: %w", i+1, err)
		}
	}
	return p, nil
}

func (p *passage) addChords(text string) error {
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

func (p *passage) addMelody(text string) error {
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

func readParts(parts []part) ([]staff, error) {
	staves := make([]staff, len(parts))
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
		staves[i] = staff{p, cells}
	}
	return staves, nil
}
