package seating

import (
	"strings"
	"unicode"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/loadout"
	"rensa/logic/text"
)

// alphabets are the grids from which a name is spelt in a bubble, each as a label and then whole rows of letters.
// The Latin one has each letter once, since a word is given its capital by itself.
var alphabets = [...][2]string{
	{"Abc", "abcdefghijklmnopqrstuvwxyz -.'1234567890"},
	text.LetterSets[1],
	text.LetterSets[2],
}

// These are the keys in the row below the letters.
const (
	alphabetKey = iota
	eraseKey
	doneKey
	keyCount
)

// speller is a grid of letters in a bubble, so that several people can spell their names at once.
type speller struct {
	open        bool
	name        []rune
	alphabet    int
	column, row int // the cursor; the row below the letters has the keys
}

// newSpeller returns an open speller that shows the alphabet of a language.
func newSpeller(language text.Language) speller {
	if language == text.Japanese {
		return speller{open: true, alphabet: 1}
	}
	return speller{open: true}
}

// letters returns the grid's letters as they would be written next.
func (p *speller) letters() []rune {
	letters := alphabets[p.alphabet][1]
	if len(p.name) == 0 || !unicode.IsLetter(p.name[len(p.name)-1]) {
		letters = strings.ToUpper(letters)
	}
	return []rune(letters)
}

// letterRows is how many rows the letters fill.
func (p *speller) letterRows() int { return len(p.letters()) / view.SpellerColumns }

// onKeys reports whether the cursor is in the row below the letters.
func (p *speller) onKeys() bool { return p.row == p.letterRows() }

// key is the key that stands in the cursor's column.
func (p *speller) key() int { return p.column * keyCount / view.SpellerColumns }

// move steps the cursor, round the edges too.
func (p *speller) move(dx, dy int) {
	p.row = logic.Wrap(p.row+dy, p.letterRows()+1)
	if p.onKeys() && dx != 0 {
		key := logic.Wrap(p.key()+dx, keyCount)
		p.column = (2*key + 1) * view.SpellerColumns / (2 * keyCount)
		return
	}
	p.column = logic.Wrap(p.column+dx, view.SpellerColumns)
}

// spell gives a tick's input to the speller in a seat's bubble. Back erases, and leaves once nothing is left.
func (s *Seats) spell(seat int) {
	in := &s.sofa.holds[seat].bubble.in
	p := &s.sofa.holds[seat].bubble.speller
	pressed := func(key int) bool { return in.Confirm && p.onKeys() && p.key() == key }
	name := strings.TrimSpace(string(p.name))
	done := in.Start || pressed(doneKey)

	switch {
	case done && name != "":
		s.nameAnew(seat, name)
	case done, in.Back && len(p.name) == 0:
		s.Shell.Blip(logic.EventCancel)
		p.open = false
	case in.Back, pressed(eraseKey):
		s.Shell.Blip(logic.EventCancel)
		p.name = p.name[:max(len(p.name)-1, 0)]
	case pressed(alphabetKey):
		s.Shell.Blip(logic.EventCursor)
		p.alphabet = (p.alphabet + 1) % len(alphabets)
		p.row = p.letterRows()
	case in.Confirm && len(p.name) == loadout.MaxNameLength:
		s.Shell.Blip(logic.EventCancel)
	case in.Confirm:
		s.Shell.Blip(logic.EventAccept)
		p.name = append(p.name, p.letters()[p.row*view.SpellerColumns+p.column])
	case in.DX != 0 || in.DY != 0:
		s.Shell.Blip(logic.EventCursor)
		p.move(int(in.DX), int(in.DY))
	}
}
