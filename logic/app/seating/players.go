package seating

import (
	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/tetro"
)

// bigChain is the length from which a chain rumbles the pad of the person who made it.
const bigChain = 4

// padPlayer presses what a board's devices press.
type padPlayer struct{ pad *logic.Pad }

// Buttons implements logic.Player.
func (p padPlayer) Buttons(logic.View) logic.Pad { return *p.pad }

// halfTurnPlayer is a padPlayer under rules that let a piece turn by 180 degrees at one press.
type halfTurnPlayer padPlayer

// Buttons implements logic.Player. Only Blocks has half turns, so in Swap the button does nothing on the Rensa board.
func (h halfTurnPlayer) Buttons(view logic.View) logic.Pad {
	if _, isBlocks := view.Own.(*tetro.Board); isBlocks {
		return h.pad.Folded()
	}
	return *h.pad
}

// PadPlayer returns a player who presses what a pad does, as the rules read it.
func PadPlayer(rules *match.Rules, pad *logic.Pad) logic.Player {
	if rules.Traits().Buttons.Has(logic.HalfTurn) {
		return halfTurnPlayer{pad}
	}
	return padPlayer{pad}
}

// NewRunner makes a round's players, with people where the set-up has them. A person who is alone
// gets all input that Read lets through: the whole keyboard and their own pad.
func (s *Seats) NewRunner(setup *match.Setup, round *match.Round) match.Runner {
	runner := cpu.NewRunner(setup, round)
	for seat := range setup.Boards() {
		pad := &s.in.All
		if setup.People() > 1 {
			pad = &s.pressing[seat]
		}
		if seated := &setup.Seats[seat]; seated.Who == match.Human {
			runner.Players[seat] = PadPlayer(&seated.Rules, pad)
		}
	}
	return runner
}

// Personalised returns the set-up with each person's name, handling and outfit put into their seat.
func (r *Roster) Personalised(setup match.Setup, sides [logic.MaxSeats]Side) match.Setup {
	for i := range setup.Boards() {
		seat := &setup.Seats[i]
		own := r.Kit(sides[i])
		seat.Name = r.SideName(sides[i])
		if sides[i].Seat == NoSeat {
			seat.Name = r.PlayerName(sides[i].Player)
		}
		if seat.Who == match.Human {
			own.Fit(&seat.Rules)
			seat.Outfit = r.Outfit(sides[i].Player, setup.Cast()[i])
		}
	}
	return setup
}

// Shake rumbles each person's pad for the events of their board, and for a swap or a burst.
func (s *Seats) Shake(setup *match.Setup, events []logic.Event) {
	for _, e := range events {
		if e.Kind == logic.EventSwap || e.Kind == logic.EventBurstStart {
			s.shakeAll(setup)
		}
		seat := int(e.Seat) - 1
		if seat < 0 || setup.Seats[seat].Who != match.Human {
			continue
		}

		slot := s.SlotIn(setup, seat)
		switch {
		case e.Kind == logic.EventGarbage:
			s.rumble(slot, min(30+3*e.N, 100), 6+min(e.N, 30)/2)
		case e.Kind == logic.EventPop && e.N >= bigChain:
			s.rumble(slot, min(8*e.N, 80), 6)
		case e.Kind == logic.EventFeverStart:
			s.rumble(slot, 70, 24)
		case e.Kind == logic.EventLifeLost, e.Kind == logic.EventHeartLost:
			s.rumble(slot, 80, 20)
		}
	}
}

// shakeAll gives each person's pad a short nudge.
func (s *Seats) shakeAll(setup *match.Setup) {
	for seat := range setup.Boards() {
		if setup.Seats[seat].Who == match.Human {
			s.rumble(s.SlotIn(setup, seat), 40, 8)
		}
	}
}

// rumble shakes the device in a slot, if it is a pad and the settings allow that.
func (s *Seats) rumble(slot int, strength, ticks int32) {
	if slot >= input.FirstPad && s.Settings.Rumble {
		s.Desktop.Rumble(slot, strength, ticks)
	}
}
