package view

import (
	"rensa/logic"
	"rensa/logic/menu"
)

// SpellerColumns is how many letters stand in a row of a bubble's grid.
const SpellerColumns = 10

// These are the heights of a bubble's parts, and the margin round its rows.
const (
	BubbleHeading = 50
	BubbleFooter  = 44
	bubbleRow     = 42
	bubbleLetter  = 30
	bubbleMargin  = 10
)

// Sofa is the pads that have joined, and whose they are.
type Sofa struct {
	Strip   menu.Box // the bar behind the chips; zero on a page without the strip
	Chips   []Chip
	Join    Chip // invites another pad; it has no name when the sofa is full
	Bubbles []Bubble
}

// Chip is one pad in the strip.
type Chip struct {
	Box  menu.Box
	Seat int // counted from 0; the sofa has more seats than a match
	Name string
	Lost bool // the pad is unplugged
}

// Bubble is a small panel over the screen, in which one person picks their name from rows, or spells it from letters.
type Bubble struct {
	Box   menu.Box
	Seat  int
	Badge int // the number and the colour of its heading, counted from 0
	Title string

	Rows         []BubbleRow // those that are in view
	Above, Below int         // how many more rows the list has beyond them

	Letters []string // the grid, in place of rows
	Keys    []string // the row below the letters

	Cursor  int // an index into Rows, or into Letters followed by Keys
	Prompts []menu.Prompt
}

// BubbleRow is one choice in a bubble.
type BubbleRow struct {
	Label     string
	Character logic.Character // the face beside a person's name; AnyCharacter for none
	Outfit    logic.Outfit
}

// Height is how tall the bubble has to be.
func (b *Bubble) Height() int32 {
	content := len(b.Rows) * bubbleRow
	if len(b.Letters) > 0 {
		content = len(b.Letters)/SpellerColumns*bubbleLetter + bubbleRow
	}
	return BubbleHeading + bubbleMargin + int32(content) + BubbleFooter
}

// content returns the top left corner and the width of the part under the heading.
func (b *Bubble) content() (x, y, width int32) {
	return b.Box.X + bubbleMargin, b.Box.Y + BubbleHeading + bubbleMargin, b.Box.W - 2*bubbleMargin
}

// RowBox returns where one of the rows stands.
func (b *Bubble) RowBox(row int) menu.Box {
	x, y, width := b.content()
	return menu.Box{X: x, Y: y + int32(row)*bubbleRow, W: width, H: bubbleRow}
}

// LetterBox returns where one of the letters stands.
func (b *Bubble) LetterBox(letter int) menu.Box {
	x, y, width := b.content()
	width /= SpellerColumns
	column := int32(letter % SpellerColumns)
	row := int32(letter / SpellerColumns)
	return menu.Box{X: x + column*width, Y: y + row*bubbleLetter, W: width, H: bubbleLetter}
}

// KeyBox returns where one of the keys below the letters stands.
func (b *Bubble) KeyBox(key int) menu.Box {
	x, _, width := b.content()
	width /= int32(len(b.Keys))
	return menu.Box{X: x + int32(key)*width, Y: b.LetterBox(len(b.Letters)).Y, W: width, H: bubbleRow}
}
