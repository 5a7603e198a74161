package seating

import (
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
)

// anyPad is the value of usage.starter after the pad that began the game has been unplugged, so that another may stand
// in for it.
const anyPad = -1

// usage is which devices people really play with, so that a pad that lies on the table,
// or that an onlooker holds, disturbs no game.
type usage struct {
	starter int                  // the slot that was used last before the game began
	alone   int                  // the slot that a person alone last played with
	onKeys  [logic.MaxSeats]bool // a seat has played with its half of the keyboard since its pad was last pressed
}

// gameInProgress returns the boards that people are playing on, paused or not, or else nil.
func (s *Seats) gameInProgress() *view.Arena {
	if s.Shell.TopGame() == nil {
		return nil
	}
	arena := s.Shell.TopGame().Shown()
	if arena.Finished() || view.Is[*view.Transport](arena) || arena.Setup.People() == 0 {
		return nil
	}
	return arena
}

// noteUse records in s.use that the device in a slot has been pressed.
func (s *Seats) noteUse(slot int, pressed logic.Buttons) {
	seat := s.SeatOf(slot)
	if seat >= 0 && slot >= input.FirstPad {
		s.use.onKeys[seat] = false
	}
	switch {
	case s.gameInProgress() == nil:
		s.use.starter = slot
		s.use.alone = slot
	case s.Shell.TopMenu() != nil:
		// Anybody may work the pause menu with the keys, so only a pad's press shows who is playing.
		if slot >= input.FirstPad {
			s.use.alone = slot
		}
	case pressed.Has(logic.PlayButtons):
		s.use.alone = slot
		if slot < input.SharedKeys {
			s.use.onKeys[seat] = true
		}
	}
}

// forgetUse forgets that the pad in a slot was played with. It is called when that pad has been unplugged.
func (s *Seats) forgetUse(slot int) {
	if s.use.starter == slot {
		s.use.starter = anyPad
	}
	if s.use.alone == slot {
		s.use.alone = input.SharedKeys
	}
}

// inPlay reports whether somebody plays the game in progress with the pad in a slot.
func (s *Seats) inPlay(slot int) bool {
	arena := s.gameInProgress()
	if arena == nil {
		return false
	}
	if arena.Setup.People() == 1 {
		return slot == s.use.alone
	}
	seat := s.SeatOf(slot)
	return seat >= 0 && !s.use.onKeys[seat]
}

// ignoreBystander takes out of a pad's input whatever would disturb the game in progress.
func (s *Seats) ignoreBystander(slot int, in *input.Slot) {
	arena := s.gameInProgress()
	if arena == nil || slot == s.asked {
		return
	}
	seated := s.SeatOf(slot) >= 0
	alone := arena.Setup.People() == 1
	if !seated && alone && s.use.starter == anyPad && in.Pad.Pressed != 0 {
		s.use.starter = slot
	}
	// A person alone may play on the pad that they began with, or on one whose seat is still to be asked for.
	theirs := alone && (slot == s.use.starter || s.seatFor(&s.slots[slot]) == eitherSeat)
	switch {
	case !seated && !theirs:
		// The slot's Touched field stays, so that the pad can still be rebound.
		in.Pad = logic.Pad{}
	case alone && s.Shell.TopMenu() == nil && slot != s.use.alone:
		// Somebody on the keyboard may pick a pad up to pause, unless that would stop a rival online too.
		if s.use.alone >= input.FirstPad || view.Is[*view.Line](arena) {
			in.Pad.Pressed &^= logic.Pause | logic.Extra
		}
	}
}

// PausingPad returns the slot of the pad that was pressed in this tick and used last, or -1.
func (s *Seats) PausingPad() int {
	if s.OnPad() && s.in.Slots[s.lastUsed].Pad.Pressed != 0 {
		return s.lastUsed
	}
	return -1
}
