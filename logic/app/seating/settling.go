package seating

import (
	"rensa/logic"
	"rensa/logic/input"
)

// This file keeps somebody who hammers a button, to join or while they watch a game, from working everybody's menus.

// SettleTicks is how long an unsettled pad must leave the decisive buttons alone before they count.
const SettleTicks = logic.TicksPerSecond / 2

// decisiveButtons are the buttons that open, start or leave something.
const decisiveButtons = choosingButtons | logic.Back

// unsettle has the menus ignore the decisive buttons of the pad in a slot until it has rested.
func (s *Seats) unsettle(slot int) { s.slots[slot].settledAt = s.Shell.Ticks + SettleTicks }

// ignoreUnsettled uses up the decisive presses of unsettled pads. A pad stays unsettled for as long as it goes on with
// those, and while it is asked for its name. A game in progress hears its players at once.
func (s *Seats) ignoreUnsettled() {
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		seat := s.SeatOf(slot)
		if seat < 0 || s.Shell.Ticks >= s.slots[slot].settledAt || s.gameInProgress() != nil {
			continue
		}
		decisive := s.in.Slots[slot].Pad.Pressed.Has(decisiveButtons)
		if decisive {
			s.useUp(slot)
		}
		if decisive || s.Choosing(seat) {
			s.unsettle(slot)
		}
	}
}
