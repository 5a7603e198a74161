package seating

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/people"
)

// bubble is a small list over the screen, in which one device chooses who has a seat while the others go on.
type bubble struct {
	open    bool
	slot    int // the pad that works it, or input.SharedKeys for the whole keyboard
	cursor  choice
	scroll  int  // the first row in view
	pointed bool // the mouse moved the cursor last
	speller speller
	in      input.Tick // the bubble's share of the input
	shown   view.Bubble
}

// choice is one row of a bubble.
type choice struct {
	kind   choiceKind
	person people.ID // for savedPerson
	seat   int       // for lostHolder
}

// choiceKind says what a row of a bubble offers.
type choiceKind uint8

// These are the kinds of row, in the order in which a bubble lists them.
const (
	lostHolder choiceKind = iota // somebody whose pad has been unplugged
	savedPerson
	guest
	newName
	leave
)

// AskName opens a seat's name bubble, which the device in a slot works. Any slot of the keyboard stands for all of it.
// A device works one bubble at a time.
func (s *Seats) AskName(seat, slot int) {
	slot = max(slot, input.SharedKeys)
	for other := range s.sofa.holds {
		if b := &s.sofa.holds[other].bubble; b.open && b.slot == slot {
			s.closeBubble(other)
		}
	}
	s.sofa.holds[seat].bubble = bubble{open: true, slot: slot, cursor: s.bestGuess(seat)}
	s.showBubble(seat)
	s.Shell.Invalidate()
}

// Choosing reports whether a seat's name bubble is open.
func (s *Seats) Choosing(seat int) bool { return s.sofa.holds[seat].bubble.open }

// choices returns the rows of a seat's bubble. During a game it only asks whose lost pad this is.
func (s *Seats) choices(seat int) (rows []choice) {
	hasPad := s.PadOf(seat) != 0
	for other := range SofaSeats {
		if hasPad && s.sofa.holds[other].isLost() {
			rows = append(rows, choice{kind: lostHolder, seat: other})
		}
	}
	if s.gameInProgress() != nil && s.sofa.holds[seat].unnamed {
		return append(rows, choice{kind: leave})
	}

	for i := range s.Roster.People {
		id := s.Roster.People[i].ID
		at := s.Roster.seatOf(people.Player{Person: id})
		listed := slices.Contains(rows, choice{kind: lostHolder, seat: at})
		if at == seat || !listed && !s.Roster.HoldsPad(id) {
			rows = append(rows, choice{kind: savedPerson, person: id})
		}
	}
	rows = append(rows, choice{kind: guest}, choice{kind: newName})
	// Outside a game, a pad that has gone for good can be taken off the strip.
	if hasPad || s.sofa.holds[seat].isLost() && s.Shell.TopGame() == nil {
		rows = append(rows, choice{kind: leave})
	}
	return rows
}

// bestGuess returns the row on which a seat's bubble opens.
func (s *Seats) bestGuess(seat int) choice {
	hold := &s.sofa.holds[seat]
	if hold.unnamed {
		lost, likeness := s.likeliestSeats(hold.pad)
		switch {
		case s.gameInProgress() != nil, len(lost) > 1 && likeness != input.Unlike:
			// Somebody who keeps pressing to wake a pad must not become somebody else unseen.
			return choice{kind: leave}
		case len(lost) == 1 && (likeness != input.Unlike || s.isGuest(lost[0]) && s.isGuest(seat)):
			return choice{kind: lostHolder, seat: lost[0]}
		}
	}

	switch who := s.Roster.PersonAt(seat); {
	case who.Person != people.Guest:
		return choice{kind: savedPerson, person: who.Person}
	case hold.unnamed:
		return choice{kind: guest}
	}
	// A guest who opens the bubble wants a name: the first on offer, or else a new one.
	rows := s.choices(seat)
	return rows[slices.IndexFunc(rows, func(c choice) bool { return c.kind == savedPerson || c.kind == newName })]
}

// canAsk reports whether a seat's bubble can be shown now. An onlooker's waits until the game is over,
// unless the game has lost a pad, which this one may be.
func (s *Seats) canAsk(seat int) bool {
	m := s.Shell.TopMenu()
	if m == nil || m.Capturing {
		return false
	}
	return s.gameInProgress() == nil || !s.sofa.holds[seat].unnamed || s.MissesPad()
}

