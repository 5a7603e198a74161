// Package menu is the game's only widget: a page of items with a cursor. It knows
// nothing of any particular screen or game, and draws nothing.
//
// A screen describes its [Page] in a function that it passes to [Menu.Build], and builds it again
// after every change. Each tick it calls [Menu.Update], which moves the cursor and returns a
// [Result] for the screen to carry out. Start with those two, and then read builders.go.
//
// Three rules hold on every screen. Confirm never changes a value: only left, right and
// a click do. A pad's Start button starts play, wherever the cursor is. The cursor is
// never on a disabled item.
package menu

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/text"
)

// Menu is a page with a cursor.
type Menu struct {
	Page
	Geometry Geometry
	Cursor   int

	// Opened says that left and right change the value under the cursor. Only the shape Seating needs it, because its
	// values stand side by side, and left and right otherwise move from one to the next. Confirm opens and closes a value.
	Opened bool

	// A menu with the shape Seating has a cursor for each seat, so that several people can choose at once.
	Hand   int                          // the seat that acted last, whose cursor is Cursor
	parked [logic.MaxSeats]parkedCursor // the other seats' cursors

	language     text.Language
	scroll       int // the first row in view
	visibleRows  int
	cursorDetour detour
}

// Action is what the user did to a menu.
type Action uint8

// These are the things that a user can do to a menu.
const (
	Nothing Action = iota
	Back
	Refused // the item is disabled
	Chosen
	Changed
	Toggled // a value was opened or closed
)

// Result says what one tick's input did to a menu.
type Result struct {
	Moved  bool // the cursor went to another item, before any action
	Action Action
	Do     func() // set for Chosen and Changed; the caller runs it
}

// Build replaces the page with whatever fill adds, which is at least one item.
func (m *Menu) Build(language text.Language, fill func()) {
	m.language = language
	m.Page = Page{}
	fill()

	// A page may depend on which items are under the cursors, so it is filled again if one had to move.
	if moved := m.settleCursors(); moved {
		m.Page = Page{}
		fill()
	}
	m.layOut()
}

// Remark is the line under the items: the note of the item under the cursor, or else the page's.
func (m *Menu) Remark() string { return cmp.Or(m.Items[m.Cursor].Note, m.Note) }

// CanConfirm reports whether Confirm does anything where the cursor is.
func (m *Menu) CanConfirm() bool {
	return m.Items[m.Cursor].Choose != nil || m.hasStart() || m.onOpenable()
}

// CanChange reports whether left and right change a value where the cursor is.
func (m *Menu) CanChange() bool {
	return m.Items[m.Cursor].Adjustable() && (m.Opened || !m.onOpenable())
}

// onOpenable reports whether the cursor is on a value that must be opened before it can be changed.
func (m *Menu) onOpenable() bool { return m.Shape == Seating && m.Items[m.Cursor].Adjustable() }

// hasStart reports whether the item that a pad's Start button chooses, Page.Home, is one that starts play.
func (m *Menu) hasStart() bool { return m.Items[m.Home].starts() }

// Update reads one tick's input and moves the cursor. It does not choose or change
// an item itself, but returns that for the caller to do.
func (m *Menu) Update(in *input.Tick) (r Result) {
	from := m.Cursor
	item := &m.Items[from]
	switch {
	case in.Back && m.Opened:
		r = m.toggleOpened()
	case in.Back:
		r.Action = Back
	case in.Start:
		r = m.start()
	case in.Confirm:
		r = m.confirm()
	case in.Pressed(logic.Extra) && item.Extra != nil:
		r = Result{Action: Chosen, Do: item.Extra}
	case in.Pointer.Clicked:
		r = m.point(in.Pointer)
	case in.Pointer.Wheel != 0:
		m.wheel(-int(in.Pointer.Wheel))
	case in.DY != 0:
		m.moveDown(int(in.DY))
	case in.DX != 0 && m.CanChange():
		r = item.change(int(in.DX))
	case in.DX != 0:
		m.moveRight(int(in.DX))
	case in.Pointer.Moved:
		r = m.point(in.Pointer)
	}

	r.Moved = m.Cursor != from
	if r.Moved {
		m.Opened = false
	}
	if r.Moved || r.Action != Nothing {
		m.cursorDetour = detour{}
	}
	return r
}

// confirm chooses the item under the cursor. On an item that only has a value, it leaves
// the value alone and moves the cursor to the item that starts play, if the page has one.
func (m *Menu) confirm() Result {
	item := &m.Items[m.Cursor]
	if item.Choose != nil {
		return item.choose()
	}
	if m.onOpenable() {
		return m.toggleOpened()
	}
	if m.hasStart() && m.Items[m.Home].Selectable() {
		m.Cursor = m.Home
	}
	return Result{}
}

func (m *Menu) toggleOpened() Result {
	m.Opened = !m.Opened
	return Result{Action: Toggled}
}

// start chooses the item that starts play. On a page without one it acts as Confirm.
func (m *Menu) start() Result {
	if !m.hasStart() || m.Items[m.Cursor].starts() {
		return m.confirm()
	}
	home := &m.Items[m.Home]
	if home.Selectable() {
		m.Cursor = m.Home
	}
	return home.choose()
}

// point puts the cursor on the item under the mouse, and carries out a click.
func (m *Menu) point(p input.Pointer) Result {
	for i := range m.Items {
		item := &m.Items[i]
		box, shown := m.ItemBox(i)
		if !shown || !box.Under(p) || item.Inert() {
			continue
		}
		if item.Selectable() {
			m.Cursor = i
		}
		switch {
		case p.Clicked && m.onOpenable():
			return item.change(stepOfClick(box, p))
		case p.Clicked:
			return item.click(box, p)
		}
	}
	return Result{}
}

// stepOfClick is -1 for a click on the left third of a value's box, where its left arrow is, and otherwise 1.
func stepOfClick(box Box, p input.Pointer) int {
	if p.X < box.X+box.W/3 {
		return -1
	}
	return 1
}
