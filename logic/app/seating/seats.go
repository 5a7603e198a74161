// Package seating says who plays and with what: who holds which pad, and which devices drive which board.
// Start with Seats.Read, which sorts each tick's input, and then Roster, the saved people.
//
// A slot is a place for a device: a half of the keyboard, the shared keys, or a pad. A seat is a place on the
// sofa, for one person or guest and their pad. A pad takes a free seat at its first press, and a bubble asks its
// holder for their name. The first four seats are those of the settings and of the versus set-up.
//
// A match has a side for each board, and Seats.Share finds each side's devices, so that a person keeps their
// pad at any board. A kit is what a player brings to a match: character, handicap and handling.
package seating

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/settings"
)

// keyboardHalves is how many people can play on the keyboard.
const keyboardHalves = input.SharedKeys

// Seats says who holds which pad, and sorts the input by that.
type Seats struct {
	Shell    *shell.Shell
	Settings *settings.Settings
	Roster   *Roster
	Desktop  system.Desktop

	BlocksRules func() match.Rules // see Config.BlocksRules

	sofa     *sofa // kept in the roster, which moves a pad along with its holder
	slots    [input.SlotCount]padState
	lastUsed int // the slot last pressed, whose labels the prompts show
	use      usage
	solo     Sharing   // the devices of a game that is not a Lineup, such as training
	shown    view.Sofa // kept here so that drawing allocates nothing

	in       input.Tick // this tick's input, without what has been used up here
	pressing match.Pads // what each board's devices press together
	padLost  bool       // a pad that was being played with was unplugged in this tick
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
	r := &Roster{Roster: c.Saved.People, Shell: sh, settings: c.Settings, storage: c.Storage, sofa: newSofa()}
	r.ids = people.IDSource{Run: c.Storage.RunID()}
	r.Scores = &ScoreBook{All: c.Saved.Scores, roster: r, storage: c.Storage}

	return &Seats{
		Shell:       sh,
		Settings:    c.Settings,
		Roster:      r,
		Desktop:     c.Desktop,
		BlocksRules: c.BlocksRules,
		sofa:        &r.sofa,
		lastUsed:    input.SharedKeys,
		shown:       view.Sofa{Chips: make([]view.Chip, 0, SofaSeats), Bubbles: make([]view.Bubble, 0, SofaSeats)},
	}
}

// Read lets pads join and leave, works the name bubbles, and sorts the rest of a tick's input by board.
func (s *Seats) Read(devices *input.Devices) *input.Tick {
	s.Roster.dismissStandIn()
	s.in.Devices = *devices
	s.padLost = false
	if s.Shell.TopGame() == nil {
		s.PlayOn() // no game is left to wait for a pad
	}

	// Every seated pad's press is noted before any pad is filtered, so that a device that only repeats one is found
	// whatever its slot.
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		s.watchPad(slot)
	}
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		s.filterJoining(slot)
	}
	s.workBubbles()
	s.ignoreUnsettled()
	s.workStrip()
	for slot := input.FirstPad; slot < input.SlotCount; slot++ {
		s.ignoreOnlooker(slot)
	}

	s.pressing = match.Pads{}
	for slot := range s.in.Slots {
		pad := s.in.Slots[slot].Pad
		if board := s.boardOf(slot); board >= 0 {
			s.pressing[board] = s.pressing[board].With(pad)
		}
		if pad.Pressed != 0 {
			s.lastUsed = slot
			s.noteUse(slot, pad.Pressed)
		}
	}
	s.in.Sum()
	return &s.in
}

// SeatOf returns the seat of the device in a slot, or -1. The keyboard's halves belong to the first two seats.
func (s *Seats) SeatOf(slot int) int {
	if slot < keyboardHalves {
		return s.keysOf(slot) // a swap is its own inverse, so keysOf also maps a slot to its half
	}
	for seat := range s.sofa.holds {
		if s.PadOf(seat) == slot {
			return seat
		}
	}
	return -1
}

// PadOf returns the slot of a seat's pad, or 0 if it has none.
func (s *Seats) PadOf(seat int) int { return s.sofa.holds[seat].pad }

// PadNumber returns the number by which the pad in a slot is known, which is that of its seat. Pads that have not
// joined have the numbers that are left, in the order of their slots.
func (s *Seats) PadNumber(slot int) int {
	if seat := s.SeatOf(slot); seat >= 0 {
		return seat + 1
	}
	var spare []int
	for seat := range SofaSeats {
		if s.PadOf(seat) == 0 {
			spare = append(spare, seat+1)
		}
	}
	for earlier := input.FirstPad; earlier < slot; earlier++ {
		if s.DeviceIn(earlier).ID != 0 && s.SeatOf(earlier) < 0 {
			spare = spare[1:]
		}
	}
	return spare[0]
}

