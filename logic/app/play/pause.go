package play

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// countInTicks is the length of the countdown that follows a pause.
const countInTicks = 3*match.ResumeBeat + 1

// pauseMenu returns the match's pause menu, which is not open yet.
func (m *Match) pauseMenu() *shell.MenuScene {
	m.awaitRest(m.Seats.PausingPad())
	page := m.Shell.NewMenu(text.Paused, m.fillPauseMenu)
	page.Hook = m.pauseShortcuts
	return page
}

func (m *Match) fillPauseMenu(page *shell.MenuScene) {
	const resumeItem, restartItem = 0, 1
	sh := m.Shell
	page.Shape = menu.Narrow
	m.PausePage(page)
	m.stakes.AmendPause(m, page)
	m.addEndingButton(page, text.RestartQuestion, text.Restart, m.restart)

	if m.waitsForPad() {
		page.Note = m.Seats.KeysOffer()
		// The Resume button is replaced by an item that does nothing. If it were disabled, the cursor would move on,
		// and a player who pressed to resume would open something else.
		page.Items[resumeItem] = menu.Item{Label: sh.Say(text.KeepWaiting), Choose: func() {}}
		page.Items[restartItem].Disabled = true
		page.Actions = nil
		m.Seats.AddBorrowButton(page)
	}

	page.Button(text.Seats, func() { seating.OpenMenu(sh, m.Seats) })
	page.Button(text.Options, m.Links.Options)
	if view.Is[*view.Retry](&m.Arena) {
		page.Button(text.BackToReview, func() { sh.Dismiss(m) })
	}
	m.addEndingButton(page, text.QuitQuestion, text.QuitToTitle, sh.ToTitle)
}

// addEndingButton adds a button that ends the game. If a person is playing, it asks the question first.
func (m *Match) addEndingButton(page *shell.MenuScene, question, label *text.Phrase, end func()) {
	item := page.Button(label, end)
	if m.Setup.People() > 0 {
		item.Choose = func() {
			m.awaitRest(-1)
			m.Shell.Ask(question, label, end)
		}
	}
}

// awaitRest keeps somebody who goes on playing under a menu from ending a match of three or more people: a drop and a
// turn would choose the last item and confirm it. The pad in the slot except is heard at once.
func (m *Match) awaitRest(except int) {
	if m.Setup.People() > match.MinVersusSeats {
		m.Seats.AwaitRest(except)
	}
}

// pauseShortcuts handles the buttons that bypass the pause menu's items, and reports whether one was pressed.
func (m *Match) pauseShortcuts(in *input.Tick) bool {
	if m.Seats.AcceptKeysOffer(in) {
		return true
	}
	if in.Pressed(logic.Restart) && !m.waitsForPad() {
		m.Shell.Push(m.confirmRestart())
		return true
	}
	return false
}

// waitsForPad reports whether somebody who is still in the round has lost their pad and has no other device yet.
// A person alone never waits, as the whole keyboard plays their board.
func (m *Match) waitsForPad() bool { return m.Setup.People() > 1 && m.Seats.MissesPad() }

// countIn plays a tick of the countdown after a pause.
func (m *Match) countIn() {
	m.Resuming--
	switch {
	case m.Resuming == 0:
		m.Shell.Blip(logic.EventResume)
	case m.Resuming%match.ResumeBeat == 0:
		m.Shell.Events.From(0).Add(logic.EventBeat, m.Resuming/match.ResumeBeat)
	}
}

// confirmRestart returns the question that keeps one stray press of Restart from ending a game.
// A second press answers it.
func (m *Match) confirmRestart() *shell.MenuScene {
	page := m.Shell.NewQuestion(text.RestartQuestion, "", text.Restart, m.restart)
	page.Hook = func(in *input.Tick) bool {
		if in.Pressed(logic.Restart) {
			m.restart()
			return true
		}
		// Space is both the hard drop and Confirm, and the other player may still be dropping pieces.
		return page.Age < logic.TicksPerSecond && in.Confirm && in.Playing()
	}
	return page
}

// restart leaves the pause menu for a new match.
func (m *Match) restart() {
	m.Shell.Blip(logic.EventResume)
	m.Rematch()
}

// ShowPauseMenu stops the match under its pause menu, without the sound of a pause.
func (m *Match) ShowPauseMenu() { m.pauseSilently(m.pauseMenu()) }

// OpenPaused opens a match that waits in its pause menu, so that its players can get ready.
func (m *Match) OpenPaused() {
	m.Open()
	m.Pause(m.pauseMenu())
}
