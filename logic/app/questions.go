package app

import (
	"rensa/logic/menu"
	"rensa/logic/text"
)

// ask opens a question about something that cannot be taken back. The answer is the
// label of the button that does it.
func (sh *shell) ask(question, answer *text.Phrase, do func()) {
	sh.askAbout(question, "", answer, do)
}

// askAbout is ask with a line under the question, which says what would be lost.
func (sh *shell) askAbout(question *text.Phrase, subject string, answer *text.Phrase, do func()) {
	sh.push(sh.newQuestion(question, subject, answer, do))
}

// newQuestion has its cursor on No, so that a double press loses nothing.
func (sh *shell) newQuestion(question *text.Phrase, subject string, answer *text.Phrase, do func()) *menuScene {
	const no = 1
	m := sh.newMenu(question, func(m *menuScene) {
		m.Shape = menu.Narrow
		m.Body = subject
		m.pausesMusic = true
		m.Button(answer, do)
		m.Button(text.No, m.goBack)
	})
	m.Cursor = no
	return m
}
