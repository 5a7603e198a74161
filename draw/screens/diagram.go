package screens

import (
	"unicode"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// drawDiagram draws a small field on the foot of a box, as large as fits, with its coming pieces beside it.
func (p *Painter) drawDiagram(d *menu.Diagram, box canvas.Rect) {
	const rows = puyo.Height
	columns := float32(puyo.Width)
	if d.Wide {
		columns = tetro.Width
	}
	size := p.Snap(float32(int(min(box.H/rows, box.W/columns))))
	well := rect(box.Centre().X-size*columns/2, box.Bottom()-size*rows, size*columns, size*rows)
	if len(d.Coming) > 0 {
		well.X = min(well.X, box.Right()-well.W-2.6*size)
	}

	g := kit.Grid{Corner: p.Align(pt(well.X, well.Bottom())), Size: size}
	p.Plate(well.Grown(3), 10, p.Theme.Well)
	for i, row := range d.Rows {
		for x, letter := range row {
			p.drawDiagramCell(d, letter, diagramJoins(d.Rows, x, i), g.Cell(x, len(d.Rows)-1-i), size)
		}
	}
	p.drawDiagramPieces(d.Coming, pt(well.Right(), well.Y), size)
}

// drawDiagramCell draws the cell that a letter of a diagram stands for. A letter in lower case is a marked puyo, which
// gets a ring or is drawn as a ghost.
func (p *Painter) drawDiagramCell(d *menu.Diagram, letter rune, joined art.Joins, at canvas.Point, size float32) {
	c := puyo.CellOf(unicode.ToUpper(letter))
	marked := unicode.IsLower(letter)
	switch {
	case letter == '.':
	case d.Wide:
		p.Put(art.Tile.Stamp(art.Tinted(kit.GarbageColour, int(tetro.Garbage)), size), at, canvas.White)
	case marked && d.Ghosts:
		p.GhostPuyo(c, at, size, 0.3)
	default:
		p.StretchPuyo(kit.Puyo{Cell: c, Joins: joined, Size: size}, at, 1, 1, canvas.White)
		if marked {
			p.Put(art.Ring.Stamp(13, size+6), at, canvas.White)
		}
	}
}

// diagramJoins says which neighbours of a diagram's puyo have the same letter. Garbage and marked puyos join none.
func diagramJoins(rows []string, x, row int) (joined art.Joins) {
	own := rows[row][x]
	if own == 'O' || unicode.IsLower(rune(own)) {
		return 0
	}
	for i, direction := range art.JoinDirections {
		otherX := x + int(direction.X)
		otherRow := row + int(direction.Y)
		inside := otherRow >= 0 && otherRow < len(rows) && otherX >= 0 && otherX < len(rows[otherRow])
		if inside && rows[otherRow][otherX] == own {
			joined |= 1 << i
		}
	}
	return joined
}

// drawDiagramPieces draws the first twelve pieces in two columns, from an upper left corner. Only pairs leave room for
// the second column.
func (p *Painter) drawDiagramPieces(pieces []string, corner canvas.Point, size float32) {
	const perColumn = 6
	pitch := float32(2.2)
	if len(pieces) < perColumn {
		pitch = 2.7 // There is room to set the pieces clearly apart.
	}
	for i, letters := range pieces[:min(len(pieces), 2*perColumn)] {
		column := float32(i / perColumn)
		row := float32(i % perColumn)
		at := corner.Plus(size*(0.9+1.1*column), size*(1+pitch*row))
		p.drawDiagramPiece(letters, at, size)
	}
}

// drawDiagramPiece draws a piece whose first column has its middle at a point. Its letters go column by column, each
// from the bottom, and a single letter is a big puyo.
func (p *Painter) drawDiagramPiece(letters string, at canvas.Point, size float32) {
	if len(letters) == 1 {
		p.Puyo(puyo.CellOf(rune(letters[0])), at.Plus(size/2, 0), 2*size)
		return
	}
	for place, letter := range letters {
		p.Puyo(puyo.CellOf(letter), at.Plus(size*float32(place/2), size*(0.5-float32(place%2))), size)
	}
}
