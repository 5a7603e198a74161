package app

import (
	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/input"
	"rensa/logic/match"
)

// bigChain is the link from which the sender's pad rumbles too.
const bigChain = 4

// person presses what a seat's devices press.
type person struct{ pad *logic.Pad }

func (p person) Buttons(logic.View) logic.Pad { return *p.pad }

// turner is a person whose rules have a half turn.
type turner person

func (t turner) Buttons(logic.View) logic.Pad { return t.pad.Folded() }

func personAt(rules *match.Rules, pad *logic.Pad) logic.Player {
	if rules.Traits().Buttons.Has(logic.HalfTurn) {
		return turner{pad}
	}
	return person{pad}
}

// newRunner makes a round's players, with people where the set-up has them. Every
// device plays for a person who is alone.
func (s *seats) newRunner(setup *match.Setup, round *match.Round) match.Runner {
	runner := cpu.NewRunner(setup, round)
	for seat := range setup.Boards() {
		pad := &s.in.All
		if setup.People() == 2 {
			pad = &s.pressing[seat]
		}
		if seated := &setup.Seats[seat]; seated.Who == match.Human {
			runner.Players[seat] = personAt(&seated.Rules, pad)
		}
	}
	return runner
}

// personalised gives each person's seat their name and handling.
func (r *roster) personalised(setup match.Setup, sides [2]side) match.Setup {
	for i := range setup.Boards() {
		seat := &setup.Seats[i]
		own := r.kit(sides[i])
		seat.Name = r.name(sides[i])
		if sides[i].seat == noSeat {
			seat.Name = r.playerName(sides[i].Player)
		}
		if seat.Who == match.Human {
			own.Fit(&seat.Rules)
		}
	}
	return setup
}

// shake lets people feel what happens to their boards.
func (s *seats) shake(setup *match.Setup, events []logic.Event) {
	for _, e := range events {
		seat := int(e.Seat) - 1
		slot := s.device
		if seat < 0 || setup.Seats[seat].Who != match.Human {
			continue
		}
		if setup.People() == 2 {
			slot = s.slotOf(seat)
		}
		switch {
		case e.Kind == logic.EventGarbage:
			s.rumble(slot, min(30+3*e.N, 100), 6+min(e.N, 30)/2)
		case e.Kind == logic.EventPop && e.N >= bigChain:
			s.rumble(slot, min(8*e.N, 80), 6)
		case e.Kind == logic.EventLifeLost:
			s.rumble(slot, 80, 20)
		}
	}
}

func (s *seats) rumble(slot int, strength, ticks int32) {
	if slot >= input.FirstPad && s.prefs.Rumble {
		s.desktop.Rumble(slot, strength, ticks)
	}
}
