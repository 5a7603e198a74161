package tetro

import (
	"math"

	"rensa/logic"
)

// lock fixes the piece where it is and settles all that follows from it.
func (b *Board) lock(out *logic.Events) {
	motion, piece := b.motion(), b.fall.Piece
	spin := motion.Spin(&b.fall)
	b.judgeFinesse()
	b.place(piece)
	b.holdUsed = false
	b.status.Pieces++
	out.Put(motion.event(logic.EventLock, piece, 0))
	if motion.bottom(piece) >= VisibleRows && (b.full == 0 || !b.rules.ClearSaves) {
		b.full = 0
		b.lose(out)
		return
	}

	after := b.grid
	after.Remove(b.full)
	b.award(Clear{Lines: int32(b.full.Count()), Spin: spin, Perfect: after.top == 0}, out)
	b.countProgress()
	switch {
	case b.full == 0:
		b.phase, b.wait = Entering, b.rules.EntryDelay
	case b.goal > 0 && b.Progress() >= b.goal:
		b.removeFullRows(out)
		b.phase, b.status.Outcome = Over, logic.Cleared
	default:
		b.phase, b.wait = Clearing, b.rules.ClearDelay
		if b.wait == 0 {
			b.removeFullRows(out)
			b.phase, b.wait = Entering, b.rules.EntryDelay
		}
		if level := b.rules.level(b.lines); level > b.level {
			b.level = level
			out.Add(logic.EventLevelUp, level)
		}
	}
}

func (b *Board) place(p Piece) {
	s := b.Shape(p.Kind, p.State)
	b.full = b.grid.Place(s, int(p.X), int(p.Y))
	for x, y := range s.Cells(p) {
		b.cells[y][x] = p.Kind
	}
}

func (b *Board) award(c Clear, out *logic.Events) {
	c = b.rules.Scoring.Judge(c, &b.streak, b.level)
	if c.Lines == 0 && c.Spin == NoSpin {
		return
	}
	b.last = c
	b.lines += c.Lines
	b.status.Score += c.Points
	b.status.Attack = c.Attack
	if c.Spin != NoSpin {
		out.Put(b.motion().event(logic.EventSpin, b.fall.Piece, c.Lines))
	}
	if c.Lines == 0 {
		return
	}

	out.Put(b.motion().event(logic.EventLineClear, b.fall.Piece, c.Lines))
	if c.Combo > 0 {
		out.Add(logic.EventCombo, c.Combo)
	} else {
		b.comboPoints = 0
	}
	if c.Perfect {
		out.Add(logic.EventAllClear, 0)
	}
	b.comboPoints += c.Points
	b.status.BestChain = max(b.status.BestChain, c.Combo)
	b.status.BestChainScore = max(b.status.BestChainScore, int32(min(b.comboPoints, math.MaxInt32)))
}

func (b *Board) removeFullRows(out *logic.Events) {
	for y := range b.grid.Top() {
		if !b.full.Has(y) {
			continue
		}
		for x, cell := range b.cells[y] {
			out.Put(logic.Event{Kind: logic.EventShatter, X: int16(x), Y: int16(y), Colour: uint8(cell)})
		}
	}
	removeRows(b.cells[:b.grid.top], b.full)
	b.grid.Remove(b.full)
	b.full = 0
}
