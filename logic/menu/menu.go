// Package menu is the one widget: a page of items with a cursor. It knows no screen
// and no game, and answers input with what happened.
//
// It keeps three rules for every screen. Confirm never changes a value: only left,
// right and a click do. A pad's Start button starts, wherever the cursor is. The cursor
// is never on an item that is locked.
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

	// A Twin menu has a cursor for each seat. Cursor is that of Hand, which was used last.
	Twin        bool
	Hand, Other int

	language     text.Language
	scroll, rows int // the first row in view, and how many are

	cursorDetour, otherDetour detour
}

// Action is what the user did to a menu.
type Action uint8

// The actions.
const (
	Nothing Action = iota
	Back
	Refused // the item is disabled
	Chosen
	Changed
)

// Result is what a tick's input came to.
type Result struct {
	Moved  bool // the cursor went to another item first
	Action Action
	Do     func() // carries out what was Chosen or Changed
}

// Build replaces the page with whatever fill adds, which is at least one item.
func (m *Menu) Build(language text.Language, fill func()) {
	m.language = language
	m.Page = Page{}
	fill()
	filledFor := m.Cursor
	m.Cursor = m.settle(m.Cursor, &m.cursorDetour)
	m.Other = m.settle(m.Other, &m.otherDetour)
	// A page may show something of the item under the cursor, so it must know where that ended up.
	if m.Cursor != filledFor {
		m.Page = Page{}
		fill()
	}
	m.layOut()
}

// Remark is the line under the items.
func (m *Menu) Remark() string { return cmp.Or(m.Items[m.Cursor].Note, m.Note) }

// CanConfirm reports whether Confirm does anything where the cursor is.
func (m *Menu) CanConfirm() bool { return m.Items[m.Cursor].Choose != nil || m.hasStart() }

// hasStart reports whether the page's home is an item that starts something.
func (m *Menu) hasStart() bool { return m.Items[m.Home].starts() }

// Update moves the cursor. All else is left to the caller.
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
		m.roll(-int(in.Pointer.Wheel))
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

// confirm chooses the item under the cursor. A value is taken as it stands, and the
// cursor goes on to the item that starts, if the page has one.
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

// start chooses the item that starts. On a page without one it confirms.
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