// workBubbles opens the bubbles of pads that have joined, and gives each open bubble the input of its device.
func (s *Seats) workBubbles() {
	for seat := range SofaSeats {
		hold := &s.sofa.holds[seat]
		switch {
		case !hold.unnamed && !hold.bubble.open:
		case s.canAsk(seat) && !hold.bubble.open:
			s.AskName(seat, hold.pad)
			s.useUp(hold.pad)
		case s.canAsk(seat):
			s.workBubble(seat)
		case hold.bubble.speller.open && s.boardOf(hold.bubble.slot) < 0:
			// A name that is half spelt waits for the end of somebody else's game.
		case !hold.unnamed || s.boardOf(hold.pad) >= 0:
			// The game has begun with the seat as it is.
			s.closeBubble(seat)
		}
	}
}

// workBubble gives a tick's input to a seat's open bubble.
func (s *Seats) workBubble(seat int) {
	b := &s.sofa.holds[seat].bubble
	slot := b.slot
	if _, typing := s.Shell.TextInput(); slot < input.FirstPad && typing || s.isGone(slot) {
		s.closeBubble(seat)
		return
	}
	rows := s.choices(seat)
	if !slices.Contains(rows, b.cursor) {
		b.cursor = s.bestGuess(seat)
	}

	s.takeInput(b)
	in := b.in
	passesStart := in.Start && !b.speller.open && b.cursor.kind <= guest && s.gameInProgress() == nil
	switch {
	case s.pointAtBubble(seat, rows):
	case b.speller.open:
		s.spell(seat)
	default:
		s.workList(seat, rows)
	}

	if !b.open && slot >= input.FirstPad {
		s.slots[slot].muted |= in.Slots[slot].Pad.Held
	}
	if passesStart {
		s.in.Slots[slot].Pad.Pressed = logic.Pause
		s.Shell.Refresh()
	}
	s.Shell.InvalidateIf(in.Touched())
	if b.open {
		s.showBubble(seat)
	}
}

// isGone reports whether a slot is that of a pad that no longer has a seat.
func (s *Seats) isGone(slot int) bool { return slot >= input.FirstPad && s.SeatOf(slot) < 0 }

// takeInput moves the input of a bubble's device out of the tick and into the bubble.
func (s *Seats) takeInput(b *bubble) {
	for slot := range s.in.Slots {
		if max(slot, input.SharedKeys) == b.slot {
			b.in.Slots[slot].Pad = s.in.Slots[slot].Pad
			s.in.Slots[slot].Pad = logic.Pad{}
			s.in.Slots[slot].Touched = input.Control{}
		}
	}
	b.in.Sum()
	b.in.Steer(true)
}

// workList moves the cursor of a seat's bubble, and carries out what is chosen.
func (s *Seats) workList(seat int, rows []choice) {
	b := &s.sofa.holds[seat].bubble
	switch {
	case b.in.Back:
		s.Shell.Blip(logic.EventCancel)
		s.dismissBubble(seat)
	case b.in.Confirm:
		s.take(seat, b.slot)
	case b.in.DY != 0:
		s.Shell.Blip(logic.EventCursor)
		b.pointed = false
		b.cursor = rows[logic.Wrap(slices.Index(rows, b.cursor)+int(b.in.DY), len(rows))]
	}
}

// pointAtBubble lets the mouse work a seat's bubble, and reports whether it has chosen or dismissed anything.
// A click beside a bubble of the keyboard's dismisses it.
func (s *Seats) pointAtBubble(seat int, rows []choice) bool {
	b := &s.sofa.holds[seat].bubble
	pointer := s.in.Pointer
	over := s.bubbleBox(seat).Under(pointer)
	dismissed := pointer.Cancel || pointer.Clicked && !over
	if !over && (b.slot >= input.FirstPad || !dismissed) {
		return false
	}
	s.in.Pointer = input.Pointer{X: pointer.X, Y: pointer.Y}
	if dismissed {
		s.dismissBubble(seat)
		return true
	}
	if b.speller.open {
		return false
	}

	at := slices.Index(rows, b.cursor) - int(pointer.Wheel)
	row := s.rowUnder(seat, pointer)
	if row >= 0 && (pointer.Moved || pointer.Clicked) {
		at = b.scroll + row
		b.pointed = true
	}
	b.cursor = rows[max(0, min(at, len(rows)-1))]
	if row >= 0 && pointer.Clicked {
		s.take(seat, input.SharedKeys)
		return true
	}
	return false
}

// closeBubble closes a seat's bubble, and leaves the seat to whoever has it.
func (s *Seats) closeBubble(seat int) {
	s.sofa.holds[seat].unnamed = false
	s.sofa.holds[seat].bubble = bubble{}
	s.Shell.Invalidate()
}

// dismissBubble closes a seat's bubble without a choice. A pad that was to stand in for a lost one leaves again.
func (s *Seats) dismissBubble(seat int) {
	if s.sofa.holds[seat].unnamed && s.gameInProgress() != nil {
		s.Leave(seat)
	}
	s.closeBubble(seat)
}
