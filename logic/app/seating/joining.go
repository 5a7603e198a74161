package seating

import (
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// EchoTicks is the most ticks between a press and its echo. An echo is the same press again, from a pad
// that shows up as two devices, as it does under Steam.
const EchoTicks = 3

// strangerPresses is how many of a seated pad's presses a device must miss to show that it is not that pad's echo.
const strangerPresses = 4

// padState is what is known of the device in a slot.
type padState struct {
	device    input.Device
	pluggedAt int32         // the tick in which it was plugged in
	muted     logic.Buttons // ignored until released, because their press was used up
	// pressed holds the buttons of the device's latest press.
	pressed   logic.Buttons
	pressedAt int32 // the tick of its latest press while it had a seat
	// echo says that the device has made the same press as a seated pad at the same time, and so may be the same pad.
	echo bool
	// joinAt is the tick in which the pad gets a seat, unless a seated pad makes the same press by then, or 0.
	joinAt int32
	// missed counts, for each slot, the presses of Confirm and Back there that this device has not repeated.
	missed [input.SlotCount]int
	// settledAt is the tick from which the pad counts as having rested.
	settledAt int32
}

// watchPad notes a pad that has come or gone, and what a seated one presses.
func (s *Seats) watchPad(slot int) {
	pad := &s.slots[slot]
	in := &s.in.Slots[slot]
	if pad.device != in.Device {
		s.unplug(slot)
		*pad = padState{device: in.Device, pluggedAt: s.Shell.Ticks}
		for other := range s.slots {
			s.slots[other].missed[slot] = 0
		}
		s.Shell.Invalidate()
	}
	if s.SeatOf(slot) >= 0 && in.Pad.Pressed != 0 {
		pad.pressed = in.Pad.Pressed
		pad.pressedAt = s.Shell.Ticks
	}
	// Only these buttons are counted, because a second device of one pad may lack its sticks or its triggers.
	if s.SeatOf(slot) >= 0 && in.Pad.Pressed.Has(logic.Confirm|logic.Back) {
		for other := range s.slots {
			s.slots[other].missed[slot]++
		}
	}
}

// filterJoining uses up the input of a pad that has no seat, and seats the pad if that was a press of its own.
func (s *Seats) filterJoining(slot int) {
	pad := &s.slots[slot]
	in := &s.in.Slots[slot]
	pad.muted &= in.Pad.Held
	in.Pad.Held &^= pad.muted
	if s.SeatOf(slot) >= 0 {
		return
	}

	// A device that has repeated a seated pad's presses before waits a moment, in case a seated pad makes this press
	// too.
	if in.Pad.Pressed != 0 && !in.Touched.IsStick() {
		pad.pressed = in.Pad.Pressed
		pad.joinAt = s.Shell.Ticks
		if pad.echo {
			pad.joinAt += EchoTicks
		}
	}
	s.useUp(slot)

	switch {
	case pad.joinAt == 0:
		// No press of this pad is waiting to take a seat.
	case s.echoes(pad):
		pad.echo = true
		pad.joinAt = 0
	case pad.joinAt == s.Shell.Ticks:
		pad.echo = false
		pad.joinAt = 0
		s.join(slot)
	}
}

// echoes reports whether an unseated pad's press repeats one that a seated pad has just made. An echo repeats every
// press, so somebody who mashes their buttons keeps nobody else from joining.
func (s *Seats) echoes(pad *padState) (repeats bool) {
	for seat := range SofaSeats {
		if s.PadOf(seat) == 0 {
			continue
		}
		seated := &s.slots[s.PadOf(seat)]
		recent := s.Shell.Ticks-seated.pressedAt <= EchoTicks
		missed := &pad.missed[s.PadOf(seat)]
		if recent && *missed < strangerPresses && (pad.echo || seated.pressed.Has(pad.pressed)) {
			*missed = 0
			repeats = true
		}
	}
	return repeats
}

// join seats the pad in a slot. One that comes back gets its holder's seat, and any other the first free one.
func (s *Seats) join(slot int) {
	// One pad may show up as a second device with another layout, so any button there counts as a repeat of this press.
	s.slots[slot].pressed = ^logic.Buttons(0)
	s.slots[slot].pressedAt = s.Shell.Ticks
	s.rumble(slot, 40, 8)

	if seat := s.seatToReturnTo(slot); seat != NoSeat {
		s.seatPad(seat, slot)
		s.announce(seat, slot)
		return
	}

	seat := s.freeSeat()
	hasChoice := len(s.Roster.People) > 0 || s.anyLost()
	s.seatPad(seat, slot)
	if len(s.Holders()) > 1 {
		s.unsettle(slot)
	}

	// A pad that joins for somebody who is playing already is theirs, and nothing is asked.
	joinsGame := s.gameInProgress() != nil && s.boardOf(slot) >= 0 && !s.MissesPad()
	if hasChoice && !joinsGame {
		s.sofa.holds[seat].unnamed = true
		s.chime(seat)
		return
	}
	s.announce(seat, slot)
}

// freeSeat returns the first seat without a pad. A seat whose pad was lost is kept for it while there is another.
// The seats of a game's players come first.
func (s *Seats) freeSeat() int {
	if seat := s.seatWantingPad(); seat != NoSeat {
		return seat
	}

	free := NoSeat
	for seat := range SofaSeats {
		hold := &s.sofa.holds[seat]
		if hold.pad == 0 && !hold.isLost() {
			return seat
		}
		if hold.pad == 0 {
			free = seat
		}
	}
	return free
}

// seatWantingPad returns the seat of somebody who plays the game in progress without a pad, or NoSeat.
// Somebody who has no keys either comes first.
func (s *Seats) seatWantingPad() int {
	wanting := NoSeat
	if s.gameInProgress() == nil {
		return wanting
	}
	for _, grip := range s.sharing().Grips {
		seat := grip.side.Seat
		if !grip.person || grip.Borrowed || seat == NoSeat || s.PadOf(seat) != 0 || s.sofa.holds[seat].isLost() {
			continue
		}
		if grip.lacking {
			return seat
		}
		if wanting == NoSeat {
			wanting = seat
		}
	}
	return wanting
}

// seatPad puts the pad in a slot into a seat.
func (s *Seats) seatPad(seat, slot int) {
	s.sofa.holds[seat] = hold{pad: slot}
	if !s.isOnlooker(slot) {
		s.lastUsed = slot
		s.noteUse(slot, 0)
	}
	s.Shell.Invalidate()
}

// announce says whose a pad has become. The strip and the cards of the versus set-up show that by themselves.
func (s *Seats) announce(seat, slot int) {
	s.chime(seat)
	m := s.Shell.TopMenu()
	shown := m != nil && (m.PadStrip != menu.Box{} || view.LineupOf(&m.Menu) != nil)
	if !shown {
		s.Shell.Notify(text.Joined, s.Shell.DeviceName(slot), s.holderName(seat))
	}
}

// chime makes the sound of a seat that has been joined. An event can name only the seats of a match.
func (s *Seats) chime(seat int) {
	source := 0
	if seat < logic.MaxSeats {
		source = seat + 1
	}
	s.Shell.Events.From(uint8(source)).Add(logic.EventJoin, 0)
}
