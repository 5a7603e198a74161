package app

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
)

// anyPad is the starter once that pad has been unplugged, so that another may stand in for it.
const anyPad = -1

// usage is which devices people really play with, so that a pad that lies on the table,
// or that an onlooker holds, disturbs no game.
type usage struct {
	starter int     // the slot that was used last before the game began
	alone   int     // the slot that a person alone last played with
	onKeys  [2]bool // a seat has played with its half of the keyboard since its pad was last pressed
}

// gameInProgress returns the boards that people are playing on, paused or not, or else nil.
func (s *seats) gameInProgress() *Arena {
	if s.sh.game == nil {
		return nil
	}
	arena := s.sh.game.arena()
	finished := arena.MatchWinner() != 0 || arena.Setup.Mode == match.Solo && arena.Round.Over
	if finished || arena.Transport != nil || arena.Setup.People() == 0 {
		return nil
	}
	return arena
}

// noteUse keeps up with who presses what.
func (s *seats) noteUse(slot int, pressed logic.Buttons) {
	seat := s.seatOf(slot)
	if seat >= 0 && slot >= input.FirstPad {
		s.use.onKeys[seat] = false
	}
	switch {
	case s.gameInProgress() == nil:
		s.use.starter = slot
		s.use.alone = slot
	case s.sh.topMenu() != nil:
		// Anybody may work the pause menu with the keys, so only a pad says something there.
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

// forgetUse is called when the pad in a slot has gone.
func (s *seats) forgetUse(slot int) {
	if s.use.starter == slot {
		s.use.starter = anyPad
	}
	if s.use.alone == slot {
		s.use.alone = input.SharedKeys
	}
}

// inPlay reports whether somebody plays the game in progress with the pad in a slot.
func (s *seats) inPlay(slot int) bool {
	arena := s.gameInProgress()
	if arena == nil {
		return false
	}
	if arena.Setup.People() == 1 {
		return slot == s.use.alone
	}
	seat := s.seatOf(slot)
	return seat >= 0 && !s.use.onKeys[seat]
}

// silence takes out of a pad's input whatever would disturb the game in progress.
func (s *seats) silence(slot int, in *input.Slot) {
	arena := s.gameInProgress()
	if arena == nil || slot == s.asked {
		return
	}
	seated := s.seatOf(slot) >= 0
	alone := arena.Setup.People() == 1
	if !seated && alone && s.use.starter == anyPad && in.Pad.Pressed != 0 {
		s.use.starter = slot
	}
	// A person alone may play on the pad that they began with, or on one that has a seat to come.
	theirs := alone && (slot == s.use.starter || s.seatFor(&s.slots[slot]) == eitherSeat)
	switch {
	case !seated && !theirs:
		in.Pad = logic.Pad{} // Touched stays, so that the pad can still be rebound
	case alone && s.sh.topMenu() == nil && slot != s.use.alone:
		// Somebody on the keyboard may pick a pad up to pause, unless that would stop a rival online too.
		if s.use.alone >= input.FirstPad || arena.Line != nil {
			in.Pad.Pressed &^= logic.Pause | logic.Extra
		}
	}
}
