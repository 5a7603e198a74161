package seating

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// These are what seatFor returns when it cannot name a seat.
const (
	noFreeSeat = -1
	eitherSeat = -2 // both seats are free, and it cannot be told which is the pad's
)

// lostPad remembers a seat's unplugged pad, so that it gets the same seat when it comes back.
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

// anyLost reports whether a seat waits for its pad to come back.
func (s *Seats) anyLost() bool { return s.lost != [logic.MaxSeats]lostPad{} }

// seatFor returns the seat that an unseated pad gets at its next press. If both seats are free and
// a pad was lost, that is the seat whose lost pad it is most like.
func (s *Seats) seatFor(pad *padState) int {
	switch {
	case s.pads[0] != 0 && s.pads[1] != 0:
		return noFreeSeat
	case s.pads[0] != 0:
		return 1
	case s.pads[1] != 0, !s.anyLost():
		return 0
	}

	first := s.lost[0].likeness(pad)
	second := s.lost[1].likeness(pad)
	switch {
	case first > second:
		return 0
	case second > first:
		return 1
	case first == input.Unlike && s.Shell.TopGame() != nil && s.missingPad[0] != s.missingPad[1]:
		return s.seatMissingPad() // a spare pad, for the one seat that the game is waiting for
	}
	return eitherSeat
}

// askWhose lets whoever holds a pad say which seat is theirs.
func (s *Seats) askWhose(slot int) {
	sh := s.Shell
	if s.asked != 0 || sh.TopMenu().Capturing {
		return
	}
	s.asked = slot
	s.lastUsed = slot
	device := s.slots[slot].device
	m := sh.NewMenu(text.WhosePad, func(m *shell.MenuScene) {
		m.Shape = menu.Narrow
		m.Note = device.Name
		m.Cards = s.Cards()
		m.PausesMusic = true
		for seat := range s.pads {
			m.Cards[seat].Note = ""
			m.Add(menu.Item{Label: s.Name(seat), Choose: func() {
				sh.Pop()
				s.join(seat, slot)
			}})
		}
		m.BackButton()
	})
	// The cursor begins on Back, so that somebody who keeps pressing to wake a pad takes no seat unseen.
	m.Cursor = len(s.pads)
	m.OnClose = func() { s.asked = 0 }
	m.Hook = func(*input.Tick) bool {
		// The question lapses if the pad is unplugged, or if another pad takes a seat.
		outdated := s.slots[slot].device != device || s.anySeated()
		if outdated {
			sh.Pop()
		}
		return outdated
	}
	sh.Push(m)
}

// JustLostPad reports whether a pad that was being played with was unplugged in this tick.
func (s *Seats) JustLostPad() bool { return s.padLost }

// LostPadMessage says whose pad is gone, or is "" if nobody waits for one.
func (s *Seats) LostPadMessage() string {
	if s.missingPad == [logic.MaxSeats]bool{true, true} {
		return s.Shell.Say(text.PadsLost)
	}
	if seat := s.seatMissingPad(); seat >= 0 {
		return s.Shell.Say(text.PadLost, s.Name(seat))
	}
	return ""
}

// MissesPad reports whether a seat has lost its pad and has no other device yet.
func (s *Seats) MissesPad() bool { return s.seatMissingPad() >= 0 }

// KeysOffer tells a seat that has lost its pad how to play on with the keyboard.
func (s *Seats) KeysOffer() string {
	keys := s.keysOf(s.seatMissingPad())
	return s.Shell.Say(text.TakeKeys, s.keyNames(keys, takeKeysButton))
}

// AcceptKeysOffer lets a seat that has lost its pad play on with the keyboard, and reports whether one asked to.
func (s *Seats) AcceptKeysOffer(in *input.Tick) bool {
	for seat, missing := range s.missingPad {
		keys := s.keysOf(seat)
		if missing && in.Slots[keys].Pad.Pressed.Has(takeKeysButton) {
			s.announce(seat, keys)
			return true
		}
	}
	return false
}

// takeKeysButton is the button that a seat presses on its half of the keyboard to play
// there. No menu uses it, so the other seat does not press it by mistake.
const takeKeysButton = logic.Anticlockwise
