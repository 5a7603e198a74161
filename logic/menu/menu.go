// Package menu is the one widget: a page of items with a cursor. It knows no screen
// and no game, and answers input with what happened.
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
	m.Page, m.language = Page{}, language
	fill()
	m.Cursor = max(min(m.Cursor, len(m.Items)-1), 0)
	m.Other = min(m.Other, len(m.Items)-1)
	m.layOut()
}

// CursorOf returns a seat's cursor in a twin menu.
func (m *Menu) CursorOf(seat int) int { return [...]int{m.Cursor, m.Other}[seat^m.Hand] }

// Switch makes a seat's cursor the one that Update moves.
func (m *Menu) Switch(seat int) {
	m.Hand, m.Cursor, m.Other = seat, m.CursorOf(seat), m.CursorOf(1-seat)
}

// Remark is the line under the items.
func (m *Menu) Remark() string { return cmp.Or(m.Items[m.Cursor].Note, m.Note) }

// Update moves the cursor. All else is left to the caller.
func (m *Menu) Update(in *input.Tick) (r Result) {
	from, dx, p := m.Cursor, int(in.DX), in.Pointer
	switch item := &m.Items[from]; {
	case in.Back:
		r.Action = Back
	case in.Confirm:
		r = item.activate(0)
	case in.Pressed(logic.Extra) && item.Extra != nil:
		r = Result{Action: Chosen, Do: item.Extra}
	case p.Clicked:
		r = m.point(p)
	case p.Wheel != 0:
		m.Cursor = min(max(from-int(p.Wheel), 0), len(m.Items)-1)
	case in.DY != 0 && m.Shape.Free() && m.Shape != Podium:
		m.Cursor = m.neighbour(0, int32(in.DY))
	case in.DY != 0 && from >= m.Letters:
		m.Cursor = logic.Wrap(from+int(in.DY), len(m.Items))
	case in.DY != 0:
		m.Cursor = logic.Wrap(min(max(from+int(in.DY)*gridColumns, -1), m.Letters), len(m.Items))
	case dx != 0 && from < m.Letters:
		m.Cursor = from - from%gridColumns + logic.Wrap(from+dx, gridColumns)
	case dx != 0 && item.Adjustable():
		r = item.activate(dx)
	case dx != 0 && m.Shape.Free():
		m.Cursor = m.neighbour(int32(dx), 0)
	case p.Moved:
		r = m.point(p)
	}
	r.Moved = m.Cursor != from
	return r
}

func (m *Menu) point(p input.Pointer) Result {
	for i := range m.Items {
		box, shown := m.ItemBox(i)
		if !shown || !box.Under(p) || m.Items[i].Inert() {
			continue
		}
		m.Cursor = i
		switch item, value := &m.Items[i], m.Items[i].ValueBox(box); {
		case !p.Clicked:
		case !item.Adjustable() || !value.Under(p) || item.Look == NameTag && max(p.X-box.X, box.X+box.W-p.X) < box.W*3/4:
			return item.activate(0)
		case p.X < value.X+value.W/2:
			return item.activate(-1)
		default:
			return item.activate(1)
		}
	}
	return Result{}
}
