package seating

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// These place the bubbles. Each stands in its seat's column, and those of the further seats stand above the first four.
const (
	bubbleWidth  = 300
	bubbleGap    = 12
	bubbleMargin = 22  // from the screen's left edge to the first column
	bubbleFloor  = 606 // the lower edge of the lowest bubbles, which is above the prompts and the title's strip
	bubbleRows   = 4   // the most rows of a list that are in view
)

// Sofa returns the strip and the bubbles that are shown over the menu on top.
func (s *Seats) Sofa() *view.Sofa {
	s.layOutStrip()
	s.shown.Bubbles = s.shown.Bubbles[:0]
	for seat := range SofaSeats {
		if s.Choosing(seat) && s.canAsk(seat) {
			shown := s.sofa.holds[seat].bubble.shown
			shown.Box = s.bubbleBox(seat)
			shown.Badge = s.badgeOf(seat)
			s.shown.Bubbles = append(s.shown.Bubbles, shown)
		}
	}
	return &s.shown
}

// badgeOf returns the number and colour that a seat's bubble wears, from 0. On the versus set-up they are its card's.
func (s *Seats) badgeOf(seat int) int {
	if lineup := view.LineupOf(s.Shell.Menu()); lineup != nil {
		for index := range lineup.Count {
			if lineup.Cards[index].Seat == seat {
				return index
			}
		}
	}
	return seat
}

// bubbleBox returns where a seat's bubble stands. On the versus set-up it covers the seat's card.
func (s *Seats) bubbleBox(seat int) menu.Box {
	height := s.sofa.holds[seat].bubble.shown.Height()
	column := seat % logic.MaxSeats
	centre := bubbleMargin + int32(column)*(bubbleWidth+bubbleGap) + bubbleWidth/2
	floor := int32(bubbleFloor)
	if seat != column && s.Choosing(column) {
		floor = s.bubbleBox(column).Y - bubbleGap
	}
	if lineup := view.LineupOf(s.Shell.Menu()); lineup != nil {
		floor = lineup.Cards[0].Box.Y - bubbleGap
		if card, found := lineup.CardOf(seat); found {
			centre = card.X + card.W/2
			floor = card.Y + card.H
			height = max(height, card.H+bubbleGap)
		}
	}

	return menu.Box{X: centre - bubbleWidth/2, Y: max(floor-height, bubbleGap), W: bubbleWidth, H: height}
}

// rowUnder returns which of the rows in view of a seat's bubble the pointer is on, or -1.
func (s *Seats) rowUnder(seat int, pointer input.Pointer) int {
	shown := s.sofa.holds[seat].bubble.shown
	shown.Box = s.bubbleBox(seat)
	for row := range shown.Rows {
		if shown.RowBox(row).Under(pointer) {
			return row
		}
	}
	return -1
}

// showBubble puts a seat's bubble into words.
func (s *Seats) showBubble(seat int) {
	b := &s.sofa.holds[seat].bubble
	if b.speller.open {
		b.shown = s.shownSpeller(b)
	} else {
		b.shown = s.shownList(b, s.choices(seat), s.sofa.holds[seat].unnamed)
	}
	b.shown.Seat = seat
}

// shownList scrolls a bubble's list to its cursor, and returns the rows that are in view. Only a pad that is still
// unnamed is asked whether it is a lost one.
func (s *Seats) shownList(b *bubble, rows []choice, unnamed bool) view.Bubble {
	cursor := max(slices.Index(rows, b.cursor), 0)
	inView := min(len(rows), bubbleRows)
	// The rows next to the cursor stay in view too, so that it can be seen what comes next.
	// The mouse scrolls only with its wheel, as the rows would otherwise slide from under it.
	margin := 1
	if b.pointed {
		margin = 0
	}
	b.scroll = min(max(b.scroll, cursor+margin+1-inView), cursor-margin, len(rows)-inView)
	b.scroll = max(b.scroll, 0)

	shown := view.Bubble{
		Title:  s.Shell.Say(text.WhoAreYou),
		Cursor: cursor - b.scroll,
		Above:  b.scroll,
		Below:  len(rows) - inView - b.scroll,
		Prompts: []menu.Prompt{
			s.promptOn(b.slot, shell.Action{Label: text.Confirm, Buttons: logic.Confirm}),
			s.promptOn(b.slot, shell.Action{Label: text.Back, Buttons: logic.Back}),
		},
	}
	if unnamed && rows[0].kind == lostHolder {
		shown.Title = s.Shell.Say(text.WhosePad)
	}
	for _, row := range rows[b.scroll : b.scroll+inView] {
		shown.Rows = append(shown.Rows, s.shownRow(row))
	}
	return shown
}

// shownRow returns a row's label, with the face of whoever it stands for.
func (s *Seats) shownRow(row choice) view.BubbleRow {
	r := s.Roster
	switch row.kind {
	case lostHolder:
		return r.rowWithFace(s.holderName(row.seat), r.PersonAt(row.seat))
	case savedPerson:
		return r.rowWithFace(r.NameOf(row.person), r.SideOf(row.person))
	case guest:
		return view.BubbleRow{Label: s.Shell.Say(text.Guest)}
	case newName:
		return view.BubbleRow{Label: s.Shell.Say(text.NewName)}
	default:
		return view.BubbleRow{Label: s.Shell.Say(text.LeaveSofa)}
	}
}

// shownSpeller returns a bubble's grid of letters, under the name so far.
func (s *Seats) shownSpeller(b *bubble) view.Bubble {
	p := &b.speller
	nextAlphabet := alphabets[(p.alphabet+1)%len(alphabets)][0]
	shown := view.Bubble{
		Title:  string(p.name) + menu.Caret,
		Keys:   []string{nextAlphabet, s.Shell.Say(text.EraseLetter), s.Shell.Say(text.NameDone)},
		Cursor: p.row*view.SpellerColumns + p.column,
		Prompts: []menu.Prompt{
			s.promptOn(b.slot, shell.Action{Label: text.EraseLetter, Buttons: logic.Back}),
			s.promptOn(b.slot, shell.Action{Label: text.NameDone, Buttons: logic.Pause}),
		},
	}
	for _, letter := range p.letters() {
		shown.Letters = append(shown.Letters, string(letter))
	}
	if p.onKeys() {
		shown.Cursor = len(shown.Letters) + p.key()
	}
	return shown
}
