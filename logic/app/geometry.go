package app

import "rensa/logic"

// Where things stand on the screen is decided here, not in drawing, as far as the
// mouse needs to know it.

// Box is a rectangle on the screen.
type Box struct{ X, Y, W, H int32 }

// Contains reports whether a point is in the box.
func (b Box) Contains(x, y int32) bool { return x >= b.X && x < b.X+b.W && y >= b.Y && y < b.Y+b.H }

// ValueBox is the part of an item's box that has its value and the arrows.
func (b Box) ValueBox() Box {
	w := b.W * 2 / 5
	return Box{b.X + b.W - w, b.Y, w, b.H}
}

// Fixed places.
var (
	// SoloBoard is the inside of a Puyo board that plays alone.
	SoloBoard = Box{502, 92, 6 * logic.CellSize, 12 * logic.CellSize}
	// Brushes is the editor's palette, a cell for each kind of puyo and one to erase.
	Brushes = Box{420, 230, logic.CellSize, 7 * logic.CellSize}
	// ClearButton empties the editor's field.
	ClearButton = Box{368, 584, 106, itemHeight}
	// Timeline is a replay's bar.
	Timeline = Box{500, 14, 280, 24}
)

// Shape says where a menu stands and how wide it is.
type Shape uint8

// The shapes.
const (
	WideShape   Shape = iota
	NarrowShape       // fits between two boards
	SetupShape        // leaves room for a card on each side
	ListShape         // as wide as reads well
	TitleShape        // under the logo
	LessonShape       // beside a board
)

// Heights of the parts of a menu.
const (
	itemHeight     = 38
	TableRowHeight = 30

	titleHeight  = 62
	remarkHeight = 44
	padding      = 16
	maxItemRows  = 14
	gridColumns  = 10
)

// Geometry is where the parts of a menu stand.
type Geometry struct{ Panel, Title, Body, Table, Items, Remark Box }

func (m *Menu) layOut() Geometry {
	width := [...]int32{660, 356, 600, 900, 340, 560}[m.Shape]
	g := Geometry{Panel: Box{X: pick(m.Shape == LessonShape, 660, (logic.ScreenWidth-width)/2), W: width}}
	remarks := m.Note != ""
	for i := range m.Items {
		remarks = remarks || m.Items[i].Note != ""
	}
	g.Title.H = pick[int32](m.Title != "", titleHeight, 0)
	g.Body.H = pick[int32](m.Body != "", pick[int32](m.Shape == LessonShape, 140, 72), 0)
	if m.Table != nil {
		g.Table.H = int32(len(m.Table.Rows))*TableRowHeight + padding
	}
	g.Items.H = int32(m.gridRows()+min(len(m.Items)-m.Letters, maxItemRows)) * itemHeight
	g.Remark.H = pick[int32](remarks, remarkHeight, 0)

	g.Panel.H = g.Title.H + g.Body.H + g.Table.H + g.Items.H + g.Remark.H + 2*padding
	g.Panel.Y = pick(m.Shape == TitleShape, 270, (logic.ScreenHeight-36-g.Panel.H)/2)
	y := g.Panel.Y + padding
	for _, part := range [...]*Box{&g.Title, &g.Body, &g.Table, &g.Items, &g.Remark} {
		part.X, part.Y, part.W = g.Panel.X+padding, y, width-2*padding
		y += part.H
	}
	return g
}

// ItemBox returns where an item stands, and whether it is scrolled into view.
func (m *Menu) ItemBox(i int) (Box, bool) {
	area := m.Geometry.Items
	if i < m.Letters {
		w := area.W / gridColumns
		return Box{area.X + area.W%gridColumns/2 + int32(i%gridColumns)*w, area.Y + int32(i/gridColumns)*itemHeight, w, itemHeight}, true
	}
	row := i - m.Letters - m.scroll
	return Box{area.X, area.Y + int32(m.gridRows()+row)*itemHeight, area.W, itemHeight}, row >= 0 && row < maxItemRows
}

// Scrolled returns the items in view as a part of all: from, to and their number.
func (m *Menu) Scrolled() (from, to, total int) {
	total = len(m.Items) - m.Letters
	return m.scroll, min(m.scroll+maxItemRows, total), total
}

func (m *Menu) gridRows() int { return (m.Letters + gridColumns - 1) / gridColumns }

// reveal scrolls the cursor into view.
func (m *Menu) reveal() {
	row := max(m.Cursor-m.Letters, 0)
	m.scroll = min(max(m.scroll, row-maxItemRows+1), row, max(len(m.Items)-m.Letters-maxItemRows, 0))
}
