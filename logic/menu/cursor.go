package menu

import (
	"math"

	"rensa/logic"
)

// detour remembers that a cursor had to leave an item that became disabled.
type detour struct {
	taken    bool
	from, to int // the item that it left, and the item that it went to
}

// parkedCursor is the cursor of a seat while another seat works the menu.
type parkedCursor struct {
	item   int
	opened bool
	detour detour
}

// CursorOf returns a seat's cursor in a menu that has one for each seat, and whether it has opened the value there.
func (m *Menu) CursorOf(seat int) (item int, opened bool) {
	if seat == m.Hand {
		return m.Cursor, m.Opened
	}
	return m.parked[seat].item, m.parked[seat].opened
}

// MoveCursor puts a seat's cursor on an item.
func (m *Menu) MoveCursor(seat, item int) {
	hand := m.Hand
	m.Switch(seat)
	m.Cursor = item
	m.Opened = false
	m.cursorDetour = detour{}
	m.Switch(hand)
}

// Switch makes a seat's cursor the one that Update moves.
func (m *Menu) Switch(seat int) {
	m.parked[m.Hand] = parkedCursor{item: m.Cursor, opened: m.Opened, detour: m.cursorDetour}
	m.Hand = seat
	m.Cursor = m.parked[seat].item
	m.Opened = m.parked[seat].opened
	m.cursorDetour = m.parked[seat].detour
}

// settleCursors settles every cursor of a page that was just built, and reports whether any has moved.
func (m *Menu) settleCursors() (moved bool) {
	hand := m.Hand
	for seat := range m.parked {
		if seat != hand && m.Shape != Seating {
			continue
		}
		m.Switch(seat)
		from := m.Cursor
		m.Cursor = m.settle(from, &m.cursorDetour)
		if m.Cursor != from {
			m.Opened = false
			moved = true
		}
	}
	m.Switch(hand)
	return moved
}

// settle returns where a cursor stands on a page that was just built. The cursor steps off a
// disabled item. It goes back once that item is enabled again, unless the user has acted meanwhile.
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

// closestTo returns the selectable item that is closest to the given one. If no item is
// selectable, it returns the given one. Of two that are equally close, it takes the later.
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

// gap measures how far apart two items are. In a list it counts rows. For items with boxes of
// their own, it is the square of the distance between their centres.
func (m *Menu) gap(a, b int) int32 {
	if !m.Shape.Free() {
		return int32(max(a-b, b-a))
	}
	dx := m.Items[a].Box.centreX() - m.Items[b].Box.centreX()
	dy := m.Items[a].Box.centreY() - m.Items[b].Box.centreY()
	return dx*dx + dy*dy
}

// moveDown moves the cursor down if step is 1, and up if it is -1.
func (m *Menu) moveDown(step int) {
	switch {
	case m.Shape.Free():
		m.Cursor = m.neighbour(0, int32(step))
	case m.Cursor < m.Letters:
		// Below the grid of letters comes the first row of the list, and above it the last.
		target := m.Cursor + step*gridColumns
		target = min(max(target, -1), m.Letters)
		m.Cursor = logic.Wrap(target, len(m.Items))
	default:
		m.Cursor = m.nextRow(step)
	}
}

// moveRight moves the cursor right if step is 1, and left if it is -1. In a list of rows it does nothing.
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

// wheel moves the cursor by a number of items, as the mouse wheel does. It stops at either end.
func (m *Menu) wheel(by int) {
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

// neighbour returns the next item in a direction. From the edge of the page, it wraps to the opposite edge.
func (m *Menu) neighbour(dx, dy int32) int {
	at := m.nearest(m.Cursor, dx, dy)
	if at != m.Cursor {
		return at
	}
	for {
		next := m.nearest(at, -dx, -dy)
		if next == at {
			return at
		}
		at = next
	}
}

// nearest returns the selectable item that lies nearest to the given one in a direction.
// If there is none that way, it returns the given one.
func (m *Menu) nearest(item int, dx, dy int32) int {
	best := item
	least := int32(math.MaxInt32)
	for i := range m.Items {
		cost, thatWay := jumpCost(m.Items[item].Box, m.Items[i].Box, dx, dy)
		if thatWay && cost < least && m.Items[i].Selectable() {
			best = i
			least = cost
		}
	}
	return best
}

// jumpCost rates a cursor's jump from one box to another, and says whether the other lies in the
// direction at all. Two boxes are in line if they overlap when seen along the direction. Left
// and right reach only boxes that are in line, while up and down reach any.
func jumpCost(from, to Box, dx, dy int32) (cost int32, thatWay bool) {
	// These are the gaps between the boxes. Each is negative unless the target is wholly on that side.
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
		offset = to.centreX() - from.centreX()
	}

	// Being in line with the direction of the jump counts most, then being near, and then being exactly aligned.
	cost = 400*max(aside, 0) + 20*ahead + max(offset, -offset)
	inLine := aside < 0
	return cost, ahead >= 0 && (dy != 0 || inLine)
}
