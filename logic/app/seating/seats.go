// Package seating says who plays and with what: which device has which seat, and which person sits there.
// Start with Seats.Read, which sorts each tick's input by seat, and then Roster, the saved people.
package seating

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// EchoTicks is how close in time two presses are when one pad shows up as two
// devices, as it does under Steam.
const EchoTicks = 3

// Seats says which device plays which seat. The keyboard's halves always play too.
type Seats struct {
	Shell    *shell.Shell
	Settings *settings.Settings
	Roster   *Roster
	Desktop  system.Desktop

	BlocksRules func() match.Rules // that are in use, for the screen of a person's handling

	pads   [logic.MaxSeats]int // a slot, or 0 for none
	lost   [logic.MaxSeats]lostPad
	missed [logic.MaxSeats]bool // its pad was unplugged, and it has no other device yet
	slots  [input.SlotCount]padState
	device int // the slot last used, whose labels the prompts show
	asked  int // the slot of the pad that is being asked whose it is, or 0
	use    usage

	in       input.Tick // this tick's, less the presses that took a seat
	pressing match.Pads // on each seat's keyboard half and pad
	padLost  bool       // in this tick, a pad that was being played with
}

// padState is what is known of the pad in a slot.
type padState struct {
	device    input.Device
	pluggedAt int32
	muted     logic.Buttons // held since a press that did something else
	pressed   logic.Buttons
	pressedAt int32
	echo      bool  // it has pressed in step with a seated pad
	joinAt    int32 // when an echo that pressed alone gets its seat
}

// Read seats and unseats pads, and sorts the rest of a tick's input by seat.
func (s *Seats) Read(devices *input.Devices) *input.Tick {
	s.in.Devices = *devices
	s.pressing = match.Pads{}
	s.padLost = false
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		s.watchPad(slot)
	}
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		s.filterPad(slot)
	}
	for slot := range s.in.Slots {
		pad := s.in.Slots[slot].Pad
		if seat := s.SeatOf(slot); seat >= 0 {
			s.pressing[seat] = s.pressing[seat].With(pad)
		}
		if pad.Pressed != 0 {
			s.device = slot
			s.noteUse(slot, pad.Pressed)
		}
	}
	s.in.Sum()
	return &s.in
}

// watchPad notes a pad that has come or gone, and what a seated one presses.
func (s *Seats) watchPad(slot int) {
	pad := &s.slots[slot]
	in := &s.in.Slots[slot]
	if pad.device != in.Device {
		s.unplug(slot)
		*pad = padState{device: in.Device, pluggedAt: s.Shell.Ticks}
		s.Shell.Invalidate()
	}
	if s.SeatOf(slot) >= 0 && in.Pad.Pressed != 0 {
		pad.pressed = in.Pad.Pressed
		pad.pressedAt = s.Shell.Ticks
	}
}

// filterPad takes out of a pad's input the press that seats it, and whatever would disturb a game.
func (s *Seats) filterPad(slot int) {
	pad := &s.slots[slot]
	in := &s.in.Slots[slot]
	if s.SeatOf(slot) < 0 && slot != s.asked {
		usedUp := s.offerSeat(slot, in)
		if usedUp {
			pad.muted = in.Pad.Held
			in.Pad.Pressed = 0
			in.Touched = input.Control{}
		}
	}
	pad.muted &= in.Pad.Held
	in.Pad.Held &^= pad.muted
	if in.Pad != (logic.Pad{}) {
		s.silence(slot, in)
	}
}

// offerSeat handles a pad that has none, and reports whether its input is used up.
// With both seats taken, a further pad still works the menus.
func (s *Seats) offerSeat(slot int, in *input.Slot) bool {
	pad := &s.slots[slot]
	seat := s.seatFor(pad)
	if seat == eitherSeat && s.Shell.TopMenu() == nil {
		seat = noFreeSeat // no game is stopped for a question, so it goes without one until a menu is open
	}
	if in.Pad.Pressed != 0 && !in.Touched.IsStick() {
		pad.pressed = in.Pad.Pressed
		pad.joinAt = s.Shell.Ticks
		if pad.echo {
			pad.joinAt += EchoTicks
		}
	}
	usedUp := pad.echo || seat != noFreeSeat
	switch {
	case pad.joinAt == 0:
	case s.echoes(pad):
		pad.echo = true
		pad.joinAt = 0
		usedUp = true
	case pad.joinAt == s.Shell.Ticks:
		pad.echo = false
		pad.joinAt = 0
		if seat == eitherSeat {
			s.askWhose(slot)
		} else if seat != noFreeSeat {
			s.join(seat, slot)
		}
	}
	return usedUp
}

func (s *Seats) echoes(pad *padState) bool {
	return slices.ContainsFunc(s.pads[:], func(slot int) bool {
		seated := &s.slots[slot]
		return slot != 0 && s.Shell.Ticks-seated.pressedAt <= EchoTicks && (pad.echo || seated.pressed.Has(pad.pressed))
	})
}

