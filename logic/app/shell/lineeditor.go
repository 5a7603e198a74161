package shell

import (
	"image"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// draft is a line being written. It is kept in NFC, so that a letter and its accent
// count, and are erased, as one.
type draft struct {
	letters   []rune
	limit     int
	composing string // not yet committed by the input method
}

func (d *draft) String() string { return string(d.letters) }

func (d *draft) erase() { d.letters = d.letters[:max(len(d.letters)-1, 0)] }

func (d *draft) write(typed string) {
	for _, r := range norm.NFC.String(typed) {
		if r == '\b' {
			d.erase()
		} else if longer := []rune(norm.NFC.String(string(d.letters) + string(r))); len(longer) <= d.limit && !unicode.IsControl(r) {
			d.letters = longer
		}
	}
}

// shownComposition is the end of the composition, as much as the title has room for.
func (d *draft) shownComposition() string {
	letters := []rune(norm.NFC.String(d.composing))
	return string(letters[max(len(letters)-loadout.MaxNameLength, 0):])
}

// LineField spells a line from a grid of letters, or takes it as typed.
type LineField struct {
	Label, Help *text.Phrase
	Sets        [][2]string // of letters, each with its name
	Limit       int
}

// OpenNameEditor lets a name be written, and passes it to done unless the screen is cancelled.
func OpenNameEditor(sh *Shell, onPad func() bool, name string, done func(string)) {
	LineField{text.Name, text.NameNote, text.LetterSets[:], loadout.MaxNameLength}.Open(sh, onPad, name, done)
}

// Open lets the line be written, and passes it to done unless the screen is cancelled.
func (s LineField) Open(sh *Shell, onPad func() bool, line string, done func(string)) {
	e := &lineEditor{LineField: s, draft: draft{limit: s.Limit}, onPad: onPad, done: done}
	e.draft.write(line)
	e.original = e.draft.String()
	e.MenuScene = sh.NewMenu(nil, e.page)
	e.Hook = e.take
	e.OnBack = e.cancel
	if !onPad() {
		e.Cursor = math.MaxInt // one types and presses Enter, so it starts on Done
	}
	sh.Push(e.MenuScene)
}

// lineEditor is the screen on which the line of a LineField is written.
type lineEditor struct {
	*MenuScene
	LineField
	draft    draft
	original string // the line as it was when the screen opened
	set      int    // of letters that the grid shows
	onPad    func() bool
	done     func(string)
}

func (e *lineEditor) page(m *MenuScene) {
	sh := m.Shell
	m.typing = true
	m.Composing = e.draft.shownComposition()
	m.Title = sh.Say(text.Of, sh.Say(e.Label), e.draft.String()+m.Composing+menu.Caret)
	m.Note = sh.Say(e.Help)
	for _, r := range e.Sets[e.set][1] {
		m.Add(menu.Item{Label: string(r), Choose: func() { e.draft.write(string(r)) }})
	}
	m.Letters = len(m.Items)
	if len(e.Sets) > 1 {
		m.Add(menu.Item{Label: sh.Say(text.Letters), Value: e.Sets[e.set][0], Change: e.turnSet})
	}
	m.Button(text.Erase, e.draft.erase)
	m.Button(text.Done, e.finish)
	if e.onPad() {
		m.Actions = []Action{{text.Done, logic.Pause}}
	}
	if e.backErases() {
		m.Actions = append(m.Actions, Action{text.Erase, logic.Back})
	}
}

// turnSet shows another set of letters, and keeps the cursor on the row below them.
func (e *lineEditor) turnSet(step int) {
	e.set = logic.Wrap(e.set+step, len(e.Sets))
	e.Cursor = utf8.RuneCountInString(e.Sets[e.set][1])
}

// backErases reports whether Back erases a letter, as it does on a pad until none is left.
func (e *lineEditor) backErases() bool { return e.onPad() && len(e.draft.letters) > 0 }

// take handles what is typed and a pad's shortcuts, and reports whether that used the input up.
func (e *lineEditor) take(in *input.Tick) bool {
	e.draft.write(in.Typed)
	if in.Composing != e.draft.composing {
		e.draft.composing = in.Composing
		e.Shell.Invalidate()
	}
	switch {
	case in.Start:
		e.Shell.Blip(logic.EventAccept)
		e.finish()
	case in.Pressed(logic.Previous), in.Back && !in.Pointer.Cancel && e.backErases():
		e.Shell.Blip(logic.EventCancel)
		e.draft.erase()
		// The cursor steps from Done up to Erase, so that Confirm does not keep a line that was cut by mistake.
		e.Cursor = min(e.Cursor, len(e.Items)-2)
	default:
		return false
	}
	return true
}

func (e *lineEditor) finish() {
	e.draft.write(e.draft.composing) // a click or a pad may end it early
	e.Shell.Pop()
	e.done(strings.TrimSpace(e.draft.String()))
	e.Shell.Invalidate()
}

// cancel closes the screen and changes nothing. It asks first if something new was written.
func (e *lineEditor) cancel() {
	line := e.draft.String()
	if strings.HasPrefix(e.original, line) {
		e.Shell.Pop()
		return
	}
	e.Shell.AskAbout(text.DiscardQuestion, line, text.Discard, func() { e.Shell.Dismiss(e.MenuScene) })
}

// typingArea is where the name stands in the editor's title: after its label.
func typingArea(title menu.Box) image.Rectangle {
	return image.Rect(int(title.X+title.W*2/5), int(title.Y), int(title.X+title.W), int(title.Y+title.H))
}
