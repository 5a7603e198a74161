package menu

import (
	"slices"

	"rensa/logic"
	"rensa/logic/input"
)

// Where things stand on the screen is decided here, not in drawing, as far as the
// mouse needs to know it.

// Box is a rectangle on the screen.
type Box struct{ X, Y, W, H int32 }

// Under reports whether the pointer is in the box.
func (b Box) Under(p input.Pointer) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

// Shape says where a menu stands and how wide it is.
type Shape uint8

// The shapes.
const (
	Wide   Shape = iota
	Narrow       // fits between two boards
	List         // as wide as reads well
	Aside        // beside a board

	// From here on there is no panel, and each item has its own place.
	UnderLogo
	Parade
	Cards
	Podium
	Sheet // panels
	Talking
)

// Free reports whether the shape's items have places of their own.
func (s Shape) Free() bool { return s >= UnderLogo }

// The measures of a menu's parts.
const (
	TableRowHeight = 32
	MaxRows        = 15 // of items in view
	itemHeight     = 38
	titleHeight    = 34 // the rest of the title stands above the panel
	remarkHeight   = 56
	padding        = 16
	tallest        = 636 // of a panel, between its title and the prompts
	gridColumns    = 10
)

// Geometry is where the parts of a menu stand.
type Geometry struct{ Panel, Title, Body, Table, Items, Remark Box }

// layOut places the parts, and scrolls the cursor into view.
func (m *Menu) layOut() {
	if m.Shape.Free() {
		m.Geometry = Geometry{}
		return
	}
	width := [...]int32{Wide: 760, Narrow: 430, List: 1080, Aside: 600}[m.Shape]
	g, rows := Geometry{}, len(m.Items)-m.Letters
	if m.Title != "" {
		g.Title.H = titleHeight
	}
	if m.Shape == Aside && m.Body != "" {
		g.Body.H = 150
	} else if m.Body != "" {
		g.Body.H = 108
	}
	if m.Table != nil {
		g.Table.H = int32(len(m.Table.Rows))*TableRowHeight + padding
	}
	if m.Note != "" || slices.ContainsFunc(m.Items, func(item Item) bool { return item.Note != "" }) {
		g.Remark.H = remarkHeight
	}

	height := g.Title.H + g.Body.H + g.Table.H + g.Remark.H + 2*padding + int32(m.gridRows())*itemHeight
	m.rows = min(rows, MaxRows, int(tallest-height)/itemHeight)
	g.Items.H, height = int32(m.gridRows()+m.rows)*itemHeight, height+int32(m.rows)*itemHeight
	g.Panel = Box{(logic.ScreenWidth - width) / 2, (logic.ScreenHeight - 12 - height) / 2, width, height}
	if m.Shape == Aside {
		g.Panel.X = 640
	}
	y := g.Panel.Y + padding
	for _, part := range [...]*Box{&g.Title, &g.Body, &g.Table, &g.Items, &g.Remark} {
		part.X, part.Y, part.W = g.Panel.X+padding, y, width-2*padding
		y += part.H
	}
	row := max(m.Cursor-m.Letters, 0)
	m.Geometry, m.scroll = g, min(max(m.scroll, row-m.rows+1), row, rows-m.rows)
}

// ItemBox returns where an item stands, and whether it is scrolled into view.
func (m *Menu) ItemBox(i int) (Box, bool) {
	if m.Shape.Free() {
		return m.Items[i].Box, true
	}
	area := m.Geometry.Items
	if i < m.Letters {
		w := area.W / gridColumns
		return Box{area.X + area.W%gridColumns/2 + int32(i%gridColumns)*w, area.Y + int32(i/gridColumns)*itemHeight, w, itemHeight}, true
	}
	row := i - m.Letters - m.scroll
	return Box{area.X, area.Y + int32(m.gridRows()+row)*itemHeight, area.W, itemHeight}, row >= 0 && row < m.rows
}

// Scrolled returns the items in view as a part of all: from, to and their number.
func (m *Menu) Scrolled() (from, to, total int) {
	total = len(m.Items) - m.Letters
	return m.scroll, min(m.scroll+m.rows, total), total
}

func (m *Menu) gridRows() int { return (m.Letters + gridColumns - 1) / gridColumns }
