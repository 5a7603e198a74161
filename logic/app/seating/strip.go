package seating

import (
	"unicode"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// nameButton reopens a pad's name bubble on a page that has the strip.
const nameButton = logic.Previous

// These are the measures of the strip, which has a chip for each pad and one that invites another.
const (
	screenWidth   = 1280
	stripPadding  = 10
	chipGap       = 6
	chipEnds      = 54 // what a chip needs besides its name: its number and its margins
	chipMinWidth  = 134
	joinIconWidth = 60
	letterWidth   = 14 // about the width of a Latin letter; a capital or a kana is half as wide again
)

// AddStrip lists the pads that have joined in a box of a page. Whoever opens a mode for one from such a page plays it.
func (s *Seats) AddStrip(m *shell.MenuScene, box menu.Box) {
	m.PadStrip = box
	if s.OnPad() {
		m.Actions = append(m.Actions, shell.Action{Label: text.MyName, Buttons: nameButton})
	}
}

// stripBox returns where the menu on top has the strip, or zero if it has none.
func (s *Seats) stripBox() menu.Box {
	if m := s.Shell.TopMenu(); m != nil {
		return m.PadStrip
	}
	return menu.Box{}
}

// workStrip opens the bubble that a press or a click on the strip asks for, and notes who is choosing a mode.
func (s *Seats) workStrip() {
	if s.stripBox() == (menu.Box{}) {
		return
	}
	if s.in.Pointer.Clicked {
		s.Roster.openAs(0)
		s.clickStrip()
	}

	for slot := range s.in.Slots {
		pressed := s.in.Slots[slot].Pad.Pressed
		seat := 0
		if slot >= input.FirstPad {
			seat = s.SeatOf(slot)
		}
		switch {
		case pressed.Has(nameButton) && !pressed.Has(choosingButtons) && seat >= 0:
			s.Shell.Blip(logic.EventAccept)
			s.AskName(seat, slot)
			s.in.Slots[slot].Pad = logic.Pad{}
		case pressed.Has(choosingButtons) && seat >= 0:
			s.Roster.openAs(seat)
		}
	}
}

// clickStrip opens the bubble of the chip that has been clicked, if any has.
func (s *Seats) clickStrip() {
	s.layOutStrip()
	for _, chip := range s.shown.Chips {
		if chip.Box.Under(s.in.Pointer) {
			s.Shell.Blip(logic.EventAccept)
			s.AskName(chip.Seat, input.SharedKeys)
			s.in.Pointer.Clicked = false
		}
	}
}

// layOutStrip fills in the strip of the menu on top. It keeps to the edge of the screen that its box is nearer to,
// and its chips narrow if they have to.
func (s *Seats) layOutStrip() {
	shown := &s.shown
	shown.Chips = shown.Chips[:0]
	shown.Strip = menu.Box{}
	shown.Join = view.Chip{}
	room := s.stripBox()
	if room == (menu.Box{}) {
		return
	}

	for seat := range SofaSeats {
		if hold := &s.sofa.holds[seat]; hold.pad != 0 || hold.isLost() {
			chip := view.Chip{Seat: seat, Name: s.Name(seat), Lost: hold.pad == 0}
			if hold.unnamed {
				chip.Name = "?"
			}
			shown.Chips = append(shown.Chips, chip)
		}
	}
	if len(shown.Chips) == 0 {
		shown.Join.Name = s.Shell.Say(text.PressToJoin)
	} else if len(shown.Chips) < SofaSeats {
		shown.Join.Name = s.Shell.Say(text.JoinChip)
	}

	// The chips first give up their spare room, and then the longest names are cut short.
	limits := chipLimits{least: chipMinWidth, most: room.W}
	if s.placeChips(room, limits) > room.W {
		limits.least = 0
	}
	for limits.most > chipGap && s.placeChips(room, limits) > room.W {
		limits.most -= chipGap
	}
	shown.Strip = menu.Box{X: room.X, Y: room.Y, W: s.placeChips(room, limits), H: room.H}
	if room.X > screenWidth-room.X-room.W {
		shown.Strip.X += room.W - shown.Strip.W
		s.placeChips(shown.Strip, limits)
	}
}

// chipLimits is how narrow and how wide a chip may be.
type chipLimits struct{ least, most int32 }

// placeChips stands the chips in a row from the left of a box. It returns the strip's width.
func (s *Seats) placeChips(box menu.Box, limits chipLimits) int32 {
	next := menu.Box{X: box.X + stripPadding, Y: box.Y + stripPadding, H: box.H - 2*stripPadding}
	place := func(chip *view.Chip) {
		next.W = min(max(chipWidth(chip.Name), limits.least), limits.most)
		chip.Box = next
		next.X += next.W + chipGap
	}
	for i := range s.shown.Chips {
		place(&s.shown.Chips[i])
	}
	if s.shown.Join.Name != "" {
		place(&s.shown.Join)
		if limits.least == 0 {
			// In a crowded strip, the invitation is only a picture.
			s.shown.Join.Box.W = joinIconWidth
			next.X = s.shown.Join.Box.X + joinIconWidth + chipGap
		}
	}
	return next.X - chipGap + stripPadding - box.X
}

// chipWidth estimates how wide a chip has to be for a name.
func chipWidth(name string) int32 {
	width := int32(chipEnds)
	for _, letter := range name {
		width += letterWidth
		if unicode.IsUpper(letter) || letter > unicode.MaxLatin1 {
			width += letterWidth / 2
		}
	}
	return width
}
