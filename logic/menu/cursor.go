package menu

import (
	"math"

	"rensa/logic"
)

// detour remembers that a cursor had to leave an item that became locked.
type detour struct {
	taken    bool
	from, to int
}

// CursorOf returns a seat's cursor in a twin menu.
func (m *Menu) CursorOf(seat int) int {
	if seat == m.Hand {
		return m.Cursor
	}
	return m.Other
}

// Switch makes a seat's cursor the one that Update moves.
func (m *Menu) Switch(seat int) {
	if seat == m.Hand {
		return
	}
	m.Hand = seat
	m.Cursor, m.Other = m.Other, m.Cursor
	m.cursorDetour, m.otherDetour = m.otherDetour, m.cursorDetour
}

// settle returns where a cursor stands on a page that was just built. It steps off an
// item that is locked. It goes back once that is open again, unless it was used meanwhile.
func (m *Menu) settle(cursor int, d *detour) int {
	if d.taken && cursor == d.to {
		cursor = d.from
	}
	*d = detour{}
	cursor = max(min(cursor, len(m.Items)-1), 0)
	if m.Items[cursor].Selectable() {
		return cursor
	}
	*d = detour{taken: true, from: cursor, to: m.closestTo(cursor)}
	return d.to
}

// closestTo returns the selectable item that is closest to one, or else that one.
// Of two that are equally close, it takes the later.
func (m *Menu) closestTo(item int) int {
	best := item
	least := int32(math.MaxInt32)
	for i := range m.Items {
		gap := m.gap(item, i)
		if gap <= least && m.Items[i].Selectable() {
			best = i
			least = gap
		}
	}
	return best
}

// gap measures how far apart two items are: in rows, or between their middles if they have places of their own.
func (m *Menu) gap(a, b int) int32 {
	if !m.Shape.Free() {
		return int32(max(a-b, b-a))
	}
	one, other := m.Items[a].Box, m.Items[b].Box
	across := (one.X + one.W/2) - (other.X + other.W/2)
	down := (one.Y + one.H/2) - (other.Y + other.H/2)
	return across*across + down*down
}

// moveDown moves the cursor down, or with -1 up.
func (m *Menu) moveDown(step int) {
	switch {
	case m.Shape.Free():
		m.Cursor = m.neighbour(0, int32(step))
	case m.Cursor < m.Letters:
		below := m.Cursor + step*gridColumns
		m.Cursor = logic.Wrap(min(max(below, -1), m.Letters), len(m.Items))
	default:
		m.Cursor = m.nextRow(step)
	}
}

// moveRight moves the cursor right, or with -1 left. A list of rows has nothing that way.
func (m *Menu) moveRight(step int) {
	switch {
	case m.Shape.Free():
		m.Cursor = m.neighbour(int32(step), 0)
	case m.Cursor < m.Letters:
		rowStart := m.Cursor - m.Cursor%gridColumns
		m.Cursor = rowStart + logic.Wrap(m.Cursor+step, gridColumns)
	}
}

// nextRow returns the next selectable row, going round at either end.
func (m *Menu) nextRow(step int) int {
	row := logic.Wrap(m.Cursor+step, len(m.Items))
	for row != m.Cursor && !m.Items[row].Selectable() {
		row = logic.Wrap(row+step, len(m.Items))
	}
	return row
}

// roll moves the cursor by a number of items, as the mouse wheel does. It stops at either end.
func (m *Menu) roll(by int) {
	step := 1
	if by < 0 {
		step = -1
	}
	target := min(max(m.Cursor+by, 0), len(m.Items)-1)
	for i := target; i >= 0 && i < len(m.Items); i += step {
		if m.Items[i].Selectable() {
			m.Cursor = i
			return
		}
	}
	m.Cursor = m.closestTo(target)
}

// neighbour returns the next item in a direction. From the edge, that is the one at the other edge.
func (m *Menu) neighbour(dx, dy int32) int {
	at := m.nearest(m.Cursor, dx, dy)
	if at != m.Cursor {
		return at
	}
	for next := m.nearest(at, -dx, -dy); next != at; next = m.nearest(at, -dx, -dy) {
		at = next
	}
	return at
}

// nearest returns the selectable item that lies nearest to one in a direction, or else that one.
func (m *Menu) nearest(item int, dx, dy int32) int {
	best := item
	least := int32(math.MaxInt32)
	for i := range m.Items {
		cost, thatWay := distance(m.Items[item].Box, m.Items[i].Box, dx, dy)
		if thatWay && cost < least && m.Items[i].Selectable() {
			best = i
			least = cost
		}
	}
	return best
}

// distance says how far a cursor would jump from one box to another, and whether that
// lies in the direction at all. Left and right reach only what is in line.
func distance(from, to Box, dx, dy int32) (cost int32, thatWay bool) {
	right := to.X - (from.X + from.W)
	left := from.X - (to.X + to.W)
	below := to.Y - (from.Y + from.H)
	above := from.Y - (to.Y + to.H)

	var ahead int32
	switch {
	case dy > 0:
		ahead = below
	case dy < 0:
		ahead = above
	case dx > 0:
		ahead = right
	default:
		ahead = left
	}
	aside := max(below, above)
	offset := to.Y - from.Y
	if dy != 0 {
		aside = max(left, right)
		offset = (to.X + to.W/2) - (from.X + from.W/2)
	}
	// What is in line comes first, then what is near, then what is level.
	cost = 400*max(aside, 0) + 20*ahead + max(offset, -offset)
	return cost, ahead >= 0 && (dy != 0 || aside < 0)
}
