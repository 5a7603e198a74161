package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/menu"
)

// drawSmallTable draws a table in small text, from the top of a box down.
func (p *Painter) drawSmallTable(table *menu.Table, box canvas.Rect) {
	p.drawTable(table, box, menu.TableRowHeight, kit.Small)
}

// drawTable draws a table from the top of a box down. Every other row is shaded.
func (p *Painter) drawTable(table *menu.Table, box canvas.Rect, rowHeight, size float32) {
	const margin = 8
	for i, cells := range table.Rows {
		row := rect(box.X, box.Y+float32(i)*rowHeight, box.W, rowHeight)
		if i > 0 && i == table.Marked {
			p.RoundFill(row, 12, art.Pink.Mix(p.Theme.Panel, 0.5))
		} else if i%2 == 1 {
			p.RoundFill(row, 12, p.Theme.Inset)
		}

		x := row.X + margin
		for j, column := range table.Columns {
			width := (row.W - 2*margin) * float32(column.Percent) / 100
			// A column's alignment runs from -1 to 1, and a text style's from 0 to 1.
			align := float32(column.Align+1) / 2
			st := style{Size: size, Colour: p.Theme.Text, Align: align, Fit: width - margin}
			if column.Seat > 0 {
				st.Colour = p.Theme.Seats[column.Seat-1]
			} else if i == 0 && !table.Plain {
				st.Colour = p.Theme.Dim
			}
			p.Text(cells[j], pt(x+margin/2+st.Fit*align, row.Centre().Y), st)
			x += width
		}
	}
}
