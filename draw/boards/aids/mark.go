package aids

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// This file draws the mark, which is the gold star and pointer that show a small child where to go. Each game works out
// its own mark.

// markTicks is the time in which the mark bobs and glows once.
const markTicks = 50

// markSprites holds the mark's sprites for one size of cell.
type markSprites struct{ cell float32 }

// pointerSize keeps the pointer easy to see over the small cells of Blocks, and of a party.
func (m markSprites) pointerSize() float32 { return max(m.cell, 30) }

func (m markSprites) star() canvas.Stamp      { return art.GoldStar.Stamp(0, 0.95*m.cell) }
func (m markSprites) smallStar() canvas.Stamp { return art.GoldStar.Stamp(0, 0.7*m.cell) }
func (m markSprites) frame() canvas.Stamp     { return art.MarkFrame.Stamp(0, m.cell) }
func (m markSprites) glow() canvas.Stamp      { return art.Halo.Stamp(0, 3.4*m.cell) }
func (m markSprites) border() canvas.Stamp    { return art.Dot.Stamp(0, 1.18*m.cell) }
func (m markSprites) disc() canvas.Stamp      { return art.Dot.Stamp(0, 0.96*m.cell) }
func (m markSprites) dot() canvas.Stamp       { return art.Dot.Stamp(0, 0.2*m.pointerSize()) }

// pointerBacking is a disc that sets the pointer off against the rocks of Drill.
func (m markSprites) pointerBacking() canvas.Stamp { return art.Dot.Stamp(0, 0.96*m.pointerSize()) }

func (m markSprites) pointer(direction logic.Buttons) canvas.Stamp {
	return art.MarkPointer.Stamp(int32(direction), m.pointerSize())
}

// RehearseMark draws the sprites of the mark for a size of cell, so that they are baked. The canvas must be
// rehearsing.
func (p *Painter) RehearseMark(cell float32) {
	m := markSprites{cell}
	stamps := [...]canvas.Stamp{
		m.star(), m.smallStar(), m.frame(), m.glow(), m.border(), m.disc(), m.dot(), art.DashedRing.Stamp(0, cell),
		m.pointerBacking(), m.pointer(logic.Down), m.pointer(logic.Left), m.pointer(logic.Right),
	}
	for _, stamp := range stamps {
		p.Put(stamp, canvas.Point{}, canvas.White)
	}
}

// drawMarkGlow draws the soft light behind a mark.
func (p *Painter) drawMarkGlow(m markSprites, at canvas.Point) {
	p.Put(m.glow(), at, art.Gold.Fade(0.6+0.3*p.Throb(markTicks)))
}

// drawMarkPointer draws the pointer over the given top edge of a mark, and a line of dots from there up to the height
// of the falling piece.
func (p *Painter) drawMarkPointer(m markSprites, top canvas.Point, pieceY float32) {
	size := m.pointerSize()
	gap := 0.75 * size
	for y := top.Y - 2*gap; y > pieceY; y -= gap {
		p.Put(m.dot(), pt(top.X, y), art.Gold.Fade(0.7))
	}
	bob := 0.2 * size * p.Throb(markTicks)
	p.Put(m.pointer(logic.Down), top.Plus(0, -0.5*size-bob), canvas.White)
}

