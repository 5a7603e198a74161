package versus

import (
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/app/wardrobe"
	"rensa/logic/input"
)

// This file gives each person a cursor that obeys only their own pad or half of the keyboard.

// hand is the state of one person's choosing.
type hand struct {
	in       input.Tick // their share of the input
	used     bool       // they have pressed something here
	usedKeys bool       // they have done so on a half of the keyboard
	usedAt   int32      // the menu's age when they last did anything
	ready    bool       // they have pressed Start, and wait for the others
	joining  int32      // the ticks until they may start a match
}

// cursorSeats returns the seats that have a cursor. Where only CPUs play, the first card has it.
func (s *Screen) cursorSeats() logic.SeatSet {
	if people := s.people(); people != 0 {
		return people
	}
	return logic.OnlySeat(s.cards[0].seat)
}

// update shares a tick's input out among the people, and lets each work the menu in turn.
func (s *Screen) update(in *input.Tick) {
	m := s.menu
	if s.pads != s.padsNow() {
		s.Shell.Refresh()
	}
	s.Shell.InvalidateIf(s.toldTicks == 1)
	s.toldTicks = max(s.toldTicks-1, 0)
	s.shareInput(in)

	for seat := range s.hands {
		own := &s.hands[seat]
		if !s.Seats.Choosing(seat) {
			own.joining = max(own.joining-1, 0)
		}
		own.in.Sum()
		own.in.Steer(s.Shell.Steers(m))

		// The list of names takes its device's input away, so its use shows only in the device that was used last.
		if s.Seats.Choosing(seat) && s.Seats.SeatOf(s.Seats.LastUsed()) == seat {
			own.usedAt = m.Age
		}
	}

	for seat := range s.hands {
		own := &s.hands[seat]
		if !own.in.Touched() || !s.cursorSeats().Has(seat) || s.Shell.TopMenu() != m {
			continue
		}
		m.Switch(seat)
		own.usedAt = m.Age
		own.used = own.used || own.in.All.Pressed != 0
		s.work(&own.in)
		s.Shell.Refresh() // The next person must not work an outdated page.
	}
}

// shareInput copies each device's buttons to the hand that it belongs to. The mouse belongs to whoever acted last.
func (s *Screen) shareInput(in *input.Tick) {
	for seat := range s.hands {
		s.hands[seat].in.Devices = input.Devices{}
	}
	s.hands[s.menu.Hand].in.Pointer = in.Pointer

	for slot := range in.Slots {
		pad := in.Slots[slot].Pad
		if pad == (logic.Pad{}) {
			continue
		}
		seat := s.ownerOf(slot)
		if seat < 0 {
			s.takeOnlookersPress(slot, pad.Pressed)
			continue
		}

		if slot < input.SharedKeys && pad.Pressed != 0 {
			s.keysSeat = seat
			s.hands[seat].usedKeys = true
			// On a half of the keyboard the hard drop confirms, unless its key also moves the cursor.
			if pad.Pressed.Has(logic.HardDrop) && !pad.Pressed.Has(logic.Directions) {
				pad.Pressed |= logic.Confirm
			}
		}
		s.hands[seat].in.Slots[slot].Pad = pad
	}
}

// ownerOf returns the seat whose cursor a device moves, or -1 for a pad that has no card.
func (s *Screen) ownerOf(slot int) int {
	if slot == input.SharedKeys && s.plays(s.keysSeat) {
		return s.keysSeat
	}
	sharing := s.sharing()
	for i, c := range s.cards {
		if c.isPerson() && s.Seats.GripSlot(sharing.Grips[i]) == slot && s.people().Count() > 1 {
			return c.seat
		}
	}
	switch seat := s.Seats.SeatOf(slot); {
	case s.plays(seat):
		return seat
	case slot < input.FirstPad, s.people() == 0:
		return s.menu.Hand
	}
	return -1
}