func (s *Seats) join(seat, slot int) {
	s.pads[seat] = slot
	s.lost[seat] = lostPad{}
	s.device = slot
	s.Shell.Invalidate()
	s.noteUse(slot, s.slots[slot].pressed)
	// A twin may have another layout, so any button of it echoes this press.
	s.slots[slot].pressed = ^logic.Buttons(0)
	s.slots[slot].pressedAt = s.Shell.Ticks
	s.welcome(seat, slot)
	s.rumble(slot, 40, 8)
}

// welcome announces a seat's device: a pad, or its keys in place of one that was lost.
func (s *Seats) welcome(seat, slot int) {
	s.missed[seat] = false
	s.Shell.Events.From(uint8(seat+1)).Add(logic.EventJoin, 0)
	s.Shell.Notify(text.Joined, s.Shell.DeviceName(slot), s.Name(seat))
}

// unplug frees the seat of the pad that was in a slot. Only a pad that is played with stops a game.
func (s *Seats) unplug(slot int) {
	if s.slots[slot].device.ID == 0 {
		return
	}
	if s.device == slot {
		s.device = input.SharedKeys
	}
	inPlay := s.inPlay(slot)
	s.padLost = s.padLost || inPlay
	s.forgetUse(slot)

	seat := s.SeatOf(slot)
	if seat < 0 {
		return
	}
	s.pads[seat] = 0
	s.lost[seat] = lostPad{device: s.slots[slot].device, at: s.Shell.Ticks}
	s.missed[seat] = inPlay || s.gameInProgress() == nil
	// A game stops and says so in its pause menu.
	if m := s.Shell.TopMenu(); m != nil && !m.PausesMusic {
		s.Shell.Notify(text.PadLost, s.Name(seat))
	}
}

// unplugged returns a seat that has lost its pad and has no other device yet, or -1.
func (s *Seats) unplugged() int { return slices.Index(s.missed[:], true) }

// PlayOn drops the message about a lost pad. Its seat still waits for the next one.
func (s *Seats) PlayOn() { s.missed = [logic.MaxSeats]bool{} }

// SeatOf returns the seat that a slot plays when two people do, or -1.
func (s *Seats) SeatOf(slot int) int {
	if slot < input.SharedKeys {
		return s.keysOf(slot)
	}
	return slices.Index(s.pads[:], slot)
}

// keysOf returns a seat's half of the keyboard.
func (s *Seats) keysOf(seat int) int {
	if s.Settings.SwapKeys {
		return match.OtherSeat(seat)
	}
	return seat
}

// SlotOf returns the device that a seat is shown with: its pad, or else its keys.
func (s *Seats) SlotOf(seat int) int { return cmp.Or(s.pads[seat], s.keysOf(seat)) }

// SlotIn is SlotOf in a game. A person alone is shown with whatever they last used.
func (s *Seats) SlotIn(setup *match.Setup, seat int) int {
	if setup.People() < 2 && s.device != input.SharedKeys {
		return s.device
	}
	return s.SlotOf(seat)
}

// OnPad reports whether the device that was last used is a pad.
func (s *Seats) OnPad() bool { return s.device >= input.FirstPad }

// Name is that of whoever has a seat, or else the label of the seat.
func (s *Seats) Name(seat int) string {
	return cmp.Or(s.Roster.occupantName(seat), shell.SeatLabel(seat))
}

// Swap has the pads change seats, and outside a game the people who hold them too.
// Two at one keyboard then move over themselves.
func (s *Seats) Swap() {
	if s.Shell.TopGame() == nil {
		s.Roster.swap()
	}
	if s.Shell.TopGame() != nil || s.pads != [logic.MaxSeats]int{} {
		s.Settings.SwapKeys = !s.Settings.SwapKeys
	}
	slices.Reverse(s.pads[:])
	slices.Reverse(s.lost[:])
	slices.Reverse(s.missed[:])
	slices.Reverse(s.use.onKeys[:])
	s.Shell.SettingsChanged()
}

// Config is what the seats start from.
type Config struct {
	Settings *settings.Settings
	Saved    *settings.Saved
	Storage  system.Storage
	Desktop  system.Desktop
	// BlocksRules returns the rules whose handling a person has in Blocks, unless they have their own.
	BlocksRules func() match.Rules
}

// New returns the seats with no pad in them, and with the roster and the scores that were saved.
func New(sh *shell.Shell, c Config) *Seats {
	r := &Roster{Roster: c.Saved.People, Shell: sh, prefs: c.Settings, storage: c.Storage}
	for seat := range r.guests {
		r.guests[seat] = seat + 1
	}
	r.ids = people.IDSource{Run: c.Storage.RunID()}
	r.Scores = &ScoreBook{All: c.Saved.Scores, roster: r, storage: c.Storage}
	return &Seats{Shell: sh, Settings: c.Settings, Roster: r, Desktop: c.Desktop, BlocksRules: c.BlocksRules, device: input.SharedKeys}
}

// LastUsed returns the slot that was last pressed, whose labels the prompts show.
func (s *Seats) LastUsed() int { return s.device }

// DeviceIn returns the pad in a slot, which is zero if there is none.
func (s *Seats) DeviceIn(slot int) input.Device { return s.slots[slot].device }
