package tetrobot

import (
	"math/bits"

	"rensa/logic/tetro"
)

// lossPenalty is taken from the rating of a line of play that would lose the round.
const lossPenalty = 1_000_000

// These are heights of the stack, with the garbage that is on its way added. Ambition is how much the CPU cares for
// attack rather than safety.
const (
	fullAmbitionHeight = 8  // above this, a level that builds no T-spins begins to lose its ambition
	noAmbitionHeight   = 12 // at this height, such a level has no ambition left
	safeHeight         = 10 // above this, the stack is in danger
)

// evaluator rates stacks and locks. Higher is better. Its ambition says how much it
// cares for attack; with none, it only keeps the stack low and free of holes.
type evaluator struct {
	weights  *Weights
	ambition int32           // in percent
	pieces   *tetro.PieceSet // nil unless it builds for T-spins
	// clearBonus is added to the rating of every lock that clears. It is 0 except in Swap and for a giant's task.
	clearBonus int32
}

// newEvaluator returns the evaluator for one piece. Unless the level builds
// for T-spins, its ambition shrinks as the stack grows.
func newEvaluator(s *skill, rules *tetro.Rules, grid *tetro.Grid, incoming int32) evaluator {
	if s.spins && rules.Spins && rules.Kicks && !rules.Pieces.Custom() {
		return evaluator{weights: &s.expert, ambition: 100, pieces: &rules.Pieces}
	}

	const fadeRows = noAmbitionHeight - fullAmbitionHeight
	room := noAmbitionHeight - int32(grid.Top()) - incoming
	room = min(max(room, 0), fadeRows)
	if rules.Pieces.Custom() {
		room = 0 // A custom set may have no piece that fits a gap one column wide.
	}
	return evaluator{weights: &plainWeights, ambition: s.ambition * room / fadeRows}
}

// rateStack rates a line's grid by how easily play can go on from it, and by the attack that it promises.
func (e *evaluator) rateStack(l *line) int32 {
	w := e.weights
	g := l.grid
	var heights surface
	heights.measure(&g)
	excess := max(0, int32(g.Top())+l.incoming-safeHeight)
	rating := w[height]*int32(g.Top()) + w[danger]*excess*excess

	// A slot for a T-spin looks like a hole, so the stack is rated as the T would leave it. A second slot counts half.
	for slots := 0; e.pieces != nil && slots < 2; slots++ {
		slot, rows, found := findSlot(&g, &heights)
		if !found {
			break
		}
		full := g.Place(e.pieces.Shape(slot.Kind, slot.State), int(slot.X), int(slot.Y))
		g.Remove(full)
		heights.measure(&g)
		rating += w[bareSlot+feature(rows)] >> slots
		if rows < 2 {
			break
		}
	}

	// To an ambitious player one deep column, the well, is no flaw but the way to clear four rows.
	well := heights.lowest()
	rough := heights.roughness(noColumn, w)
	promise := heights.roughness(well, w) - rough
	for y := heights[well]; y < min(g.Top(), heights[well]+4) && g.Row(y)|1<<well == tetro.FullRow; y++ {
		promise += w[readyRows]
	}
	if fromWall := min(well, tetro.Width-1-well); fromWall < 2 {
		promise += w[wellAtWall+feature(fromWall)]
	}
	if l.streak.Difficult {
		promise += w[backToBack]
	}
	if l.held == tetro.T {
		promise += w[keptT]
	}
	return rating + rough + e.rateBelowSurface(&g, &heights) + promise*e.ambition/100
}

// rateBelowSurface rates the holes in a stack, what covers them, and how broken up its rows are.
func (e *evaluator) rateBelowSurface(g *tetro.Grid, heights *surface) (rating int32) {
	const walls = 1 | 1<<(tetro.Width+1)
	w := e.weights
	var roof uint16 // the columns that have a filled cell above the current row
	covering := 0
	for y := g.Top() - 1; y >= 0; y-- {
		row := g.Row(y)
		if empty := roof &^ row; empty != 0 {
			rating += w[holedRows] + w[holes]*int32(bits.OnesCount16(empty))
			if covering < 2 {
				covering++
				rating += w[cover] * int32(heights[bits.TrailingZeros16(empty)]-y)
			}
		}
		roof |= row

		// Each bit that differs from its neighbour is an edge between filled and empty. An empty row has three,
		// counting the end of the wall.
		walled := row<<1 | walls
		rating += w[edges] * int32(bits.OnesCount16(walled^walled>>1)-3)
	}
	return rating
}

// rateLock rates what a piece of the given kind cleared as it locked. The streak is the one before the lock.
func (e *evaluator) rateLock(c *tetro.Clear, kind tetro.Cell, before tetro.Streak) int32 {
	w := e.weights
	rating := w[sent] * c.Attack
	if c.Lines > 0 && !c.Difficult() {
		rating += w[burn] + w[burntLines]*(c.Lines-1)
		if before.Difficult {
			rating += w[brokenBackToBack]
		}
	}
	if kind == tetro.T && (c.Spin != tetro.FullSpin || c.Lines < 2) {
		rating += w[wastedT]
	}
	return w[cleared]*c.Lines + rating*e.ambition/100 + e.clearBonus*min(c.Lines, 1)
}
