package tetrobot

import (
	"math/bits"

	"rensa/logic/tetro"
)

const lostCost = 1_000_000

// Heights of stack, counting garbage that is on its way.
const (
	boldHeight = 8  // a plain player's ambition fades from here
	safeHeight = 10 // danger grows from here
	meekHeight = 12 // and here that ambition is gone
)

// evaluator puts a number on stacks and clears; more is better.
type evaluator struct {
	weights  *Weights
	ambition int32           // percent
	pieces   *tetro.PieceSet // nil unless it builds for T-spins
}

// newEvaluator tempers a level's ambition to the state of the game.
func newEvaluator(s *skill, rules *tetro.Rules, grid *tetro.Grid, incoming int32) evaluator {
	if s.spins && rules.Spins && rules.Kicks && !rules.Pieces.Custom() {
		return evaluator{&s.expert, 100, &rules.Pieces}
	}
	room := meekHeight - int32(grid.Top()) - incoming
	if rules.Pieces.Custom() {
		room = 0 // there may be no piece that fits a well
	}
	const fadeRows = meekHeight - boldHeight
	return evaluator{&plainWeights, s.ambition * min(max(room, 0), fadeRows) / fadeRows, nil}
}

// stack values a line's grid by how easily play can go on from it.
func (e *evaluator) stack(l *line) int32 {
	w, g := e.weights, l.grid
	var heights surface
	heights.measure(&g)
	excess := max(0, int32(g.Top())+l.incoming-safeHeight)
	worth := w[height]*int32(g.Top()) + w[danger]*excess*excess

	// A slot is no hole, so the stack is judged as its T would leave it.
	for slots := 0; e.pieces != nil && slots < 2; slots++ {
		slot, rows, found := findSlot(&g, &heights)
		if !found {
			break
		}
		g.Remove(g.Place(e.pieces.Shape(slot.Kind, slot.State), int(slot.X), int(slot.Y)))
		heights.measure(&g)
		worth += w[bareSlot+feature(rows)] >> slots
		if rows < 2 {
			break
		}
	}
	well := heights.lowest()
	rough := heights.roughness(-1, w)

	// To a builder, one deep column is no flaw but the way to clear four lines.
	promise := heights.roughness(well, w) - rough
	for y := heights[well]; y < min(g.Top(), heights[well]+4) && g.Row(y)|1<<well == tetro.FullRow; y++ {
		promise += w[readyRows]
	}
	if fromWall := min(well, tetro.Width-1-well); fromWall < 2 {
		promise += w[wellAtWall+feature(fromWall)]
	}
	if l.streak.Difficult {
		promise += w[armed]
	}
	if l.held == tetro.T {
		promise += w[keptT]
	}
	return worth + rough + e.beneath(&g, &heights) + promise*e.ambition/100
}

// beneath weighs what lies under the surface.
func (e *evaluator) beneath(g *tetro.Grid, heights *surface) (worth int32) {
	const walls = 1 | 1<<(tetro.Width+1)
	var roof uint16
	w := e.weights
	covering := 0
	for y := g.Top() - 1; y >= 0; y-- {
		row := g.Row(y)
		if empty := roof &^ row; empty != 0 {
			worth += w[holedRows] + w[holes]*int32(bits.OnesCount16(empty))
			if covering < 2 {
				covering++
				worth += w[cover] * int32(heights[bits.TrailingZeros16(empty)]-y)
			}
		}
		roof |= row
		walled := row<<1 | walls
		worth += w[edges] * int32(bits.OnesCount16(walled^walled>>1)-3)
	}
	return worth
}

// lock values what a lock of a kind of piece cleared, after a streak.
func (e *evaluator) lock(c *tetro.Clear, kind tetro.Cell, before tetro.Streak) int32 {
	w := e.weights
	worth := w[sent] * c.Attack
	if c.Lines > 0 && !c.Difficult() {
		worth += w[burn] + w[burnt]*(c.Lines-1)
		if before.Difficult {
			worth += w[broken]
		}
	}
	if kind == tetro.T && (c.Spin != tetro.FullSpin || c.Lines < 2) {
		worth += w[wastedT]
	}
	return w[cleared]*c.Lines + worth*e.ambition/100
}
