package seating

import (
	"rensa/logic"
	"rensa/logic/input"
)

// This file keeps somebody who hammers buttons from working everybody's menus. They may be joining, watching a
// game, or playing on in one that has been paused.

// SettleTicks is how long an unsettled pad must leave the decisive buttons alone before they count.
const SettleTicks = logic.TicksPerSecond / 2

// decisiveButtons are the buttons that open, start or leave something.
const decisiveButtons = choosingButtons | logic.Back

// unsettle has the menus ignore the decisive buttons of the pad in a slot until it has rested.
func (s *Seats) unsettle(slot int) { s.slots[slot].settledAt = s.Shell.Ticks + SettleTicks }

// AwaitRest has the menus ignore each pad until it has rested, except the one in a slot. That may be -1 for none.
func (s *Seats) AwaitRest(except int) {
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		if slot != except {
			s.unsettle(slot)
		}
	}
}

// ignoreUnsettled uses up the decisive presses of unsettled pads. A pad stays unsettled for as long as it goes on with
// those, and while it is asked for its name. The boards of a game hear their players at once.
func (s *Seats) ignoreUnsettled() {
	ignored := decisiveButtons
	if s.gameInProgress() != nil {
		m := s.Shell.TopMenu()
		if m == nil {
			return
		}
		ignored |= logic.PlayButtons // a drop would move the pause menu's cursor
		if m.PausesMusic {
			ignored &^= logic.Pause // resuming ends nothing
		}
	}

	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		seat := s.SeatOf(slot)
		if seat < 0 || s.Shell.Ticks >= s.slots[slot].settledAt {
			continue
		}
		decisive := s.in.Slots[slot].Pad.Pressed.Has(ignored)
		if decisive {
			s.useUp(slot)
		}
		if decisive || s.Choosing(seat) {
			s.unsettle(slot)
		}
	}
}
