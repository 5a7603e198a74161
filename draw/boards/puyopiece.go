package boards

import (
	"rensa/draw/art"
	"rensa/draw/boards/effects"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/puyo"
)

// This file draws the falling piece of Rensa. Those that come next are in puyoqueue.go.

// pieceKeep smooths the moves of the falling piece. It is the share of the distance that is left after each tick.
const pieceKeep = 0.42

// pieceMotion smooths the movement of the falling piece.
type pieceMotion struct {
	column kit.Glide
	lift   kit.Glide // smooths the rows by which kicks have raised the piece
	turn   kit.Glide // counts quarter turns clockwise, and goes on past a whole turn
	height kit.Drift

	facing   puyo.Facing // as of the last tick
	turnedAt float32
}

// pieceHeight is the row of the falling piece, less how far the piece has come towards the row below.
func pieceHeight(state *puyo.VisibleState) float32 {
	part, whole := state.Control.Fallen(state.Rules)
	return float32(state.Control.Piece.Y) - float32(part)/float32(whole)
}

// place shows the piece where it is, with nothing left to smooth.
func (m *pieceMotion) place(state *puyo.VisibleState) {
	piece := state.Control.Piece
	*m = pieceMotion{height: kit.Drift{Last: pieceHeight(state)}, facing: piece.Facing, turnedAt: kit.LongAgo}
	m.column.Jump(float32(piece.X))
}

// shortestTurn holds the quarter turns clockwise to show for each change of a piece's facing. Three of them are shown
// as one turn anticlockwise.
var shortestTurn = [4]float32{0, 1, 2, -1}

// follow takes a tick of the piece.
func (m *pieceMotion) follow(p *Painter, state *puyo.VisibleState) {
	if state.Phase != puyo.Steering || state.Control.Age == 0 {
		m.place(state)
		return
	}

	piece := state.Control.Piece
	m.column.Follow(float32(piece.X), pieceKeep)
	m.turn.Follow(m.turn.Last()+shortestTurn[(piece.Facing-m.facing)&3], 0.55)
	if piece.Facing != m.facing {
		m.turnedAt = p.Now
	}
	m.facing = piece.Facing

	// The piece's fall is smooth already, but a kick upwards is sudden, so it is smoothed as a sideways move is.
	height := pieceHeight(state)
	kicked := max(height-m.height.Last, 0)
	m.lift.Follow(m.lift.Last()+kicked, pieceKeep)
	m.height.Follow(height)
}

// landingRing marks where a puyo of the falling piece would land.
func landingRing(cell float32) canvas.Stamp { return art.Ring.Stamp(15, min(21, 0.62*cell)) }

// pivotRing goes round the puyo about which a piece turns.
func pivotRing(cell float32) canvas.Stamp { return art.Ring.Stamp(6, cell+2) }

// draw draws the falling piece, and where it would land.
func (m *pieceMotion) draw(p *Painter, g kit.Grid, state *puyo.VisibleState) {
	piece := state.Control.Piece
	for _, spot := range piece.Landing(&state.Field).All {
		if spot.Y < puyo.VisibleRows {
			p.Put(landingRing(g.Size), g.Cell(spot.X, spot.Y), p.Theme.Puyos[spot.Colour])
		}
	}

	// Between two ticks the piece falls on at its speed, but never into the stack.
	lowest := float32(piece.Dropped(&state.Field, state.Rules).Y)
	height := max(pieceHeight(state)+min(m.height.Speed, 0)*p.Between, lowest)
	pivot := pt(m.column.Show(float32(piece.X), p.Between), m.lift.Show(height, p.Between))

	switch piece.Shape {
	case puyo.Big:
		m.drawBig(p, piece, g.At(pivot.X+0.5, pivot.Y+0.5), g.Size)
	case puyo.Square:
		m.drawTurning(p, g, piece, pivot, pt(0.5, 0.5))
	default:
		m.drawTurning(p, g, piece, pivot, pt(0, 0))
		p.Put(pivotRing(g.Size), g.At(pivot.X, pivot.Y), canvas.White.Fade(0.55+0.45*p.Throb(40)))
	}
}

