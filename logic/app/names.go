package app

import (
	"image"
	"math"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// draft is a line being written. It is kept in NFC, so that a letter and its accent
// count, and are erased, as one.
type draft struct {
	letters   []rune
	limit     int
	composing string // not yet committed by the input method
}

func (d *draft) write(typed string) {
	for _, r := range norm.NFC.String(typed) {
		if r == '\b' {
			d.letters = d.letters[:max(len(d.letters)-1, 0)]
		} else if longer := []rune(norm.NFC.String(string(d.letters) + string(r))); len(longer) <= d.limit && !unicode.IsControl(r) {
			d.letters = longer
		}
	}
}

// shownComposition is the end of the composition, as much as the title has room for.
func (d *draft) shownComposition() string {
	letters := []rune(norm.NFC.String(d.composing))
	return string(letters[max(len(letters)-people.MaxNameLength, 0):])
}

// speller spells a line from a grid of letters, or takes it as typed.
type speller struct {
	label, note *text.Phrase
	sets        [][2]string // of letters, each with its name
	limit       int
}

func openNameEditor(sh *shell, onPad func() bool, name string, done func(string)) {
	speller{text.Name, text.NameNote, text.LetterSets[:], people.MaxNameLength}.open(sh, onPad, name, done)
}

func (s speller) open(sh *shell, onPad func() bool, line string, done func(string)) {
	d := draft{limit: s.limit}
	d.write(line)
	set := 0
	finish := func() {
		d.write(d.composing) // a click or a pad may end it early
		sh.pop()
		done(strings.TrimSpace(string(d.letters)))
		sh.stale = true
	}
	m := sh.newMenu(nil, func(m *menuScene) {
		m.Composing, m.typing = d.shownComposition(), true
		m.Title, m.Note = sh.say(text.Of, sh.say(s.label), string(d.letters)+m.Composing+menu.Caret), sh.say(s.note)
		for _, r := range s.sets[set][1] {
			m.Add(menu.Item{Label: string(r), Choose: func() { d.write(string(r)) }})
		}
		if m.Letters = len(m.Items); len(s.sets) > 1 {
			m.Add(menu.Item{Label: sh.say(text.Letters), Value: s.sets[set][0], Change: func(step int) {
				set = logic.Wrap(set+step, len(s.sets))
				m.Cursor = len([]rune(s.sets[set][1]))
			}})
		}
		m.Button(text.Erase, func() { d.write("\b") })
		m.Button(text.Done, finish)
		if onPad() {
			m.actions = []action{{text.Erase, logic.Previous}, {text.Done, logic.Pause}}
		}
	})
	m.hook = func(in *input.Tick) bool {
		d.write(in.Typed)
		d.composing, sh.stale = in.Composing, sh.stale || in.Composing != d.composing
		if in.Pressed(logic.Previous) {
			d.write("\b")
		}
		start := in.Confirm && in.Pressed(logic.Pause)
		if start {
			sh.blip(logic.EventAccept)
			finish()
		}
		return start
	}
	if !onPad() {
		m.Cursor = math.MaxInt // one types and presses Enter, so it starts on Done
	}
	sh.push(m)
}

// typingArea is where the name stands in the editor's title: after its label.
func typingArea(title menu.Box) image.Rectangle {
	return image.Rect(int(title.X+title.W*2/5), int(title.Y), int(title.X+title.W), int(title.Y+title.H))
}
