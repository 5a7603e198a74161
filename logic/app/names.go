package app

import (
	"strings"
	"unicode"

	"rensa/logic"
	"rensa/logic/text"
)

// openNameEditor spells a name from a grid of letters, or takes it as typed.
func (a *App) openNameEditor(name string, done func(string)) {
	letters, set := []rune(name), 0
	write := func(typed string) {
		for _, r := range typed {
			if r == '\b' {
				letters = letters[:max(len(letters)-1, 0)]
			} else if len(letters) < maxNameLength && !unicode.IsControl(r) {
				letters = append(letters, r)
			}
		}
	}
	finish := func() {
		done(strings.TrimSpace(string(letters)))
		a.pop()
	}
	m := a.newMenu(nil, func(m *Menu) {
		m.Title, m.Note = a.say(text.Of, a.say(text.Name), string(letters)+"_"), a.say(text.NameNote)
		for _, r := range text.LetterSets[set][1] {
			m.add(Item{Label: string(r), choose: func() { write(string(r)) }})
		}
		m.Letters = len(m.Items)
		m.add(Item{Label: a.say(text.Letters), Value: text.LetterSets[set][0], change: func(step int) {
			set = wrap(set+step, len(text.LetterSets))
			m.Cursor = len([]rune(text.LetterSets[set][1]))
		}})
		m.action(text.Erase, func() { write("\b") })
		m.action(text.Done, finish)
		if a.device >= logic.FirstPad {
			m.prompts = []Prompt{a.prompt(text.Erase, logic.Previous), a.prompt(text.Done, logic.Pause)}
		}
	})
	m.typed = write
	m.hook = func(in *frame) bool {
		if in.all.Pressed.Has(logic.Previous) {
			write("\b")
		}
		start := in.confirm && in.all.Pressed.Has(logic.Pause)
		if start {
			a.blip(logic.EventAccept)
			finish()
		}
		return start
	}
	// At a keyboard one types and presses Enter, so the cursor starts on Done.
	m.Cursor = pick(a.device >= logic.FirstPad, 0, 1<<30)
	a.push(m)
}
