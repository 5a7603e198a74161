package seating

import (
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/text"
)

// noKeys is the half of a Grip that has no part of the keyboard.
const noKeys = -1

// Grip is the devices that drive one board.
type Grip struct {
	Borrowed bool // the pad is that of somebody who is not in the match

	person  bool // a person at this computer plays the board
	side    Side
	seat    int  // the seat whose pad drives the board, now or once it has one; NoSeat for none
	half    int  // the first or the second half of the keyboard, or noKeys
	onKeys  bool // the board has been played on its keys since its pad was last pressed
	lacking bool
}

// Lacking reports whether the board is a person's for whom no device is left.
func (g Grip) Lacking() bool { return g.lacking }

// Sharing is how the devices are shared out among the boards of a match.
type Sharing struct {
	Grips  [logic.MaxSeats]Grip
	Enough bool // every person has a device
}

// first returns the grip of the first person, or nil if nobody plays.
func (sh *Sharing) first() *Grip {
	for board := range sh.Grips {
		if sh.Grips[board].person {
			return &sh.Grips[board]
		}
	}
	return nil
}

// boardWithSeat returns the board that a seat's pad drives, or -1.
func (sh *Sharing) boardWithSeat(seat int) int {
	return slices.IndexFunc(sh.Grips[:], func(g Grip) bool { return g.person && g.seat == seat })
}

// boardWithHalf returns the board that a half of the keyboard drives, or -1.
func (sh *Sharing) boardWithHalf(half int) int {
	return slices.IndexFunc(sh.Grips[:], func(g Grip) bool { return g.person && g.half == half })
}

// Share works out the devices of a match that has a side at each board. Whoever holds a pad plays with it.
// The others get a half of the keyboard, or borrow the pad of somebody who is not in the match.
func (s *Seats) Share(sides []Side) Sharing {
	var sharing Sharing
	for board, side := range sides {
		if side.Who != match.Human {
			continue
		}
		grip := Grip{person: true, side: side, seat: side.Seat, half: noKeys}
		if side.Seat == NoSeat {
			grip.seat = s.Roster.seatOf(side.Player)
		}
		grip.lacking = grip.seat == NoSeat || !s.sofa.holds[grip.seat].isTaken()
		sharing.Grips[board] = grip
	}

	// Somebody who has taken a seat of the set-up without a pad is at the keyboard. The entrants of an evening have
	// no seat, and would rather have a pad.
	sharing.shareKeys(func(g *Grip) bool { return g.lacking && g.side.Seat != NoSeat })
	s.lendPads(&sharing, func(g *Grip, h *hold) bool { return h.borrower == g.side })
	s.lendPads(&sharing, func(*Grip, *hold) bool { return true })
	sharing.shareKeys(func(g *Grip) bool { return g.lacking })

	// A half that nobody needs still plays the first or the second board.
	for half := range keyboardHalves {
		if grip := &sharing.Grips[half]; grip.person && grip.half == noKeys && sharing.boardWithHalf(half) < 0 {
			grip.half = half
		}
	}
	sharing.Enough = !slices.ContainsFunc(sharing.Grips[:], Grip.Lacking)
	return sharing
}

// shareKeys gives the free halves of the keyboard to boards that want one. The first two boards get their own.
func (sh *Sharing) shareKeys(wants func(*Grip) bool) {
	for board := range sh.Grips {
		grip := &sh.Grips[board]
		for _, half := range halvesFor(board) {
			if wants(grip) && sh.boardWithHalf(half) < 0 {
				grip.half = half
				grip.lacking = false
			}
		}
	}
}

// halvesFor returns the halves of the keyboard, beginning with the one that a board prefers.
func halvesFor(board int) [keyboardHalves]int {
	if board == 1 {
		return [...]int{1, 0}
	}
	return [...]int{0, 1}
}

// lendPads gives each board that lacks a device the first spare pad that suits it.
func (s *Seats) lendPads(sharing *Sharing, suits func(*Grip, *hold) bool) {
	for board := range sharing.Grips {
		grip := &sharing.Grips[board]
		for seat := range SofaSeats {
			hold := &s.sofa.holds[seat]
			if grip.lacking && hold.isTaken() && sharing.boardWithSeat(seat) < 0 && suits(grip, hold) {
				grip.seat = seat
				grip.Borrowed = true
				grip.lacking = false
			}
		}
	}
}