// takeOnlookersPress lets a pad without a card join. Its Back button closes the screen only if that pad opened it.
func (s *Screen) takeOnlookersPress(slot int, pressed logic.Buttons) {
	seat := s.Seats.SeatOf(slot)
	switch {
	case pressed == 0 || seat < 0 || s.Shell.TopMenu() != s.menu:
	case pressed.Has(logic.Back):
		s.Shell.Blip(logic.EventCancel)
		if slot == s.openedBy && s.stillChoosing() == 0 {
			s.menu.GoBack()
		}
	default:
		s.join(seat)
		s.Shell.Refresh()
	}
}

// work carries out the input of the person whose cursor is the menu's.
func (s *Screen) work(in *input.Tick) {
	m := s.menu
	switch {
	case in.Pressed(logic.Extra):
		s.Shell.Blip(logic.EventAccept)
		s.OpenRules()
	case in.Pressed(logic.Previous) && s.plays(m.Hand):
		s.Shell.Blip(logic.EventAccept)
		wardrobe.Open(s.Seats.Roster, s.Seats.Roster.PersonAt(m.Hand))
	case in.Pressed(logic.Next) && len(s.cards) < logic.MaxSeats:
		s.Shell.Blip(logic.EventAccept)
		s.quickCPU()
	case isPadsBack(in) && !m.Opened:
		s.pressBack()
	case in.Start && !m.Items[view.StartItem].Starts:
		// The match cannot start, and the button that mends that has taken the place of Start.
		s.Shell.Blip(logic.EventCancel)
		m.MoveCursor(m.Hand, view.StartItem)
	case in.Start:
		s.takeHovered(m.Hand)
		m.Handle(in)
	default:
		s.moveOrChoose(in)
	}
}

// moveOrChoose lets the menu handle a tick's input, and keeps a cursor that goes up or down to what is its player's own.
func (s *Screen) moveOrChoose(in *input.Tick) {
	m := s.menu
	from := m.Cursor
	m.Handle(in)

	switch {
	case in.DY != 0 && m.Cursor != from:
		m.MoveCursor(m.Hand, s.ownItem(from, m.Cursor))
		s.pointedAt = view.StartItem
	case in.DX != 0:
		s.pointedAt = view.StartItem
	case in.Pointer.Moved && m.Items[m.Cursor].Box.Under(in.Pointer):
		s.pointedAt = m.Cursor
	}
}

// band is one of the three parts of the page, from top to bottom.
type band uint8

const (
	headerBand band = iota
	castBand
	cardsBand
)

func bandOf(item int) band {
	switch {
	case item < view.FirstCastItem:
		return headerBand
	case item < view.FirstCardItem:
		return castBand
	}
	return cardsBand
}

// ownItem returns where a cursor ends that has moved from one item to another. One that enters another band of the page
// goes to Start, to its own character or to its own card.
func (s *Screen) ownItem(from, to int) int {
	own := s.cardAt(s.menu.Hand)
	switch {
	case bandOf(to) == bandOf(from):
		return to
	case bandOf(to) == headerBand:
		return view.StartItem
	case bandOf(to) == castBand:
		return view.CastItem(s.characterOf(s.cards[own]))
	case bandOf(from) == castBand:
		return view.CardItem(own, view.NamePart)
	}
	return view.CardItem(own, view.DialPart)
}

// hovered returns the character whose tile a seat's cursor is on, if it is on one.
func (s *Screen) hovered(seat int) (character logic.Character, hovers bool) {
	if !s.cursorSeats().Has(seat) {
		return logic.AnyCharacter, false
	}
	item, _ := s.menu.CursorOf(seat)
	return view.CastAt(item)
}

// takeHovered gives a seat the character that its token rests on, which its card has been showing.
func (s *Screen) takeHovered(seat int) {
	if character, hovers := s.hovered(seat); hovers {
		s.setCharacter(s.cardAt(seat), character)
		s.menu.MoveCursor(seat, view.StartItem)
	}
}

// askName opens the list of names for a card's person, on the device that has chosen it.
func (s *Screen) askName(seat int) {
	slot := s.Seats.LastUsed()
	if s.hands[s.menu.Hand].in.Pointer.Clicked {
		slot = input.SharedKeys
	}
	s.Seats.AskName(seat, slot)
}