// DrawPuyoMark shows where the falling piece would pop. It goes under the field, so that the puyos that would pop get a
// gold border. A piece that cannot fire a seed is only shown a place out of the way, without a star. The dots that lead
// to the mark begin under pieceRow.
func (p *Painter) DrawPuyoMark(g kit.Grid, state *puyo.VisibleState, pieceRow float32) {
	mark, found := state.Mark()
	if !found {
		return
	}

	m := markSprites{g.Size}
	spots := mark.Piece.Landing(&state.Field)
	key := spots.At(mark.Key)
	star := g.Cell(key.X, key.Y)
	if !mark.Parks() {
		p.drawMarkGlow(m, star)
	}
	for x := range puyo.Width {
		for y := range puyo.VisibleRows {
			if mark.Popped.Has(x, y) {
				p.Put(m.border(), g.Cell(x, y), art.Gold)
			}
		}
	}

	// All its puyos show in their colours, which tells how the piece has to be turned. A turn gives a big puyo another
	// colour, so it has only one star, and the rest of it shows that colour plainly.
	isBig := mark.Piece.Shape == puyo.Big
	top := key.Y
	for _, spot := range spots.All {
		at := g.Cell(spot.X, spot.Y)
		switch {
		case !mark.Popped.Has(spot.X, spot.Y):
			p.GhostPuyo(spot.Colour, at, g.Size, 0.4)
		case isBig && spot != key:
			p.Put(m.disc(), at, p.Theme.Well)
			p.GhostPuyo(spot.Colour, at, g.Size, 0.7)
		default:
			p.Put(m.disc(), at, p.Theme.Puyos[spot.Colour].Shade(0.5))
			p.Put(m.star(), at, canvas.White)
		}
		if spot.X == key.X {
			top = max(top, spot.Y)
		}
	}
	p.drawMarkPointer(m, g.At(float32(key.X), float32(top)+0.5), g.At(0, pieceRow-1).Y)
}

// DrawBlocksMark frames a good place for the falling piece. Its cells have stars, which set it apart from the ghost of a
// yellow piece, and are larger where they would complete a line. Rise is the rows by which the stack is drawn above
// its place.
func (p *Painter) DrawBlocksMark(board *tetro.Board, g kit.Grid, rise float32) {
	mark, found := board.Mark()
	if !found {
		return
	}

	m := markSprites{g.Size}
	shape := board.Shape(mark.Kind, mark.State)
	middle := float32(mark.X+shape.Left) + float32(shape.Width-1)/2
	top := float32(mark.Y+shape.Bottom+shape.Height) - 0.5
	stack := board.Visible().Grid
	full := stack.Place(shape, int(mark.X), int(mark.Y))

	p.drawMarkGlow(m, g.At(middle, top+rise-float32(shape.Height)/2))
	for x, y := range shape.Cells(mark) {
		at := g.At(float32(x), float32(y)+rise)
		p.Put(m.frame(), at, canvas.White.Fade(0.8+0.2*p.Throb(markTicks)))
		if full.Has(y) {
			p.Put(m.star(), at, canvas.White)
		} else {
			p.Put(m.smallStar(), at, canvas.White)
		}
	}

	piece, _ := board.Falling()
	below := min(float32(piece.Y), tetro.VisibleRows) - 1
	p.drawMarkPointer(m, g.At(middle, top+rise), g.At(0, below).Y)
}

// DrawDrillMark points to the cell that the digger should go to next, and stars the capsule to which that leads. The
// origin is the upper left corner of the stage.
func (p *Painter) DrawDrillMark(board *drill.Board, origin canvas.Point, size float32) {
	mark, found := board.Mark()
	if !found {
		return
	}

	m := markSprites{size}
	middleOf := func(x, y int16) canvas.Point { return origin.Plus((float32(x)+0.5)*size, (float32(y)+0.5)*size) }
	if mark.ForAir {
		capsule := middleOf(mark.Capsule.X, mark.Capsule.Y)
		p.Put(m.frame(), capsule, canvas.White)
		p.Put(m.star(), capsule.Plus(0.4*size, -0.5*size), canvas.White)
	}

	from := board.Digger().At
	next := from.Toward(mark.Direction)
	at := middleOf(next.X, next.Y)
	bob := 0.14 * size * (p.Throb(markTicks) - 0.5)
	p.Put(m.pointerBacking(), at, art.Ink.Fade(0.85))
	p.Put(m.pointer(mark.Direction), at.Plus(bob*float32(next.X-from.X), bob*float32(next.Y-from.Y)), canvas.White)
}
