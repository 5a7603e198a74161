package app

import (
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// What seatFor returns in place of a seat.
const (
	noFreeSeat = -1
	eitherSeat = -2 // both are free, and it cannot be told which is the pad's
)

// lostPad is the pad that a seat had, until another takes the seat. It is zero otherwise.
type lostPad struct {
	device input.Device
	at     int32 // the tick in which it was unplugged
}

// likeness says how surely a pad is the lost one, plugged in again.
func (l *lostPad) likeness(pad *padState) input.Likeness {
	likeness := pad.device.Likeness(l.device)
	// Two pads that were there at the same time are two pads. The exception is one that
	// goes from Bluetooth to a cable, and its serial number shows that.
	if pad.pluggedAt < l.at && likeness < input.SameSerial {
		return input.Unlike
	}
	return likeness
}

// anyLost reports whether a seat waits for its pad to come back.
func (s *seats) anyLost() bool { return s.lost != [2]lostPad{} }

// seatFor returns the seat that a pad without one gets at its next press.
func (s *seats) seatFor(pad *padState) int {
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
	case first == input.Unlike && s.sh.game != nil && s.missed[0] != s.missed[1]:
		return s.unplugged() // a spare pad, for the one seat that the game is waiting for
	}
	return eitherSeat
}

// askWhose lets whoever holds a pad say which seat is theirs.
func (s *seats) askWhose(slot int) {
	sh := s.sh
	if s.asked != 0 || sh.topMenu().capturing {
		return
	}
	s.asked = slot
	s.device = slot
	device := s.slots[slot].device
	m := sh.newMenu(text.WhosePad, func(m *menuScene) {
		m.Shape = menu.Narrow
		m.Note = device.Name
		m.Cards = s.cards()
		m.pausesMusic = true
		for seat := range s.pads {
			m.Cards[seat].Note = ""
			m.Add(menu.Item{Label: s.name(seat), Choose: func() {
				sh.pop()
				s.join(seat, slot)
			}})
		}
		m.backButton()
	})
	// The cursor begins on Back, so that somebody who keeps pressing to wake a pad takes no seat unseen.
	m.Cursor = len(s.pads)
	m.closed = func() { s.asked = 0 }
	m.hook = func(*input.Tick) bool {
		outdated := s.slots[slot].device != device || s.pads != [2]int{}
		if outdated {
			sh.pop()
		}
		return outdated
	}
	sh.push(m)
}
