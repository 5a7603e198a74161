package menu

import "rensa/logic/input"

// Item is one entry of a menu: a button, a value to change, or something that is only shown.
type Item struct {
	Label, Value      string
	Detail            string // shown under an item with the look Dial
	Note              string // shown while the cursor is on the item
	Meter             bool   // the value is also drawn as a bar
	Percent           int32  // the length of the bar
	Warning, Disabled bool

	// Starts marks an item that starts play. The looks MainPill and Tile imply it.
	Starts bool

	// An item with the look Row is laid out in the menu's panel. Any other stands where its Box says.
	Look    Look
	Box     Box
	Picture int32 // what the look shows, such as the number of a title screen's tile or a character

	Choose func()         // called for Confirm or a click
	Extra  func()         // called for the button logic.Extra
	Change func(step int) // called with -1 for left and 1 for right
}

// Look is how an item is drawn.
type Look uint8

// These are the ways in which an item can be drawn.
const (
	Row      Look = iota // a row of a panel
	Line                 // a row on a card
	Pill                 // a button with round ends
	MainPill             // a Pill that starts play
	Picker               // a label over a value
	Portrait             // the character that Item.Picture names, between arrows
	Tile                 // a large button with the picture numbered Picture
	NameTag              // the name at the head of a card
	Swatch               // a piece of the colour that Item.Picture names
	Sample               // a piece of Blocks, of the kind that Item.Picture names
	Dial                 // five steps, with the one that Item.Picture names marked
	PageOwn              // drawn with the rest of the page, by whatever draws the page's shape
)

// Place gives the item a look and a box of its own.
func (i *Item) Place(look Look, x, y, w, h int32) *Item {
	i.Look = look
	i.Box = Box{x, y, w, h}
	return i
}

// Then arranges for do to be called after each change of the item's value.
func (i *Item) Then(do func()) *Item {
	change := i.Change
	i.Change = func(step int) {
		change(step)
		do()
	}
	return i
}

// ValueBox is the part of the item's box that has its value and the arrows.
func (i *Item) ValueBox(b Box) Box {
	if i.Look == Picker || i.Look == Portrait || i.Look == NameTag {
		return b
	}
	w := min(b.W*11/20, 300)
	return Box{b.X + b.W - w, b.Y, w, b.H}
}

// Adjustable reports whether left and right change the item.
func (i *Item) Adjustable() bool { return i.Change != nil && !i.Disabled }

// Inert reports whether the item only shows something.
func (i *Item) Inert() bool { return i.Look != Row && i.Choose == nil && i.Change == nil }

// Selectable reports whether a cursor may stand on the item.
func (i *Item) Selectable() bool { return !i.Disabled && !i.Inert() }

// starts reports whether choosing the item starts play.
func (i *Item) starts() bool {
	impliedByLook := i.Look == MainPill || i.Look == Tile
	return i.Choose != nil && (i.Starts || impliedByLook)
}

func (i *Item) choose() Result {
	if i.Disabled {
		return Result{Action: Refused}
	}
	return Result{Action: Chosen, Do: i.Choose}
}

func (i *Item) change(step int) Result {
	return Result{Action: Changed, Do: func() { i.Change(step) }}
}

// click handles a click on the item, which stands in the box. The left half of
// a value counts as its left arrow, and the right half as its right arrow.
func (i *Item) click(box Box, p input.Pointer) Result {
	value := i.ValueBox(box)
	onArrow := i.Adjustable() && value.Under(p)
	inMiddleHalf := max(p.X-box.X, box.X+box.W-p.X) < box.W*3/4
	if i.Look == NameTag && inMiddleHalf {
		// A click on the name itself chooses the item, which opens a list of names.
		onArrow = false
	}

	switch {
	case i.Disabled:
		return Result{Action: Refused}
	case onArrow && p.X < value.centreX():
		return i.change(-1)
	case onArrow:
		return i.change(1)
	case i.Choose != nil:
		return i.choose()
	case i.Change != nil:
		return i.change(1)
	}
	return Result{}
}
