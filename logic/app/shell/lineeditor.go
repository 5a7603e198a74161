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

// draft is a line being written. It is kept in Unicode's composed form (NFC), so that a letter and
// its accent count, and are erased, as one.
type draft struct {
	letters   []rune
	limit     int
	composing string // not yet committed by the input method
}

func (d *draft) String() string { return string(d.letters) }

func (d *draft) erase() { d.letters = d.letters[:max(len(d.letters)-1, 0)] }

// write adds what was typed, in which a backspace erases. It drops other control characters and whatever does not fit.
func (d *draft) write(typed string) {
	for _, r := range norm.NFC.String(typed) {
		if r == '\b' {
			d.erase()
			continue
		}
		longer := []rune(norm.NFC.String(d.String() + string(r)))
		if len(longer) <= d.limit && !unicode.IsControl(r) {
			d.letters = longer
		}
	}
}

// shownComposition is the end of what the input method is composing, as much as the title has room for.
func (d *draft) shownComposition() string {
	letters := []rune(norm.NFC.String(d.composing))
	return string(letters[max(len(letters)-loadout.MaxNameLength, 0):])
}

// LineField describes a line of text that the user can type, or spell from a grid of letters.
type LineField struct {
	Label, Help *text.Phrase
	Sets        [][2]string // the grids to choose from; each is a name and then its letters
	Limit       int         // the most letters that the line may have
}

// OpenNameEditor lets a name be written, and passes it to done unless the screen is cancelled.
func OpenNameEditor(sh *Shell, onPad func() bool, name string, done func(string)) {
	field := LineField{Label: text.Name, Help: text.NameNote, Sets: text.LetterSets[:], Limit: loadout.MaxNameLength}
	field.Open(sh, onPad, name, done)
}

// Open lets the line be written, and passes it to done unless the screen is cancelled.
// The function onPad reports whether a pad is in use, and not the keyboard.
func (f LineField) Open(sh *Shell, onPad func() bool, line string, done func(string)) {
	e := &lineEditor{LineField: f, draft: draft{limit: f.Limit}, onPad: onPad, done: done}
	e.draft.write(line)
	e.original = e.draft.String()

	e.MenuScene = sh.NewMenu(nil, e.page)
	e.Hook = e.handleTyping
	e.OnBack = e.cancel
	if !onPad() {
		e.Cursor = math.MaxInt // the last item, Done, so that Enter ends what is typed
	}
	sh.Push(e.MenuScene)
}

// lineEditor is the screen on which the line of a LineField is written.
type lineEditor struct {
	*MenuScene
	LineField
	draft    draft
	original string // the line as it was when the screen opened
	set      int    // which of LineField.Sets the grid shows
	onPad    func() bool
	done     func(string)
}

func (e *lineEditor) page(m *MenuScene) {
	sh := m.Shell
	m.typing = true
	m.Composing = e.draft.shownComposition()
	m.Title = sh.Say(text.Of, sh.Say(e.Label), e.draft.String()+m.Composing+menu.Caret)
	m.Note = sh.Say(e.Help)

	setName := e.Sets[e.set][0]
	letters := e.Sets[e.set][1]
	for _, r := range letters {
		m.Add(menu.Item{Label: string(r), Choose: func() { e.draft.write(string(r)) }})
	}
	m.Letters = len(m.Items)
	if len(e.Sets) > 1 {
		m.Add(menu.Item{Label: sh.Say(text.Letters), Value: setName, Change: e.changeSet})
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

// changeSet shows another set of letters, and keeps the cursor on the row below them.
func (e *lineEditor) changeSet(step int) {
	e.set = logic.Wrap(e.set+step, len(e.Sets))
	e.Cursor = utf8.RuneCountInString(e.Sets[e.set][1])
}

// backErases reports whether Back erases a letter, as it does on a pad until none is left.
func (e *lineEditor) backErases() bool { return e.onPad() && len(e.draft.letters) > 0 }

// handleTyping handles what is typed and a pad's shortcuts, and reports whether that used the input up.
func (e *lineEditor) handleTyping(in *input.Tick) bool {
	e.draft.write(in.Typed)
	if in.Composing != e.draft.composing {
		e.draft.composing = in.Composing
		e.Shell.Invalidate()
	}

	pressedBack := in.Back && !in.Pointer.Cancel
	switch {
	case in.Start:
		e.Shell.Blip(logic.EventAccept)
		e.finish()
	case in.Pressed(logic.Previous), pressedBack && e.backErases():
		e.Shell.Blip(logic.EventCancel)
		e.draft.erase()
		// The cursor steps from Done up to Erase, so that Confirm does not keep a line that was cut by mistake.
		e.Cursor = min(e.Cursor, len(e.Items)-2)
	default:
		return false
	}
	return true
}

// finish closes the screen and passes the line on.
func (e *lineEditor) finish() {
	e.draft.write(e.draft.composing) // a click or a pad may finish while the input method still composes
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

// typingArea is where the line stands in the editor's title: the part after its label.
func typingArea(title menu.Box) image.Rectangle {
	labelWidth := title.W * 2 / 5
	return image.Rect(int(title.X+labelWidth), int(title.Y), int(title.X+title.W), int(title.Y+title.H))
}