// keysOf returns the slot of the keyboard's first or second half, which the settings may swap.
func (s *Seats) keysOf(half int) int {
	if s.Settings.SwapKeys {
		return keyboardHalves - 1 - half
	}
	return half
}

// SlotOf returns the device that a seat is shown with: its pad, or else its keys.
func (s *Seats) SlotOf(seat int) int {
	if seat >= keyboardHalves {
		return cmp.Or(s.PadOf(seat), input.SharedKeys)
	}
	return cmp.Or(s.PadOf(seat), s.keysOf(seat))
}

// SlotIn returns the slot of the device that a board is shown with in the game that is open. A person alone is
// shown with whatever they last used, also before their game.
func (s *Seats) SlotIn(setup *match.Setup, board int) int {
	if setup.People() > 1 {
		return s.slotAt(board)
	}
	if s.lastUsed != input.SharedKeys {
		return s.lastUsed
	}
	grip := s.sharing().first()
	if grip == nil {
		return s.keysOf(0)
	}
	return cmp.Or(s.padIn(*grip), s.keysOf(board%keyboardHalves))
}

// slotAt returns the slot of a board's pad, or else of its keys.
func (s *Seats) slotAt(board int) int {
	slot := s.GripSlot(s.sharing().Grips[board])
	if slot < 0 {
		return s.SlotOf(board)
	}
	return slot
}

// OnPad reports whether the device that was last used is a pad.
func (s *Seats) OnPad() bool { return s.lastUsed >= input.FirstPad }

// Name returns the name of whoever has a seat, or else the label of the seat.
func (s *Seats) Name(seat int) string { return s.Roster.Label(s.Roster.PersonAt(seat)) }

// Holders returns everybody who holds a pad, in the order of their seats.
func (s *Seats) Holders() (holders []Side) {
	for seat := range SofaSeats {
		if s.PadOf(seat) != 0 {
			holders = append(holders, s.Roster.PersonAt(seat))
		}
	}
	return holders
}

// Present returns the people of the game that is open. Outside a game it returns whoever has a half of the
// keyboard, a pad, or their name on a seat.
func (s *Seats) Present() (present []Side) {
	if s.hasPlayers() {
		for _, grip := range s.sharing().Grips {
			if grip.person {
				present = append(present, s.Roster.refreshed(grip.side))
			}
		}
		return present
	}
	for seat := range SofaSeats {
		if seat < keyboardHalves || s.PadOf(seat) != 0 || s.Roster.profile(seat).Name != "" {
			present = append(present, s.Roster.PersonAt(seat))
		}
	}
	return present
}

// Swap exchanges the first two seats' pads, and outside a game their people too. The keyboard's halves follow,
// except outside a game with no pad in either seat, where two people at one keyboard change places themselves.
func (s *Seats) Swap() {
	inGame := s.Shell.TopGame() != nil
	if inGame {
		s.swapPads()
	} else {
		s.Exchange(0, 1)
	}
	if inGame || s.PadOf(0) != 0 || s.PadOf(1) != 0 {
		s.Settings.SwapKeys = !s.Settings.SwapKeys
	}
	s.Shell.SettingsChanged()
}

// swapPads gives each of the first two seats the other's pad.
func (s *Seats) swapPads() {
	holds := &s.sofa.holds
	holds[0], holds[1] = holds[1], holds[0]
}

// Exchange has the people of two seats change places, with their pads, their kits and their games.
func (s *Seats) Exchange(a, b int) { s.Roster.exchange(a, b) }

// Leave takes a seat's pad off the sofa. It joins again at its next press.
func (s *Seats) Leave(seat int) {
	pad := s.PadOf(seat)
	awaited := pad != 0 && s.inPlay(pad) && !s.hasKeys(s.boardOf(pad))
	s.sofa.holds[seat] = hold{missing: awaited}
	s.Shell.Invalidate()
}

// LastUsed returns the slot that was last pressed, whose labels the prompts show.
func (s *Seats) LastUsed() int { return s.lastUsed }

// DeviceIn returns the pad in a slot, which is zero if there is none.
func (s *Seats) DeviceIn(slot int) input.Device { return s.slots[slot].device }

// useUp takes the input of the device in a slot out of this tick. What it holds is ignored until released.
func (s *Seats) useUp(slot int) {
	in := &s.in.Slots[slot]
	s.slots[slot].muted |= in.Pad.Held
	in.Pad = logic.Pad{}
	in.Touched = input.Control{}
}
