package play

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

func (p *Match) pauseMenu() *shell.MenuScene {
	sh := p.Shell
	seats := p.Seats
	// An item that ends the game asks first, if a person plays it.
	ending := func(m *shell.MenuScene, question, label *text.Phrase, do func()) {
		if item := m.Button(label, do); p.Setup.People() > 0 {
			item.Choose = func() { sh.Ask(question, label, do) }
		}
	}
	m := sh.NewMenu(text.Paused, func(m *shell.MenuScene) {
		const resume, restart = 0, 1
		m.Shape = menu.Narrow
		p.PausePage(m)
		ending(m, text.RestartQuestion, text.Restart, p.restart)
		if p.waitsForPad() {
			m.Note = seats.KeysOffer()
			// Were it locked, the cursor would move on, and a player who presses to go on would open something else.
			m.Items[resume] = menu.Item{Label: sh.Say(text.KeepWaiting), Choose: func() {}}
			m.Items[restart].Disabled = true
			m.Actions = nil
		}
		m.Button(text.Seats, func() { seating.OpenMenu(sh, seats) })
		m.Button(text.Options, p.Links.Options)
		ending(m, text.QuitQuestion, text.QuitToTitle, sh.ToTitle)
	})
	m.Hook = func(in *input.Tick) bool {
		if seats.AcceptKeysOffer(in) {
			return true
		}
		restart := in.Pressed(logic.Restart) && !p.waitsForPad()
		if restart {
			sh.Push(p.confirmRestart())
		}
		return restart
	}
	return m
}

// waitsForPad reports whether a seat has lost its pad and has no other device yet.
// A person alone never waits, as every device plays their board.
func (p *Match) waitsForPad() bool { return p.Setup.People() > 1 && p.Seats.MissesPad() }

// countIn plays a tick of the count after a pause.
func (p *Match) countIn() {
	p.Resuming--
	switch {
	case p.Resuming == 0:
		p.Shell.Blip(logic.EventResume)
	case p.Resuming%match.ResumeBeat == 0:
		p.Shell.Events.From(0).Add(logic.EventBeat, p.Resuming/match.ResumeBeat)
	}
}

// confirmRestart stands between one press of R and a lost game.
func (p *Match) confirmRestart() *shell.MenuScene {
	m := p.Shell.NewQuestion(text.RestartQuestion, "", text.Restart, p.restart)
	m.Hook = func(in *input.Tick) bool {
		if in.Pressed(logic.Restart) {
			p.restart()
			return true
		}
		// Space both drops and confirms, and the other player may still be dropping.
		return m.Age < logic.TicksPerSecond && in.Confirm && in.Playing()
	}
	return m
}

func (p *Match) restart() {
	p.Shell.Blip(logic.EventResume)
	p.Rematch()
}

// countInTicks is where the count after a pause starts.
const countInTicks = 3*match.ResumeBeat + 1

// ShowPauseMenu stops the match under its pause menu, without the sound of a pause.
func (p *Match) ShowPauseMenu() { p.pauseSilently(p.pauseMenu()) }

// OpenPaused opens a match that waits in its pause menu, so that its players can get ready.
func (p *Match) OpenPaused() {
	p.Open()
	p.Pause(p.pauseMenu())
}
