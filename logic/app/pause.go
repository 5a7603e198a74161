package app

import (
	"slices"

	"rensa/logic"
	"rensa/logic/text"
)

// lateTicks is how long hands go on playing after a menu has come up unasked.
const lateTicks = logic.TicksPerSecond / 2

// openPause stops a game under a menu that Pause and Back close again.
func (a *App) openPause(g game, m *Menu) {
	g.stage().Moved = false
	m.hushes = true
	m.back = func() { a.resume(g) }
	own, asker := m.hook, -1
	if a.device >= logic.FirstPad && a.frame.Slots[a.device].Pad.Pressed != 0 {
		asker = a.device
	}
	m.hook = func(in *frame) bool {
		if in.all.Pressed.Has(logic.Pause) {
			m.back()
			return true
		}
		// Only the pad that asked for the menu knows that it is there.
		if m.Age < lateTicks && (in.confirm || in.back) && in.playing() && a.device != asker {
			return true
		}
		return own != nil && own(in)
	}
	a.blip(logic.EventPause)
	a.push(m)
}

func (a *App) resume(g game) {
	a.seats.playOn()
	a.popTo(g)
	a.blip(logic.EventResume)
}

// pausePage starts a pause menu, with the reason if a pad is gone.
func (m *Menu) pausePage() {
	a := m.app
	if seat := slices.Index(a.seats.missed[:], true); seat >= 0 {
		m.Body = a.say(text.PadLost, a.profileName(seat))
	}
	m.action(text.Resume, func() { m.back() })
	m.prompts = []Prompt{a.prompt(text.Resume, logic.Pause)}
}

func (a *App) toTitle() { a.popTo(a.scenes[0]) }

func (p *play) pauseMenu() *Menu {
	a := p.app
	m := a.newMenu(text.Paused, func(m *Menu) {
		m.Shape = NarrowShape
		m.pausePage()
		m.action(text.Restart, p.restart)
		m.action(text.Seats, a.openSeats)
		m.action(text.Options, a.openOptions)
		m.action(text.QuitToTitle, a.toTitle)
	})
	m.hook = func(in *frame) bool {
		if in.all.Pressed.Has(logic.Restart) {
			question := p.confirmRestart()
			question.hushes = true
			a.push(question)
		}
		return in.all.Pressed.Has(logic.Restart)
	}
	return m
}

// confirmRestart stands between one press of R and a lost game.
func (p *play) confirmRestart() *Menu {
	m := p.app.newMenu(text.RestartQuestion, func(m *Menu) {
		m.Shape = NarrowShape
		m.action(text.Restart, p.restart)
		m.closer()
	})
	m.hook = func(in *frame) bool {
		if in.all.Pressed.Has(logic.Restart) {
			p.restart()
			return true
		}
		// Space both drops and confirms, and the other player may still be dropping.
		return m.Age < logic.TicksPerSecond && in.confirm && in.playing()
	}
	return m
}

func (p *play) restart() {
	p.app.blip(logic.EventResume)
	p.rematch()
}
