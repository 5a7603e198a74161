// Package seating says who plays and with what: which device has which seat, and which person sits there.
// Start with Seats.Read, which sorts each tick's input by seat, and then Roster, the saved people.
//
// A seat is a place in a match, with one board. A slot is a place for a device: a half of the keyboard,
// the shared keys, or a pad. Each seat always has its half of the keyboard, and a pad takes a free seat
// at its first press. A kit is what a player brings to a match: character, handicap and handling.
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

// EchoTicks is the most ticks between a press and its echo. An echo is the same press again, from a pad
// that shows up as two devices, as it does under Steam.
const EchoTicks = 3

// Seats says which device plays which seat. The keyboard's halves always play too.
type Seats struct {
	Shell    *shell.Shell
	Settings *settings.Settings
	Roster   *Roster
	Desktop  system.Desktop

	BlocksRules func() match.Rules // see Config.BlocksRules

	pads       [logic.MaxSeats]int // the slot of each seat's pad, or 0 for none
	lost       [logic.MaxSeats]lostPad
	missingPad [logic.MaxSeats]bool // the seat's pad was unplugged, and it has no other device yet
	slots      [input.SlotCount]padState
	lastUsed   int // the slot last pressed, whose labels the prompts show
	asked      int // the slot of the pad whose holder is being asked for their seat, or 0
	use        usage

	in       input.Tick // this tick's input, without the presses that took a seat
	pressing match.Pads // what each seat presses, on its keyboard half and its pad together
	padLost  bool       // a pad that was being played with was unplugged in this tick
}

// padState is what is known of the pad in a slot.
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
}

// Read seats and unseats pads, and sorts the rest of a tick's input by seat.
func (s *Seats) Read(devices *input.Devices) *input.Tick {
	s.in.Devices = *devices
	s.pressing = match.Pads{}
	s.padLost = false

	// Every seated pad's press is noted before any pad is filtered, so that a device that only repeats one is found
	// whatever its slot.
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
			s.lastUsed = slot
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
		s.ignoreBystander(slot, in)
	}
}

