package tetro

import (
	"math"
	"math/bits"
)

// These are the costs by which the places of a piece are compared for the mark.
const (
	costOfHeight = 2  // for each row below the piece
	costOfEdge   = 2  // for each side of a filled cell that borders on an empty one
	costOfHole   = 10 // for each empty cell under a filled one
	costOfTurn   = 1  // for a piece that is not as it appeared, since a small child finds turning hard
	worthOfLine  = 12 // for each line that is cleared
)

// Mark returns a good place for the falling piece, which is shown to a small child. The piece can be turned, moved and
// dropped straight there. The place depends only on the piece and the stack, and stays still for as long as it is within
// reach. In a burst it is the place from which the piece was cut. There is no mark unless a piece is falling.
func (b *Board) Mark() (best Piece, found bool) {
	if b.phase != Falling {
		return Piece{}, false
	}
	if b.burst.on {
		return b.cutPlace(), true
	}

	m := b.motion()
	lowest := math.MaxInt
	for state := range State(States) {
		piece, fits := m.leftmost(b.fall.Piece, state)
		for ; fits && m.fits(piece); piece.X++ {
			landed := m.Landing(piece)
			if cost := m.markCost(landed); cost < lowest {
				best = landed
				lowest = cost
			}
		}
	}
	return best, lowest < math.MaxInt
}

// leftmost turns a piece to a state, and moves it as far left as it goes. It reports false if there is no room to turn.
func (m Motion) leftmost(p Piece, state State) (moved Piece, fits bool) {
	// A piece that has just appeared under a low ceiling has to fall a little before it can turn.
	side := m.rules.Pieces.kinds[p.Kind-I].box.side
	for int(p.Y+side) > m.rules.Ceiling() && !m.Grounded(p) {
		p.Y--
	}

	for p.State != state {
		turned, kick := m.turned(p, 1)
		if kick == 0 {
			return p, false
		}
		p = turned
	}
	for m.fits(p.moved(offset{-1, 0})) {
		p.X--
	}
	return p, true
}

// markCost rates the stack that a landed piece would leave. A low, smooth stack without holes costs least.
func (m Motion) markCost(p Piece) int {
	after := *m.grid
	shape := m.shape(p)
	full := after.Place(shape, int(p.X), int(p.Y))
	after.Remove(full)

	cost := costOfHeight*int(m.bottom(p)) + int(shape.Height)
	cost += costOfEdge*after.edges() + costOfHole*after.Holes() - worthOfLine*full.Count()
	if p.State != 0 {
		cost += costOfTurn
	}
	return cost
}

// edges is the length of the stack's outline, in which the walls and the floor count as filled. It leaves out the two
// edges that every row has, even an empty one.
func (g *Grid) edges() (edges int) {
	const walls = 1 | 1<<(Width+1)
	const sides = 1<<(Width+1) - 1 // a bit for each pair of neighbours in a row with its walls

	below := FullRow
	for _, row := range g.rows[:g.top] {
		walled := row<<1 | walls
		edges += bits.OnesCount16((walled^walled>>1)&sides) - 2
		edges += bits.OnesCount16(row ^ below)
		below = row
	}
	return edges + bits.OnesCount16(below)
}
