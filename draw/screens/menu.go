package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

func (p *Painter) Draw(m *menu.Menu, arena *view.Arena, cast [2]logic.Character) {
	for seat := 0; seat < len(cast) && arena == nil && m.Shape == menu.Wide; seat++ {
		p.Character(cast[seat], art.Idle, seat, pt([...]float32{136, 1144}[seat], kit.Floor+24), 84, -kit.LongAgo, canvas.White)
	}
	p.Slide(p.Moving(36*(1-kit.EaseOut((p.Now-p.openedAt)/10)), 0))
	defer p.Slide(0)
	switch m.Shape {
	case menu.UnderLogo:
		p.drawTitleScreen(m)
	case menu.Cards:
		p.drawSetup(m)
	case menu.Parade:
		p.drawParade(m)
	case menu.Talking:
		p.drawTalk(m)
	case menu.Sheet:
		p.drawSheet(m)
	case menu.Podium:
		p.drawPodium(m, arena)
	default:
		p.drawPanel(m)
		return
	}
	for i := range m.Items {
		p.drawPlaced(&m.Items[i], arena, i == m.Cursor || m.Twin && i == m.Other)
	}
	if m.Twin {
		p.drawHands(m)
	}
	if remark := m.Remark(); remark != "" {
		width := min(p.Width(remark, kit.Small), 1200)
		p.RoundFill(rect(kit.Middle-width/2-16, 579, width+32, 28), 14, p.Theme.Inset)
		p.Text(remark, pt(kit.Middle, 593), style{Size: kit.Small, Colour: p.Theme.Text, Align: canvas.Centre, Fit: 1200})
	}
}

func (p *Painter) drawPanel(m *menu.Menu) {
	g := &m.Geometry
	panel := boxRect(g.Panel)
	p.Raised(panel, 24, p.Theme.Panel)
	p.drawHeading(m, pt(panel.Centre().X, panel.Y+10), panel.W-70)
	if body := boxRect(g.Body); m.Shape == menu.Aside {
		p.Paragraph(m.Body, rect(body.X+12, body.Y, body.W-24, body.H-8), style{Size: kit.Normal, Colour: p.Theme.Text})
	} else if m.Body != "" {
		p.Paragraph(m.Body, body, style{Size: kit.Small, Colour: p.Theme.Accent, Align: canvas.Centre})
	}
	if m.Table != nil {
		p.drawTable(m.Table, boxRect(g.Table))
	}
	p.drawRows(m)
	if r := boxRect(g.Remark); r.H > 0 {
		p.Paragraph(m.Remark(), r.Moved(0, 4), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Centre})
	}
	for i := range m.Cards {
		p.drawSeatCard(&m.Cards[i], panel)
	}
}

// drawHeading puts the title on a tab. It underlines what an input method has not committed yet, as text fields do.
func (p *Painter) drawHeading(m *menu.Menu, at canvas.Point, widest float32) {
	st := kit.Loud(kit.Medium, canvas.White)
	st.Fit = widest
	st.Drop = 0
	w := min(p.Width(m.Title, kit.Medium), widest) + 56
	p.Raised(rect(at.X-w/2, at.Y-24, w, 52), 24, p.Theme.Tab)
	if width := p.Text(m.Title, at, st); m.Composing != "" {
		fitted := kit.Medium * width / p.Width(m.Title, kit.Medium)
		end := at.X + width/2 - p.Width(menu.Caret, fitted)
		length := p.Width(m.Composing, fitted)
		p.RoundFill(rect(end-length, at.Y+0.6*fitted, length, 4), 2, art.Gold)
	}
}

func (p *Painter) drawRows(m *menu.Menu) {
	cursor, _ := m.ItemBox(m.Cursor)
	highlight := boxRect(cursor)
	highlight.Y = p.Moving(p.cursorY.Show(highlight.Y, kit.Fractional(p.Now)), highlight.Y)
	p.drawHighlight(highlight)
	from, to, total := m.Scrolled()
	for i := range m.Letters {
		box, _ := m.ItemBox(i)
		p.Text(m.Items[i].Label, boxRect(box).Centre(), style{Size: kit.Normal, Colour: p.inkFor(i == m.Cursor), Align: canvas.Centre})
	}
	for i := m.Letters + from; i < m.Letters+to; i++ {
		box, _ := m.ItemBox(i)
		p.drawRow(&m.Items[i], box, i == m.Cursor, m.Shape)
	}
	if area := boxRect(m.Geometry.Items); to-from < total {
		step := (area.H - 20) / float32(total)
		p.RoundFill(rect(area.Right()+7, area.Y+step*float32(from), 6, step*float32(to-from)+20), 3, p.Theme.Dim)
	}
}

func (p *Painter) drawTable(table *menu.Table, box canvas.Rect) {
	p.drawRowsOf(table, box, menu.TableRowHeight, kit.Small)
}

func (p *Painter) drawRowsOf(table *menu.Table, box canvas.Rect, height, size float32) {
	const margin = 8
	for i, cells := range table.Rows {
		row := rect(box.X, box.Y+float32(i)*height, box.W, height)
		if i > 0 && i == table.Marked {
			p.RoundFill(row, 12, art.Pink.Mix(p.Theme.Panel, 0.5))
		} else if i%2 == 1 {
			p.RoundFill(row, 12, p.Theme.Inset)
		}
		x := row.X + margin
		for j, column := range table.Columns {
			width := (row.W - 2*margin) * float32(column.Percent) / 100
			st := style{Size: size, Colour: p.Theme.Text, Align: float32(column.Align+1) / 2, Fit: width - margin}
			if column.Seat > 0 {
				st.Colour = p.Theme.Seats[column.Seat-1]
			} else if i == 0 && !table.Plain {
				st.Colour = p.Theme.Dim
			}
			p.Text(cells[j], pt(x+margin/2+st.Fit*st.Align, row.Centre().Y), st)
			x += width
		}
	}
}
