package menu

import (
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/text"
)

// Item is one line of a menu.
type Item struct {
	Label, Value      string
	Detail            string // under a dial
	Note              string // shown while the cursor is on it
	Meter             bool   // the value is also a bar, Percent long
	Percent           int32
	Warning, Disabled bool
	Starts            bool // it starts play, as a main pill, a tile and a pillar do without saying so

	// An item with a look stands where its box says. The others are the rows of a panel.
	Look    Look
	Box     Box
	Picture int32 // what the look shows: a tile's number, or a character

	Choose, Extra func()
	Change        func(step int)
}

// Look is how an item is drawn.
type Look uint8

// The looks.
const (
	Row  Look = iota
	Line      // a row, but on a card
	Pill
	MainPill
	Picker // its label stands over its value
	Portrait
	Tile
	Pillar  // a character stands on it
	NameTag // heads a card
	Badge   // a number, and Picture stars
	Swatch  // a piece of the colour Picture
	Sample  // a piece of Blocks, of the kind Picture
	Dial    // five steps, of which Picture is one
)

// Place gives the item a look and a place of its own.
func (i *Item) Place(look Look, x, y, w, h int32) *Item {
	i.Look, i.Box = look, Box{x, y, w, h}
	return i
}

// Then adds to what a change does.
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

func (i *Item) starts() bool {
	looksIt := i.Look == MainPill || i.Look == Tile || i.Look == Pillar
	return i.Choose != nil && (i.Starts || looksIt)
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

// click works the item, which stands in the box. Each half of a value is its arrow.
func (i *Item) click(box Box, p input.Pointer) Result {
	value := i.ValueBox(box)
	onArrow := i.Adjustable() && value.Under(p)
	if i.Look == NameTag && max(p.X-box.X, box.X+box.W-p.X) < box.W*3/4 {
		onArrow = false // the name between the arrows opens a list
	}
	switch {
	case i.Disabled:
		return Result{Action: Refused}
	case onArrow && p.X < value.X+value.W/2:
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

// Add appends an item. The pointer is good until the next one is added.
func (m *Menu) Add(item Item) *Item {
	m.Items = append(m.Items, item)
	return &m.Items[len(m.Items)-1]
}

// Button adds an item that does something.
func (m *Menu) Button(label *text.Phrase, choose func()) *Item {
	return m.Add(Item{Label: label.In(m.language), Choose: choose})
}

// Toggle adds a switch.
func (m *Menu) Toggle(label *text.Phrase, on *bool) *Item {
	value := text.Off
	if *on {
		value = text.On
	}
	return m.Add(Item{Label: label.In(m.language), Value: value.In(m.language), Change: func(int) { *on = !*on }})
}

// Slider adds a level from 0 to 100, and calls moved after each step.
func (m *Menu) Slider(label *text.Phrase, level *int32, moved func()) {
	m.Add(Item{Label: label.In(m.language), Value: text.Number(*level), Meter: true, Percent: *level, Change: func(step int) {
		*level = min(max(*level+5*int32(step), 0), 100)
		moved()
	}})
}

// Pager adds a step through pages, which are shown from 1.
func (m *Menu) Pager(label *text.Phrase, page, pages int, turnTo func(page int)) *Item {
	value := text.Number(page+1) + " / " + text.Number(pages)
	return m.Add(Item{Label: label.In(m.language), Value: value, Change: func(step int) { turnTo(logic.Wrap(page+step, pages)) }})
}

// Choice adds a step round a list of options.
func Choice[T comparable](m *Menu, label string, value *T, options []T, name func(T) string) *Item {
	return m.Add(Item{Label: label, Value: name(*value), Change: func(step int) {
		*value = options[logic.Wrap(slices.Index(options, *value)+step, len(options))]
	}})
}

// Named adds a step round the numbers that have a name.
func Named[T ~uint8](m *Menu, label *text.Phrase, value *T, names ...*text.Phrase) *Item {
	return Choice(m, label.In(m.language), value, Span(0, T(len(names)-1)), func(v T) string { return names[v].In(m.language) })
}

// Number adds a step round a list in which 0, if it is there, has a name.
func (m *Menu) Number(label string, value *int32, options []int32, zero *text.Phrase) *Item {
	item := Choice(m, label, value, options, text.Number)
	if *value == 0 {
		item.Value = zero.In(m.language)
	}
	return item
}

// Span lists the values from low to high.
func Span[T ~uint8 | ~int32](low, high T) (values []T) {
	for v := low; v <= high; v++ {
		values = append(values, v)
	}
	return values
}
