package versus

import (
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/text"
)

// This file says what a pad's Back button does, so that a stray press does not close the screen on everybody else.
// Escape, the right mouse button and the arrow in the corner always close it.

// backEffect is what a press of Back comes to.
type backEffect uint8

const (
	closesScreen backEffect = iota
	returnsToStart
	sitsOut
	waitsForOthers
)

// isPadsBack reports whether one person's input is a press of Back on a pad.
func isPadsBack(in *input.Tick) bool {
	onKeys := in.Slots[input.SharedKeys].Pad.Pressed.Has(logic.Back)
	return in.Back && !onKeys && !in.Pointer.Cancel
}

// host returns the seat of whoever opened the screen, or else of the first person.
func (s *Screen) host() int {
	if seat := s.Seats.SeatOf(s.openedBy); s.plays(seat) {
		return seat
	}
	first, _ := s.people().First()
	return first
}

// backEffect says what Back does for the person whose cursor is the menu's. Either of a pair may close the screen, and of
// more people only the host. Nobody closes it while somebody else is choosing.
func (s *Screen) backEffect() backEffect {
	seat := s.menu.Hand
	mayClose := s.people().Count() <= match.MinVersusSeats || seat == s.host()
	switch {
	case mayClose && s.stillChoosing().Without(seat) == 0:
		return closesScreen
	case s.menu.Cursor != view.StartItem:
		return returnsToStart
	case mayClose:
		return waitsForOthers
	}
	return sitsOut
}

// pressBack carries out Back for the person whose cursor is the menu's.
func (s *Screen) pressBack() {
	seat := s.menu.Hand
	s.Shell.Blip(logic.EventCancel)
	switch s.backEffect() {
	case closesScreen:
		s.menu.GoBack()
	case returnsToStart:
		s.menu.MoveCursor(seat, view.StartItem)
	case sitsOut:
		s.remove(s.cardAt(seat))
	case waitsForOthers:
		other, _ := s.stillChoosing().Without(seat).First()
		s.tell(text.StillChoosing, s.name(s.cardAt(other)))
	}
}
