package app

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// echoTicks is how close in time two presses are when one pad shows up as two
// devices, as it does under Steam.
const echoTicks = 3

// seats says which device plays which seat. The keyboard's halves always play too.
type seats struct {
	sh      *shell
	prefs   *settings.Settings
	roster  *roster
	desktop Desktop

	pads   [2]int  // a slot, or 0 for none
	lost   [2]bool // its pad was unplugged, so the next pad goes there
	missed [2]bool // and it has no other device yet
	slots  [input.SlotCount]padState
	device int // the slot last used, whose labels the prompts show

	in       input.Tick // this tick's, less the presses that took a seat
	pressing match.Pads // on each seat's keyboard half and pad
	padLost  bool       // in this tick
}

// padState is what is known of the pad in a slot.
type padState struct {
	device    input.Device
	muted     logic.Buttons // held since a press that did something else
	pressed   logic.Buttons
	pressedAt int32
	echo      bool  // it has pressed in step with a seated pad
	joinAt    int32 // when an echo that pressed alone gets its seat
}

// read seats and unseats pads, and sorts the rest of a tick's input by seat.
func (s *seats) read(devices *input.Devices) *input.Tick {
	s.in.Devices, s.pressing, s.padLost = *devices, match.Pads{}, false
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		pad, in := &s.slots[slot], &s.in.Slots[slot]
		if pad.device != in.Device {
			s.unplug(slot)
			*pad, s.sh.stale = padState{device: in.Device}, true
		}
		if s.seatOf(slot) >= 0 && in.Pad.Pressed != 0 {
			pad.pressed, pad.pressedAt = in.Pad.Pressed, s.sh.Ticks
		}
	}
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		pad, in := &s.slots[slot], &s.in.Slots[slot]
		if s.seatOf(slot) < 0 && s.offerSeat(slot, in) {
			pad.muted, in.Pad.Pressed, in.Touched = in.Pad.Held, 0, input.Control{}
		}
		pad.muted &= in.Pad.Held
		in.Pad.Held &^= pad.muted
	}
	for slot := range s.in.Slots {
		pad := s.in.Slots[slot].Pad
		if seat := s.seatOf(slot); seat >= 0 {
			s.pressing[seat] = s.pressing[seat].With(pad)
		}
		if pad.Pressed != 0 {
			s.device = slot
		}
	}
	s.in.Sum()
	return &s.in
}

// offerSeat handles a pad that has none, and reports whether its input is used up.
// With both seats taken, a further pad still works the menus.
func (s *seats) offerSeat(slot int, in *input.Slot) bool {
	pad, seat := &s.slots[slot], s.free()
	if in.Pad.Pressed != 0 && !in.Touched.IsStick() {
		if pad.pressed, pad.joinAt = in.Pad.Pressed, s.sh.Ticks; pad.echo {
			pad.joinAt += echoTicks
		}
	}
	used := pad.echo || seat >= 0
	switch {
	case pad.joinAt == 0:
	case s.echoes(pad):
		pad.echo, pad.joinAt, used = true, 0, true
	case pad.joinAt == s.sh.Ticks:
		if pad.echo, pad.joinAt = false, 0; seat >= 0 {
			s.join(seat, slot)
		}
	}
	return used
}

func (s *seats) echoes(pad *padState) bool {
	return slices.ContainsFunc(s.pads[:], func(slot int) bool {
		seated := &s.slots[slot]
		return slot != 0 && s.sh.Ticks-seated.pressedAt <= echoTicks && (pad.echo || seated.pressed.Has(pad.pressed))
	})
}

func (s *seats) join(seat, slot int) {
	s.pads[seat], s.lost[seat], s.device, s.sh.stale = slot, false, slot, true
	// A twin may have another layout, so any button of it echoes this press.
	s.slots[slot].pressed, s.slots[slot].pressedAt = ^logic.Buttons(0), s.sh.Ticks
	s.welcome(seat, slot)
	s.rumble(slot, 40, 8)
}

// welcome announces a seat's device: a pad, or its keys in place of one that was lost.
func (s *seats) welcome(seat, slot int) {
	s.missed[seat] = false
	s.sh.Events.From(uint8(seat+1)).Add(logic.EventJoin, 0)
	s.sh.notify(text.Joined, s.sh.deviceName(slot), s.name(seat))
}

func (s *seats) unplug(slot int) {
	if s.device == slot {
		s.device = input.SharedKeys
	}
	if seat := s.seatOf(slot); seat >= 0 {
		s.pads[seat], s.lost[seat], s.missed[seat], s.padLost = 0, true, true, true
		// A game stops and says so in its pause menu.
		if m := s.sh.topMenu(); m != nil && !m.pausesMusic {
			s.sh.notify(text.PadLost, s.name(seat))
		}
	}
}

// unplugged returns a seat that has lost its pad and has no other device yet, or -1.
func (s *seats) unplugged() int { return slices.Index(s.missed[:], true) }

// playOn drops the message about a lost pad. Its seat still waits for the next one.
func (s *seats) playOn() { s.missed = [2]bool{} }

// free returns the seat that the next pad gets, or -1.
func (s *seats) free() int {
	if seat := slices.Index(s.lost[:], true); seat >= 0 {
		return seat
	}
	return slices.Index(s.pads[:], 0)
}

// seatOf returns the seat that a slot plays when two people do, or -1.
func (s *seats) seatOf(slot int) int {
	if slot < input.SharedKeys {
		return s.keysOf(slot)
	}
	return slices.Index(s.pads[:], slot)
}

// keysOf returns a seat's half of the keyboard.
func (s *seats) keysOf(seat int) int {
	if s.prefs.SwapKeys {
		return 1 - seat
	}
	return seat
}

// slotOf returns the device that a seat is shown with: its pad, or else its keys.
func (s *seats) slotOf(seat int) int { return cmp.Or(s.pads[seat], s.keysOf(seat)) }

// slotIn is slotOf in a game. A person alone is shown with whatever they last used.
func (s *seats) slotIn(setup *match.Setup, seat int) int {
	if setup.People() < 2 && s.device != input.SharedKeys {
		return s.device
	}
	return s.slotOf(seat)
}

func (s *seats) onPad() bool          { return s.device >= input.FirstPad }
func (s *seats) name(seat int) string { return cmp.Or(s.roster.occupantName(seat), seatLabel(seat)) }

// swap has the pads change seats, and outside a game the people who hold them too.
// Two at one keyboard then move over themselves.
func (s *seats) swap() {
	if s.sh.game == nil {
		s.roster.swap()
	}
	if s.sh.game != nil || s.pads != [2]int{} {
		s.prefs.SwapKeys = !s.prefs.SwapKeys
	}
	slices.Reverse(s.pads[:])
	slices.Reverse(s.lost[:])
	slices.Reverse(s.missed[:])
	s.sh.changed()
}
