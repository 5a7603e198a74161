package seating

import (
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
)

// choosingButtons are the buttons with which a device opens a mode or begins a game.
const choosingButtons = logic.Confirm | logic.Pause | logic.Extra

// usage is which devices a person alone really plays with, so that a pad that lies on the table disturbs no game.
type usage struct {
	starter int // the slot that began the game, or that resumed it in place of a lost pad
	alone   int // the slot that a person alone last played with
}

// hasPlayers reports whether a game is open that people at this computer play.
func (s *Seats) hasPlayers() bool {
	if s.Shell.TopGame() == nil {
		return false
	}
	arena := s.Shell.TopGame().Shown()
	return !view.Is[*view.Transport](arena) && arena.Setup.People() > 0
}

// playsAlone reports whether a game is open that one person plays.
func (s *Seats) playsAlone() bool {
	return s.hasPlayers() && s.Shell.TopGame().Shown().Setup.People() == 1
}

// gameInProgress returns the boards that people are playing on, paused or not, or else nil.
func (s *Seats) gameInProgress() *view.Arena {
	if !s.hasPlayers() || s.Shell.TopGame().Shown().Finished() {
		return nil
	}
	return s.Shell.TopGame().Shown()
}

// noteUse records that the device in a slot has been pressed.
func (s *Seats) noteUse(slot int, pressed logic.Buttons) {
	inProgress := s.gameInProgress() != nil
	inMenu := s.Shell.TopMenu() != nil
	playing := inProgress && !inMenu && pressed.Has(logic.PlayButtons)

	// Anybody may work the pause menu with the keys, so there only a pad's press shows who is playing.
	if !inProgress || playing || inMenu && slot >= input.FirstPad {
		s.use.alone = slot
	}
	if pressed.Has(choosingButtons) && (!inProgress || s.padsAreGone()) {
		s.use.starter = slot
	}
	if board := s.boardOf(slot); board >= 0 && (playing || slot >= input.FirstPad) {
		s.sharing().Grips[board].onKeys = slot < input.FirstPad
	}
}

// forgetUse forgets that the pad in a slot was played with. It is called when that pad has been unplugged.
func (s *Seats) forgetUse(slot int) {
	if s.use.starter == slot {
		s.use.starter = input.SharedKeys
	}
	if s.use.alone == slot {
		s.use.alone = input.SharedKeys
	}
	if s.lastUsed == slot {
		s.lastUsed = input.SharedKeys
	}
}

// inPlay reports whether somebody plays the game that is open with the pad in a slot.
func (s *Seats) inPlay(slot int) bool {
	if s.playsAlone() {
		return slot == s.use.alone && s.drives(slot)
	}
	board := s.boardOf(slot)
	return s.hasPlayers() && board >= 0 && !s.sharing().Grips[board].onKeys
}

// drives reports whether the pad in a slot has a board in the game that is open. Whoever opened a mode for one may
// hand the game to somebody else, who then plays it with the pad that began it.
func (s *Seats) drives(slot int) bool {
	if s.boardOf(slot) >= 0 {
		return true
	}
	if slot != s.use.starter || !s.playsAlone() {
		return false
	}
	grip := s.sharing().first()
	return grip != nil && (grip.side.Seat == s.Roster.soloSeat || s.padIn(*grip) == 0)
}

// padsAreGone reports whether the game waits for a pad, and none of its players has one to work the pause menu with.
func (s *Seats) padsAreGone() bool {
	for _, grip := range s.sharing().Grips {
		if s.padIn(grip) != 0 {
			return false
		}
	}
	return s.MissesPad()
}

// isOnlooker reports whether the pad in a slot has no say at the moment, because its holder is not in the game.
// The menus after a game are everybody's.
func (s *Seats) isOnlooker(slot int) bool {
	if !s.hasPlayers() || s.drives(slot) {
		return false
	}
	return s.Shell.TopMenu() == nil || s.gameInProgress() != nil && !s.padsAreGone()
}

// ignoreOnlooker takes out of a pad's input whatever would disturb the game that is open.
func (s *Seats) ignoreOnlooker(slot int) {
	in := &s.in.Slots[slot]
	if in.Pad == (logic.Pad{}) {
		return
	}
	if s.isOnlooker(slot) {
		// Somebody who mashes their buttons while others play must rest before the results hear them.
		if in.Pad.Pressed.Has(decisiveButtons) {
			s.unsettle(slot)
		}
		// The slot's Touched field stays, so that the pad can still be rebound.
		in.Pad = logic.Pad{}
		return
	}

	// Somebody on the keyboard may pick their pad up to pause, unless that would stop a rival online too.
	arena := s.gameInProgress()
	lyingAbout := arena != nil && s.playsAlone() && s.Shell.TopMenu() == nil && slot != s.use.alone
	if lyingAbout && (s.use.alone >= input.FirstPad || view.Is[*view.Line](arena)) {
		in.Pad.Pressed &^= logic.Pause | logic.Extra
	}
}

// PausingPad returns the slot of the pad that was pressed in this tick and used last, or -1.
func (s *Seats) PausingPad() int {
	if s.OnPad() && s.in.Slots[s.lastUsed].Pad.Pressed != 0 {
		return s.lastUsed
	}
	return -1
}
