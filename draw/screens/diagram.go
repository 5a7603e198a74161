package screens

import (
	"unicode"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/tetro"
)

// drawDiagram draws a small field on the foot of a box, as large as fits, with its pairs beside it.
func (p *Painter) drawDiagram(d *menu.Diagram, box canvas.Rect) {
	columns := float32(puyo.Width)
	rows := float32(puyo.Height)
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
			at := g.At(float32(x), float32(len(d.Rows)-1-i))
			switch c := puyo.CellOf(unicode.ToUpper(letter)); {
			case letter == '.':
			case d.Wide:
				p.Put(art.Tile.Stamp(art.Tinted(kit.GarbageTile, int(tetro.Garbage)), size), at, canvas.White)
			case unicode.IsLower(letter) && d.Ghosts:
				p.GhostPuyo(c, at, size, 0.3)
			default:
				p.Puyo(c, diagramJoins(d.Rows, x, i), art.Calm, at, size, 1, 1, canvas.White)
				if unicode.IsLower(letter) {
					p.Put(art.Ring.Stamp(13, size+6), at, canvas.White)
				}
			}
		}
	}
	for i, pair := range d.Coming[:min(len(d.Coming), 12)] {
		at := pt(well.Right()+size*(0.9+1.1*float32(i/6)), well.Y+size*(1+2.2*float32(i%6)))
		for half, letter := range pair {
			p.Puyo(puyo.CellOf(letter), 0, art.Calm, at.Plus(0, size*(0.5-float32(half))), size, 1, 1, canvas.White)
		}
	}
}

func diagramJoins(rows []string, x, row int) (joined art.Joins) {
	for i, d := range art.JoinDirections {
		nx := x + int(d.X)
		ny := row + int(d.Y)
		own := rows[row][x]
		if nx >= 0 && nx < puyo.Width && ny >= 0 && ny < len(rows) && rows[ny][nx] == own && own != 'O' && own < 'a' {
			joined |= 1 << i
		}
	}
	return joined
}

// drawBadge draws a lesson's or a puzzle's number over its stars.
func (p *Painter) drawBadge(item *menu.Item, box canvas.Rect, selected bool) {
	fill := p.Theme.Inset
	ink := p.Theme.Text
	box = box.Grown(-2)
	if selected {
		p.RoundFill(box.Grown(4), 14, canvas.White)
		fill = art.Pink
		ink = canvas.White
	} else if item.Picture > 0 {
		fill = p.Theme.Button
		ink = p.Theme.OnButton
	}
	p.RoundFill(box, 10, fill)
	p.Text(item.Label, box.Centre().Plus(0, -9), style{Size: kit.Small, Colour: ink, Align: canvas.Centre})
	for i := range int32(school.MostStars) {
		p.Star(box.Centre().Plus(16*float32(i-1), 12), 17, 1, i < item.Picture)
	}
}

func (p *Painter) drawSwatch(item *menu.Item, box canvas.Rect, selected bool) {
	if selected {
		p.drawHighlight(box)
	}
	p.Puyo(puyo.Cell(item.Picture), 0, art.Calm, box.Centre(), logic.CellSize, 1, 1, canvas.White)
}
