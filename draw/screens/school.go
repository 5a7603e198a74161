package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/draw/screens/schoolpath"
	"rensa/logic/app/view"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// drawPath draws the page of School or of the puzzles, all but its pills.
func (p *Painter) drawPath(m *menu.Menu, page *view.Path) {
	p.drawPageHeading(m.Title)
	pages := schoolpath.Painter{Kit: p.Kit}
	pages.DrawPath(page, p.Now-p.movedAt)

	board := schoolpath.BoardBox(&page.Card)
	if diagram := page.Card.Diagram; len(diagram.Rows) == 0 && len(diagram.Coming) == 0 {
		// An empty board would say nothing, so the course's picture stands in for it.
		pages.DrawMedallion(&page.Card.Medallion, board.Centre(), 118)
	} else {
		p.drawCroppedDiagram(diagram, board)
	}
	if page.Day != nil {
		p.drawCroppedDiagram(page.Day.Diagram, schoolpath.DailyBoardBox(&page.Side))
	}
	if page.Next != nil {
		p.drawNextReward(page.Next, rect(896, 606, 344, 76))
	}
}

// drawCroppedDiagram draws a field in a well that fills a box. It leaves out the empty rows, so its cells can be large.
func (p *Painter) drawCroppedDiagram(d *menu.Diagram, box canvas.Rect) {
	columns := float32(puyo.Width)
	if d.Wide {
		columns = tetro.Width
	}
	size := p.Snap(float32(int(min(box.W/columns, box.H/float32(max(len(d.Rows), 1))))))
	well := rect(box.Centre().X-size*columns/2, box.Y, size*columns, box.H)
	p.Plate(well.Grown(3), 10, p.Theme.Well)

	g := kit.Grid{Corner: p.Align(pt(well.X, well.Bottom())), Size: size}
	for i, row := range d.Rows {
		for x, letter := range row {
			p.drawDiagramCell(d, letter, diagramJoins(d.Rows, x, i), g.Cell(x, len(d.Rows)-1-i), size)
		}
	}
	p.drawComingPieces(d.Coming, rect(well.X, well.Y, well.W, well.H-size*float32(len(d.Rows))))
}

// drawComingPieces draws as many pieces as fit along the top of the room above a field.
func (p *Painter) drawComingPieces(pieces []string, room canvas.Rect) {
	const size, gap, height = 20, 7, 52
	if room.H < height+gap || len(pieces) == 0 {
		return
	}
	p.RoundFill(rect(room.X, room.Y, room.W, height), 8, p.Theme.OnWell.Fade(0.16))
	x := room.X + gap
	for _, letters := range pieces {
		width := float32(2 * size)
		if len(letters) == 2 {
			width = size
		}
		if x+width > room.Right() {
			return
		}
		p.drawDiagramPiece(letters, pt(x+size/2, room.Y+height/2), size)
		x += width + gap
	}
}

// drawGraduation draws the ending of a course or a set, all but its pills.
func (p *Painter) drawGraduation(m *menu.Menu, page *view.Graduation) {
	schoolpath.Painter{Kit: p.Kit}.DrawGraduation(m, page, p.Now-p.openedAt)
	box := schoolpath.RewardBox
	if len(page.Prizes) == 0 {
		p.drawNextReward(&page.Next, rect(box.Centre().X-180, box.Y, 360, box.H))
		return
	}

	// The first prizes are those that the pupil is shown in. The button that wears them stands on the right.
	const mostShown, tileWidth, gap, tabRoom, buttonRoom, lineHeight = 2, 84, 8, 16, 194, 28
	tiles := rect(box.X, box.Y+tabRoom, tileWidth, box.H-tabRoom+4)
	shown := page.Prizes[:min(len(page.Prizes), mostShown)]
	left := box.X + (tileWidth+gap)*float32(len(shown))
	top := tiles.Centre().Y - lineHeight*float32(len(shown)-1)/2
	name := style{Size: kit.Normal, Colour: p.Theme.Text, Fit: box.Right() - buttonRoom - left}
	for i := range shown {
		p.drawPrizeTile(&shown[i], tiles.Moved((tileWidth+gap)*float32(i), 0))
		p.Text(shown[i].Name, pt(left, top+lineHeight*float32(i)), name)
	}
	p.drawTab(page.PrizeTitle, pt(box.X, box.Y+2), art.Pink)
}
