package menu

import (
	"slices"

	"rensa/logic"
	"rensa/logic/input"
)

// The layout of a menu is worked out here and not in package draw, because the menu
// has to know which item is under the mouse.

// Box is a rectangle on the screen.
type Box struct{ X, Y, W, H int32 }

// Under reports whether the pointer is in the box.
func (b Box) Under(p input.Pointer) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

func (b Box) centreX() int32 { return b.X + b.W/2 }
func (b Box) centreY() int32 { return b.Y + b.H/2 }

// Shape says where a menu stands and how wide it is.
type Shape uint8

// These are the shapes of a menu. The first three are a panel with the items in rows.
const (
	Wide   Shape = iota // the usual panel, in the middle of the screen
	Narrow              // fits between two boards
	Aside               // stands beside a board

	// The following shapes have no panel, and each item has a box of its own.

	UnderLogo // the title screen
	Adventure // the adventure's map, a briefing or the stars of a win, as the page's Content says
	Cards     // a card for each of two players, as in the online lobby
	Seating   // the cast above a card for each seat, before a match
	Standings // an evening of turns, between its matches
	Gallery   // large tiles that lead on from the title screen
	Giants    // the choice of a giant to fight
	GiantRun  // how far a team is in the run through all the giants
	Podium    // the results of a match
	Sheet     // made of the page's Panels and Captions
	Talking   // two characters in conversation
)

// Free reports whether the shape's items have boxes of their own, and so are not laid out in rows.
func (s Shape) Free() bool { return s >= UnderLogo }

var panelWidths = [...]int32{Wide: 760, Narrow: 430, Aside: 600}

// These are the measures of a menu's parts, in pixels of the screen unless they count something.
const (
	TableRowHeight = 32
	MaxRows        = 15 // the most rows of items in view

	itemHeight      = 38
	titleHeight     = 34 // the part of the title inside the panel; the rest stands above it
	bodyHeight      = 108
	asideBodyHeight = 150
	remarkHeight    = 56
	padding         = 16
	maxPanelHeight  = 636 // leaves room for the title above and the button prompts below
	panelRise       = 12  // a panel stands half this far above the middle of the screen
	asideLeft       = 640 // the left edge of an Aside panel
	gridColumns     = 10  // in the grid of letters
)

// Geometry is where the parts of a menu stand. The panel holds the others, from top to bottom.
type Geometry struct{ Panel, Title, Body, Table, Items, Remark Box }

// layOut places the parts, and scrolls the cursor into view.
func (m *Menu) layOut() {
	if m.Shape.Free() {
		m.Geometry = Geometry{}
		return
	}
	g := m.measureText()

	// The rows of items get whatever height the other parts leave.
	gridHeight := int32(m.gridRows()) * itemHeight
	fixedHeight := g.Title.H + g.Body.H + g.Table.H + g.Remark.H + gridHeight + 2*padding
	rowsThatFit := int(maxPanelHeight-fixedHeight) / itemHeight
	m.visibleRows = min(m.listRows(), MaxRows, rowsThatFit)
	listHeight := int32(m.visibleRows) * itemHeight
	g.Items.H = gridHeight + listHeight

	g.Panel = m.panelBox(fixedHeight + listHeight)
	g.stackParts()
	m.Geometry = g
	m.scrollToCursor()
}

// measureText returns a geometry in which only heights are set, for every part of the menu but its items.
func (m *Menu) measureText() Geometry {
	var g Geometry
	if m.Title != "" {
		g.Title.H = titleHeight
	}
	if m.Body != "" {
		g.Body.H = bodyHeight
		if m.Shape == Aside {
			g.Body.H = asideBodyHeight
		}
	}
	if m.Table != nil {
		g.Table.H = int32(len(m.Table.Rows))*TableRowHeight + padding
	}
	anyItemHasNote := slices.ContainsFunc(m.Items, func(item Item) bool { return item.Note != "" })
	if m.Note != "" || anyItemHasNote {
		g.Remark.H = remarkHeight
	}
	return g
}

// panelBox returns where the menu's panel stands, given its height.
func (m *Menu) panelBox(height int32) Box {
	width := panelWidths[m.Shape]
	box := Box{
		X: (logic.ScreenWidth - width) / 2,
		Y: (logic.ScreenHeight - panelRise - height) / 2,
		W: width,
		H: height,
	}
	if m.Shape == Aside {
		box.X = asideLeft
	}
	return box
}

// stackParts places the parts of a menu one below another inside its panel. Their heights must be set already.
func (g *Geometry) stackParts() {
	y := g.Panel.Y + padding
	for _, part := range [...]*Box{&g.Title, &g.Body, &g.Table, &g.Items, &g.Remark} {
		part.X = g.Panel.X + padding
		part.Y = y
		part.W = g.Panel.W - 2*padding
		y += part.H
	}
}

// scrollToCursor scrolls as little as it takes to show the cursor's row, and never past the last row.
func (m *Menu) scrollToCursor() {
	row := max(m.Cursor-m.Letters, 0)
	m.scroll = max(m.scroll, row-m.visibleRows+1)
	m.scroll = min(m.scroll, row, m.listRows()-m.visibleRows)
}

// ItemBox returns where an item stands, and whether it is scrolled into view.
func (m *Menu) ItemBox(i int) (Box, bool) {
	if m.Shape.Free() {
		return m.Items[i].Box, true
	}
	if i < m.Letters {
		return m.letterBox(i), true
	}
	row := i - m.Letters - m.scroll
	box := m.Geometry.Items
	box.Y += int32(m.gridRows()+row) * itemHeight
	box.H = itemHeight
	return box, row >= 0 && row < m.visibleRows
}

// letterBox returns where an item stands in the grid of letters.
func (m *Menu) letterBox(i int) Box {
	area := m.Geometry.Items
	width := area.W / gridColumns
	margin := (area.W % gridColumns) / 2
	column := int32(i % gridColumns)
	row := int32(i / gridColumns)
	return Box{X: area.X + margin + column*width, Y: area.Y + row*itemHeight, W: width, H: itemHeight}
}

// Scrolled returns the first row in view, the row after the last one in view, and the number of all rows.
func (m *Menu) Scrolled() (from, to, total int) {
	total = m.listRows()
	return m.scroll, min(m.scroll+m.visibleRows, total), total
}

// gridRows is the number of rows in the grid of letters.
func (m *Menu) gridRows() int { return (m.Letters + gridColumns - 1) / gridColumns }

// listRows is the number of items below the grid of letters, each of which has a row to itself.
func (m *Menu) listRows() int { return len(m.Items) - m.Letters }
