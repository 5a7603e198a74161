package shell

import (
	"rensa/logic/menu"
	"rensa/logic/text"
)

// Ask opens a question about something that cannot be taken back. The answer is the
// label of the button that does it.
func (sh *Shell) Ask(question, answer *text.Phrase, do func()) {
	sh.AskAbout(question, "", answer, do)
}

// AskAbout is Ask with a line under the question, which says what would be lost.
func (sh *Shell) AskAbout(question *text.Phrase, subject string, answer *text.Phrase, do func()) {
	sh.Push(sh.NewQuestion(question, subject, answer, do))
}

// NewQuestion returns the menu of AskAbout without opening it. Its cursor starts on No, so that a
// double press loses nothing.
func (sh *Shell) NewQuestion(question *text.Phrase, subject string, answer *text.Phrase, do func()) *MenuScene {
	const no = 1
	m := sh.NewMenu(question, func(m *MenuScene) {
		m.Shape = menu.Narrow
		m.Body = subject
		m.PausesMusic = true
		m.Button(answer, do)
		m.Button(text.No, m.GoBack)
	})
	m.Cursor = no
	return m
}