// HandOut shares the devices out for a match that begins. It remembers who borrows which pad, so that they can keep
// it for their next match.
func (s *Seats) HandOut(setup *match.Setup, sides [logic.MaxSeats]Side) Sharing {
	for board, seat := range setup.Playing() {
		sides[board].Who = seat.Who
	}
	sharing := s.Share(sides[:setup.Boards()])
	for _, grip := range sharing.Grips {
		switch {
		case grip.lacking:
			s.Shell.Remark(s.Shell.Say(text.TooFewPads, s.Roster.Label(grip.side)), shell.ProblemTicks)
		case grip.Borrowed:
			s.lend(grip.seat, grip.side)
		case grip.person && grip.seat != NoSeat:
			s.sofa.holds[grip.seat].borrower = Side{}
		}
	}
	return sharing
}

// lend notes that a side plays with a seat's pad, and with no other.
func (s *Seats) lend(seat int, borrower Side) {
	for other := range s.sofa.holds {
		if hold := &s.sofa.holds[other]; hold.borrower == borrower {
			hold.borrower = Side{}
		}
	}
	s.sofa.holds[seat].borrower = borrower
}

// sharing returns the devices of the game that is open. A game that is no Lineup is played by whoever opened the mode.
func (s *Seats) sharing() *Sharing {
	if game, ok := s.Shell.TopGame().(Lineup); ok {
		return game.Sharing()
	}
	side := s.Roster.Alone(match.Human)
	s.solo.Grips[0] = Grip{person: true, side: side, seat: side.Seat}
	return &s.solo
}

// boardOf returns the board that the device in a slot drives in the game that is open, or -1.
func (s *Seats) boardOf(slot int) int {
	seat := s.SeatOf(slot)
	switch {
	case seat < 0 || s.Shell.TopGame() == nil:
		return -1
	case slot < keyboardHalves:
		return s.sharing().boardWithHalf(seat)
	}
	return s.sharing().boardWithSeat(seat)
}

// hasKeys reports whether a board of the game that is open can be played on the keyboard.
func (s *Seats) hasKeys(board int) bool { return board < 0 || s.sharing().Grips[board].half != noKeys }

// padIn returns the slot of a grip's pad, or 0 if it has none.
func (s *Seats) padIn(grip Grip) int {
	if !grip.person || grip.seat == NoSeat {
		return 0
	}
	return s.PadOf(grip.seat)
}

// GripSlot returns the slot of a grip's pad, or else of its keys, or else -1.
func (s *Seats) GripSlot(grip Grip) int {
	switch {
	case s.padIn(grip) != 0:
		return s.padIn(grip)
	case grip.person && grip.half != noKeys:
		return s.keysOf(grip.half)
	}
	return -1
}

// DeviceLabel names what a grip plays with. It is "" for a board that no person plays.
func (s *Seats) DeviceLabel(grip Grip) string {
	slot := s.GripSlot(grip)
	switch {
	case !grip.person:
		return ""
	case slot < 0:
		return s.Shell.Say(text.NoPad)
	case grip.Borrowed && s.padIn(grip) != 0:
		return s.Shell.Say(text.PadOf, s.Name(grip.seat))
	}
	return s.Shell.DeviceName(slot)
}

// DeviceAt names what a board of the game that is open is played with, given the slot that it is shown with.
func (s *Seats) DeviceAt(board, slot int) string {
	if grip := s.sharing().Grips[board]; s.GripSlot(grip) == slot || grip.lacking {
		return s.DeviceLabel(grip)
	}
	return s.Shell.DeviceName(slot)
}

// ShareNote says who is to take whose pad in a match of some sides, or that there are too few devices for it.
// It is "" if nobody has to do anything.
func (s *Seats) ShareNote(sides []Side) string {
	var sentences []string
	for _, grip := range s.Share(sides).Grips {
		if grip.lacking {
			return s.Shell.Say(text.TooFewPads, s.Roster.Label(grip.side))
		}
		if grip.Borrowed {
			sentences = append(sentences, s.Shell.Say(text.TakesPad, s.Roster.Label(grip.side), s.Name(grip.seat)))
		}
	}
	return strings.Join(sentences, " ")
}