// offerSeat seats an unseated pad that has been pressed, and reports whether its input is used up.
// With both seats taken, a further pad still works the menus.
func (s *Seats) offerSeat(slot int, in *input.Slot) bool {
	pad := &s.slots[slot]
	seat := s.seatFor(pad)
	if seat == eitherSeat && s.Shell.TopMenu() == nil {
		// A game is not stopped to ask whose the pad is, so it has no seat until a menu is open.
		seat = noFreeSeat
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

	usedUp := pad.echo || seat != noFreeSeat
	switch {
	case pad.joinAt == 0:
		// No press of this pad is waiting to take a seat.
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

// echoes reports whether an unseated pad's press repeats one that a seated pad has just made.
func (s *Seats) echoes(pad *padState) bool {
	for _, slot := range s.pads {
		if slot == 0 {
			continue
		}
		seated := &s.slots[slot]
		recent := s.Shell.Ticks-seated.pressedAt <= EchoTicks
		if recent && (pad.echo || seated.pressed.Has(pad.pressed)) {
			return true
		}
	}
	return false
}

// anySeated reports whether any seat has a pad.
func (s *Seats) anySeated() bool { return s.pads != [logic.MaxSeats]int{} }

// join gives a seat to the pad in a slot.
func (s *Seats) join(seat, slot int) {
	s.pads[seat] = slot
	s.lost[seat] = lostPad{}
	s.lastUsed = slot
	s.Shell.Invalidate()
	s.noteUse(slot, s.slots[slot].pressed)

	// One pad may show up as a second device with another layout, so any button there counts as a repeat of this press.
	s.slots[slot].pressed = ^logic.Buttons(0)
	s.slots[slot].pressedAt = s.Shell.Ticks

	s.announce(seat, slot)
	s.rumble(slot, 40, 8)
}

// announce says which device a seat has taken: a pad, or its keys in place of one that was lost.
func (s *Seats) announce(seat, slot int) {
	s.missingPad[seat] = false
	s.Shell.Events.From(uint8(seat+1)).Add(logic.EventJoin, 0)
	s.Shell.Notify(text.Joined, s.Shell.DeviceName(slot), s.Name(seat))
}

// unplug frees the seat of the pad that was in a slot. Only a pad that is played with stops a game.
func (s *Seats) unplug(slot int) {
	if s.slots[slot].device.ID == 0 {
		return
	}
	if s.lastUsed == slot {
		s.lastUsed = input.SharedKeys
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
	s.missingPad[seat] = inPlay || s.gameInProgress() == nil

	// A game says so in its pause menu, so only other menus need a notice.
	if m := s.Shell.TopMenu(); m != nil && !m.PausesMusic {
		s.Shell.Notify(text.PadLost, s.Name(seat))
	}
}

// seatMissingPad returns a seat that has lost its pad and has no other device yet, or -1.
func (s *Seats) seatMissingPad() int { return slices.Index(s.missingPad[:], true) }

// PlayOn stops waiting for lost pads, and drops the message about them. A pad that comes back still gets its seat.
func (s *Seats) PlayOn() { s.missingPad = [logic.MaxSeats]bool{} }

// SeatOf returns the seat that the device in a slot plays in a match of two people, or -1.
func (s *Seats) SeatOf(slot int) int {
	if slot < input.SharedKeys {
		return s.keysOf(slot) // a swap is its own inverse, so keysOf also maps a half to its seat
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

// SlotIn returns the slot of the device that a seat is shown with in a game. That is as SlotOf says, except that a
// person alone is shown with whatever they last used.
func (s *Seats) SlotIn(setup *match.Setup, seat int) int {
	if setup.People() < 2 && s.lastUsed != input.SharedKeys {
		return s.lastUsed
	}
	return s.SlotOf(seat)
}

// OnPad reports whether the device that was last used is a pad.
func (s *Seats) OnPad() bool { return s.lastUsed >= input.FirstPad }

// Name returns the name of whoever has a seat, or else the label of the seat.
func (s *Seats) Name(seat int) string {
	return cmp.Or(s.Roster.occupantName(seat), shell.SeatLabel(seat))
}

// Swap exchanges the seats' pads, and outside a game their people too. The keyboard's halves follow,
// except outside a game with no pad seated, where two people at one keyboard change places themselves.
func (s *Seats) Swap() {
	inGame := s.Shell.TopGame() != nil
	if !inGame {
		s.Roster.swap()
	}
	if inGame || s.anySeated() {
		s.Settings.SwapKeys = !s.Settings.SwapKeys
	}

	slices.Reverse(s.pads[:])
	slices.Reverse(s.lost[:])
	slices.Reverse(s.missingPad[:])
	slices.Reverse(s.use.onKeys[:])
	s.Shell.SettingsChanged()
}

// Config is what the seats start from.
type Config struct {
	Settings *settings.Settings
	Saved    *settings.Saved
	Storage  system.Storage
	Desktop  system.Desktop
	// BlocksRules returns the rules from which a person's handling in Blocks comes, unless they have their own.
	BlocksRules func() match.Rules
}

// New returns the seats with no pad in them, and with the roster and the scores that were saved.
func New(sh *shell.Shell, c Config) *Seats {
	r := &Roster{Roster: c.Saved.People, Shell: sh, settings: c.Settings, storage: c.Storage}
	for seat := range r.guests {
		r.guests[seat] = seat + 1
	}
	r.ids = people.IDSource{Run: c.Storage.RunID()}
	r.Scores = &ScoreBook{All: c.Saved.Scores, roster: r, storage: c.Storage}

	return &Seats{
		Shell:       sh,
		Settings:    c.Settings,
		Roster:      r,
		Desktop:     c.Desktop,
		BlocksRules: c.BlocksRules,
		lastUsed:    input.SharedKeys,
	}
}

// LastUsed returns the slot that was last pressed, whose labels the prompts show.
func (s *Seats) LastUsed() int { return s.lastUsed }

// DeviceIn returns the pad in a slot, which is zero if there is none.
func (s *Seats) DeviceIn(slot int) input.Device { return s.slots[slot].device }
