package seating

import (
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// takeKeysButton is the button that somebody presses on a half of the keyboard to play
// there. No menu uses it, so nobody else presses it by mistake.
const takeKeysButton = logic.Anticlockwise

// lostPad remembers a seat's unplugged pad, so that it goes to the same person when it comes back.
// It is zero again once any pad has taken the seat.
type lostPad struct {
	device input.Device
	at     int32 // the tick in which it was unplugged
}

// likeness says how surely a pad is the lost one, plugged in again.
func (l *lostPad) likeness(pad *padState) input.Likeness {
	likeness := pad.device.Likeness(l.device)
	// A pad that was plugged in before the lost one was unplugged is another pad. The exception is one that goes from
	// Bluetooth to a cable, and its serial number shows that.
	if pad.pluggedAt < l.at && likeness < input.SameSerial {
		return input.Unlike
	}
	return likeness
}

// isLost reports whether the seat is kept for a pad to come back.
func (h *hold) isLost() bool { return h.lost != lostPad{} || h.missing }

// isTaken reports whether the seat has a pad, or has one that a game waits for.
func (h *hold) isTaken() bool { return h.pad != 0 || h.missing }

// anyLost reports whether any seat is kept for a pad to come back.
func (s *Seats) anyLost() bool {
	return slices.ContainsFunc(s.sofa.holds[:], func(h hold) bool { return h.isLost() })
}

// unplug keeps the seat of the pad that was in a slot for its return. Only a pad that is played with stops a game.
func (s *Seats) unplug(slot int) {
	if s.slots[slot].device.ID == 0 {
		return
	}
	inPlay := s.inPlay(slot)
	stopsGame := inPlay && s.gameInProgress() != nil && !s.isOut(s.boardOf(slot))
	s.padLost = s.padLost || stopsGame
	s.forgetUse(slot)

	seat := s.SeatOf(slot)
	if seat < 0 {
		return
	}
	if s.sofa.holds[seat].unnamed && !inPlay {
		s.sofa.holds[seat] = hold{}
		return
	}
	s.sofa.holds[seat] = hold{lost: lostPad{device: s.slots[slot].device, at: s.Shell.Ticks}, missing: inPlay}

	// A game says so in its pause menu, so only other menus need a notice.
	if m := s.Shell.TopMenu(); m != nil && !m.PausesMusic {
		s.Shell.Notify(text.PadGone, s.Name(seat))
	}
}

// isOut reports whether a board of the game that is open has been knocked out of its round. In a boss fight
// none is, since a board that tops out comes back.
func (s *Seats) isOut(board int) bool {
	if board < 0 || s.playsAlone() {
		return false
	}
	arena := s.Shell.TopGame().Shown()
	return !arena.IsFight() && arena.Round.IsOut(board)
}

// likeliestSeats returns the seats whose lost pads are most like the pad in a slot, and how like it they are.
func (s *Seats) likeliestSeats(slot int) (seats []int, best input.Likeness) {
	for seat := range SofaSeats {
		hold := &s.sofa.holds[seat]
		likeness := hold.lost.likeness(&s.slots[slot])
		if !hold.isLost() || likeness < best {
			continue
		}
		if likeness > best {
			seats = nil
			best = likeness
		}
		seats = append(seats, seat)
	}
	return seats, best
}

// seatToReturnTo returns the seat whose lost pad the pad in a slot is, or stands in for. It returns NoSeat if that
// cannot be told without asking.
func (s *Seats) seatToReturnTo(slot int) int {
	seats, likeness := s.likeliestSeats(slot)
	if s.gameInProgress() == nil {
		// A pad of the same model may well be a newcomer's, which matters if the seat is a saved person's.
		if len(seats) == 1 && (likeness > input.SameModel || likeness == input.SameModel && s.isGuest(seats[0])) {
			return seats[0]
		}
		return NoSeat
	}

	// In a game, a pad that could be anybody's is for the one player who has lost theirs.
	if len(seats) > 1 || likeness == input.Unlike {
		seats = slices.DeleteFunc(seats, func(seat int) bool { return s.sharing().boardWithSeat(seat) < 0 })
	}
	if len(seats) > 1 {
		seats = slices.DeleteFunc(seats, func(seat int) bool { return !s.sofa.holds[seat].missing })
	}
	if len(seats) == 1 {
		return seats[0]
	}
	return NoSeat
}

// reclaim gives the pad at a seat to the holder of a lost one. If the versus set-up has moved that holder off its seats
// to make room for this very pad, they come back.
func (s *Seats) reclaim(seat, lost int) {
	pad := s.PadOf(seat)
	s.sofa.holds[seat] = hold{}
	if s.Shell.TopGame() == nil && seat < logic.MaxSeats && lost >= logic.MaxSeats {
		s.Exchange(seat, lost)
		lost = seat
	}
	s.seatPad(lost, pad)
	s.announce(lost, pad)
}

// holderName names whoever has a seat. A guest who plays a match of several people goes by the name over their board,
// which need not have the seat's number.
func (s *Seats) holderName(seat int) string {
	if !s.hasPlayers() || s.playsAlone() {
		return s.Name(seat)
	}
	board := s.sharing().boardWithSeat(seat)
	if board < 0 || s.sharing().Grips[board].Borrowed {
		return s.Name(seat)
	}
	return s.Shell.TopGame().Shown().Names[board]
}

// isGuest reports whether a seat has no saved person.
func (s *Seats) isGuest(seat int) bool { return s.Roster.profile(seat).Name == "" }

// awaits reports whether the game that is open cannot go on at a board, for want of its pad.
func (s *Seats) awaits(board int) bool {
	grip := &s.sharing().Grips[board]
	return s.hasPlayers() && grip.person && grip.seat != NoSeat && s.sofa.holds[grip.seat].missing && !s.isOut(board)
}

// awaitedBoard returns the first board whose pad the game waits for, or -1.
func (s *Seats) awaitedBoard() int {
	for board := range logic.MaxSeats {
		if s.awaits(board) {
			return board
		}
	}
	return -1
}

// MissesPad reports whether somebody who is still in the round has lost their pad and has no other device yet.
func (s *Seats) MissesPad() bool { return s.awaitedBoard() >= 0 }

// PlayOn stops waiting for lost pads, and drops the message about them. A pad that comes back still gets its seat.
// The pad of somebody who is out of the present round is still wanted for the next.
func (s *Seats) PlayOn() {
	for seat := range s.sofa.holds {
		wantedLater := s.hasPlayers() && s.isOut(s.sharing().boardWithSeat(seat))
		if !wantedLater {
			s.sofa.holds[seat].missing = false
		}
	}
}

// JustLostPad reports whether a pad that was being played with was unplugged in this tick.
func (s *Seats) JustLostPad() bool { return s.padLost }

// LostPadMessage says whose pads are gone, or is "" if nobody waits for one.
func (s *Seats) LostPadMessage() string {
	var names []string
	for board := range logic.MaxSeats {
		if s.awaits(board) {
			names = append(names, s.holderName(s.sharing().Grips[board].seat))
		}
	}
	switch len(names) {
	case 0:
		return ""
	case 1:
		return s.Shell.Say(text.PadLost, names[0])
	}
	return s.Shell.Say(text.SeveralPadsLost, strings.Join(names, s.Shell.Say(text.BetweenNames)))
}

// halfOnOffer returns the half of the keyboard on which a board can play on, or noKeys if others need both.
func (s *Seats) halfOnOffer(board int) int {
	sharing := s.sharing()
	if s.hasKeys(board) {
		return sharing.Grips[board].half
	}
	for _, half := range halvesFor(board) {
		user := sharing.boardWithHalf(half)
		if user < 0 || s.padIn(sharing.Grips[user]) != 0 && !sharing.Grips[user].onKeys {
			return half
		}
	}
	return noKeys
}

// KeysOffer tells somebody who has lost their pad how to play on with the keyboard. It is "" if that is full.
func (s *Seats) KeysOffer() string {
	half := s.halfOnOffer(s.awaitedBoard())
	if half == noKeys {
		return ""
	}
	return s.Shell.Say(text.TakeKeys, s.keyNames(s.keysOf(half), takeKeysButton))
}

// AcceptKeysOffer lets somebody who has lost their pad play on with the keyboard, and reports whether one asked to.
func (s *Seats) AcceptKeysOffer(in *input.Tick) bool {
	sharing := s.sharing()
	for board := range sharing.Grips {
		if !s.awaits(board) {
			continue
		}
		half := s.halfOnOffer(board)
		if half == noKeys || !in.Slots[s.keysOf(half)].Pad.Pressed.Has(takeKeysButton) {
			continue
		}

		if user := sharing.boardWithHalf(half); user >= 0 {
			sharing.Grips[user].half = noKeys
		}
		sharing.Grips[board].half = half
		s.stopAwaiting(board, s.keysOf(half))
		return true
	}
	return false
}

// stopAwaiting says that a board plays on with the device in a slot, in place of its lost pad.
func (s *Seats) stopAwaiting(board, slot int) {
	grip := s.sharing().Grips[board]
	s.sofa.holds[grip.seat].missing = false
	s.chime(board)
	s.Shell.Notify(text.Joined, s.Shell.DeviceName(slot), s.Shell.TopGame().Shown().Names[board])
	s.Shell.Invalidate()
}

// AddBorrowButton adds a button by which somebody who has lost their pad takes an onlooker's, if there is one.
func (s *Seats) AddBorrowButton(m *shell.MenuScene) {
	board := s.awaitedBoard()
	for seat := range SofaSeats {
		if s.PadOf(seat) == 0 || s.sofa.holds[seat].unnamed || s.sharing().boardWithSeat(seat) >= 0 {
			continue
		}
		borrow := func() {
			s.stopAwaiting(board, s.PadOf(seat))
			grip := &s.sharing().Grips[board]
			grip.seat = seat
			grip.Borrowed = true
			s.lend(seat, grip.side)
			m.Cursor = 0
		}
		m.Add(menu.Item{Label: s.Shell.Say(text.BorrowPad, s.Name(seat)), Choose: borrow})
		return
	}
}
