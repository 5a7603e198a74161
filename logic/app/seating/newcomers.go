package seating

import (
	"rensa/logic"
	"rensa/logic/input"
)

// This file keeps somebody who hammers a button to join from working the menus of those who were there already.

// SettleTicks is how long a pad that has joined others must leave the decisive buttons alone before they count.
const SettleTicks = logic.TicksPerSecond / 2

// decisiveButtons are the buttons that open, start or leave something.
const decisiveButtons = choosingButtons | logic.Back

// beginSettling makes a newcomer of the pad in a slot, unless it is the only one or has come for a game.
func (s *Seats) beginSettling(slot int) {
	if len(s.Holders()) > 1 && s.gameInProgress() == nil {
		s.slots[slot].settledAt = s.Shell.Ticks + SettleTicks
	}
}

// isNewcomer reports whether the pad in a slot has not come to rest since it joined.
func (s *Seats) isNewcomer(slot int) bool { return s.Shell.Ticks < s.slots[slot].settledAt }

// ignoreNewcomers uses up the decisive presses of newcomers. A pad stays one for as long as it goes on with those,
// and while it is asked for its name. A game that begins meanwhile hears it at once.
func (s *Seats) ignoreNewcomers() {
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		seat := s.SeatOf(slot)
		if seat < 0 || !s.isNewcomer(slot) || s.gameInProgress() != nil {
			continue
		}
		decisive := s.in.Slots[slot].Pad.Pressed.Has(decisiveButtons)
		if decisive {
			s.useUp(slot)
		}
		if decisive || s.Choosing(seat) {
			s.slots[slot].settledAt = s.Shell.Ticks + SettleTicks
		}
	}
}
