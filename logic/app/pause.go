package app

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/text"
)

// ResumeBeat is the time from one number to the next in the count after a pause.
const ResumeBeat = netplay.CountBeat

// takeKeys is the button that a seat presses on its half of the keyboard to play
// there. No menu uses it, so the other seat does not press it by mistake.
const takeKeys = logic.Anticlockwise

func (p *play) pauseMenu() *menuScene {
	sh := p.sh
	seats := p.seats
	// An item that ends the game asks first, if a person plays it.
	ending := func(m *menuScene, question, label *text.Phrase, do func()) {
		if item := m.Button(label, do); p.Setup.People() > 0 {
			item.Choose = func() { sh.ask(question, label, do) }
		}
	}
	m := sh.newMenu(text.Paused, func(m *menuScene) {
		const resume, restart = 0, 1
		m.Shape = menu.Narrow
		p.pausePage(m)
		ending(m, text.RestartQuestion, text.Restart, p.restart)
		if p.waitsForPad() {
			m.Note = sh.say(text.TakeKeys, seats.keyNames(seats.keysOf(seats.unplugged()), takeKeys))
			// Were it locked, the cursor would move on, and a player who presses to go on would open something else.
			m.Items[resume] = menu.Item{Label: sh.say(text.KeepWaiting), Choose: func() {}}
			m.Items[restart].Disabled = true
			m.actions = nil
		}
		m.Button(text.Seats, func() { openSeats(sh, seats) })
		m.Button(text.Options, p.options)
		ending(m, text.QuitQuestion, text.QuitToTitle, sh.toTitle)
	})
	m.hook = func(in *input.Tick) bool {
		for seat, missed := range seats.missed {
			if missed && in.Slots[seats.keysOf(seat)].Pad.Pressed.Has(takeKeys) {
				seats.welcome(seat, seats.keysOf(seat))
				return true
			}
		}
		restart := in.Pressed(logic.Restart) && !p.waitsForPad()
		if restart {
			sh.push(p.confirmRestart())
		}
		return restart
	}
	return m
}

// waitsForPad reports whether a seat has lost its pad and has no other device yet.
// A person alone never waits, as every device plays their board.
func (p *play) waitsForPad() bool { return p.Setup.People() == 2 && p.seats.unplugged() >= 0 }

func (p *play) resume() {
	switch {
	case p.remote != nil: // the session counts both in
		p.seats.playOn()
		p.sh.popTo(p)
	case p.waitsForPad():
		p.sh.blip(logic.EventCancel)
		p.sh.popTo(p)
		p.pauseSilently(p.pauseMenu())
	// Early in a round's own countdown there is time enough to get ready.
	case p.Setup.People() == 0 || p.Round.Over || p.Round.Clock() <= -match.CountdownBeat:
		p.boards.resume()
	default:
		p.seats.playOn()
		p.sh.popTo(p)
		p.Resuming = 3*ResumeBeat + 1
		p.countIn()
	}
}

// countIn plays a tick of the count after a pause.
func (p *play) countIn() {
	p.Resuming--
	switch {
	case p.Resuming == 0:
		p.sh.blip(logic.EventResume)
	case p.Resuming%ResumeBeat == 0:
		p.sh.Events.From(0).Add(logic.EventBeat, p.Resuming/ResumeBeat)
	}
}

// confirmRestart stands between one press of R and a lost game.
func (p *play) confirmRestart() *menuScene {
	m := p.sh.newQuestion(text.RestartQuestion, "", text.Restart, p.restart)
	m.hook = func(in *input.Tick) bool {
		if in.Pressed(logic.Restart) {
			p.restart()
			return true
		}
		// Space both drops and confirms, and the other player may still be dropping.
		return m.age < logic.TicksPerSecond && in.Confirm && in.Playing()
	}
	return m
}

func (p *play) restart() {
	p.sh.blip(logic.EventResume)
	p.rematch()
}
