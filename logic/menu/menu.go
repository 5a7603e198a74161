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

	// A Twin menu has a cursor for each of two seats, so that two people can choose at once.
	Twin  bool
	Hand  int // the seat that acted last, whose cursor is Cursor
	Other int // the other seat's cursor

	language    text.Language
	scroll      int // the first row in view
	visibleRows int

	cursorDetour, otherDetour detour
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

	filledFor := m.Cursor
	m.Cursor = m.settle(m.Cursor, &m.cursorDetour)
	m.Other = m.settle(m.Other, &m.otherDetour)

	// A page may depend on which item is under the cursor, so it is filled again if the cursor had to move.
	if m.Cursor != filledFor {
		m.Page = Page{}
		fill()
	}
	m.layOut()
}

// Remark is the line under the items: the note of the item under the cursor, or else the page's.
func (m *Menu) Remark() string { return cmp.Or(m.Items[m.Cursor].Note, m.Note) }

// CanConfirm reports whether Confirm does anything where the cursor is.
func (m *Menu) CanConfirm() bool { return m.Items[m.Cursor].Choose != nil || m.hasStart() }

// hasStart reports whether the item that a pad's Start button chooses, Page.Home, is one that starts play.
func (m *Menu) hasStart() bool { return m.Items[m.Home].starts() }

// Update reads one tick's input and moves the cursor. It does not choose or change
// an item itself, but returns that for the caller to do.
func (m *Menu) Update(in *input.Tick) (r Result) {
	from := m.Cursor
	item := &m.Items[from]
	switch {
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
	case in.DX != 0 && item.Adjustable():
		r = item.change(int(in.DX))
	case in.DX != 0:
		m.moveRight(int(in.DX))
	case in.Pointer.Moved:
		r = m.point(in.Pointer)
	}

	r.Moved = m.Cursor != from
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
	if m.hasStart() && m.Items[m.Home].Selectable() {
		m.Cursor = m.Home
	}
	return Result{}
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
		if p.Clicked {
			return item.click(box, p)
		}
	}
	return Result{}
}