// drawTurning draws a piece whose pivot is at a column and a row. The piece turns about its axle, which is measured in
// cells from the pivot. Its puyos let go of each other while it turns.
func (m *pieceMotion) drawTurning(p *Painter, g kit.Grid, piece puyo.Piece, pivot, axle canvas.Point) {
	const settledLag = 0.06 // in quarter turns
	lag := m.turn.Show(0, p.Between)
	settled := max(lag, -lag) < settledLag
	if settled && piece.Shape != puyo.Pair {
		lag = 0 // Joined puyos must stand exactly a cell apart.
	}
	sin := canvas.Sin(lag / 4)
	cos := canvas.Cos(lag / 4)

	cells := piece.Cells()
	for i := piece.Shape.Size() - 1; i >= 0; i-- {
		cell := cells.At(i)
		one := kit.Puyo{Cell: cell.Colour, Size: g.Size}
		if settled {
			one.Joins = kit.JoinsWithin(piece, cell)
		}
		arm := pt(float32(cell.X-int(piece.X))-axle.X, float32(cell.Y-int(piece.Y))-axle.Y)
		x := pivot.X + axle.X + arm.X*cos + arm.Y*sin
		y := pivot.Y + axle.Y + arm.Y*cos - arm.X*sin
		p.StretchPuyo(one, g.At(x, y), 1, 1, canvas.White)
	}
}

// drawBig draws four puyos of one colour as a single large one, which wobbles when a turn has changed its colour.
func (m *pieceMotion) drawBig(p *Painter, piece puyo.Piece, at canvas.Point, cell float32) {
	squash := p.Moving(0.14*kit.Wobble(p.Now-m.turnedAt, 14), 0)
	one := kit.Puyo{Cell: piece.Cells().At(0).Colour, Size: 2 * cell}
	p.StretchPuyo(one, at, 1+squash, 1-squash, canvas.White)
}

// emitStreaks traces the way of a piece that was dropped by so many rows.
func (p *Painter) emitStreaks(g kit.Grid, piece puyo.Piece, rows float32) {
	for _, cell := range piece.Cells().All {
		top := min(float32(cell.Y)+rows, puyo.VisibleRows-0.5)
		p.effects.Emit(particle{
			Kind:   effects.Streak,
			From:   g.At(float32(cell.X), top),
			To:     g.Cell(cell.X, cell.Y),
			Life:   12,
			Size:   g.Size - 10,
			Colour: p.Theme.Puyos[cell.Colour],
		})
	}
}

// rehearsePieces draws, unseen, the pieces as they may come and fall. The puyos of a falling piece are those of the
// field, except for the big one.
func (v *puyoView) rehearsePieces(p *Painter, s *seatView, cell float32) {
	var at canvas.Point
	state := v.board.Visible()
	onlyPairs := state.Rules.DropSet.OnlyPairs()
	for c := puyo.Red; c <= puyo.Purple; c++ {
		for _, place := range v.nextLayout(s).places {
			p.Puyo(c, at, place.size)
			if !onlyPairs {
				p.rehearseShapes(c, place.size, state.InPlay)
			}
		}
		if !onlyPairs {
			p.Puyo(c, at, 2*cell)
			for joined := range art.Joins(art.AllJoins + 1) {
				p.StretchPuyo(kit.Puyo{Cell: c, Joins: joined, Size: cell}, at, 1, 1, canvas.White)
			}
		}
	}
	p.Put(landingRing(cell), at, canvas.White)
	p.Put(pivotRing(cell), at, canvas.White)
}

// rehearseShapes draws, unseen, each shape of three and four with a colour first, and with every colour second.
func (p *Painter) rehearseShapes(first puyo.Cell, size float32, inPlay puyo.ColourSet) {
	for shape := puyo.TripleL; shape <= puyo.Big; shape++ {
		for second := puyo.Red; second <= puyo.Purple; second++ {
			p.Piece(puyo.NewPiece(shape, puyo.Colours{first, second}, inPlay), canvas.Point{}, size)
		}
	}
}
