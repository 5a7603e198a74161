package tetro

import (
	"math"

	"rensa/logic"
)

// lock fixes the piece where it is, scores it, and begins the next phase.
func (b *Board) lock(out *logic.Events) {
	motion := b.motion()
	piece := b.fall.Piece
	spin := motion.Spin(&b.fall)
	b.judgeFinesse()

	b.place(piece)
	b.holdUsed = false
	b.status.Pieces++
	out.Put(motion.event(logic.EventLock, piece, 0))

	outOfSight := motion.bottom(piece) >= VisibleRows
	saved := b.full != 0 && b.rules.ClearSaves
	if outOfSight && !saved {
		b.full = 0
		b.lose(out)
		return
	}

	after := b.grid
	after.Remove(b.full)
	perfect := after.top == 0 && !b.burst.on
	b.award(Clear{Lines: int32(b.full.Count()), Spin: spin, Perfect: perfect}, out)
	b.countProgress()
	b.updateStatus()

	switch {
	case b.full == 0:
		b.enter(Entering, b.rules.EntryDelay)
	case b.goal > 0 && b.Progress() >= b.goal:
		b.removeFullRows(out)
		b.end(logic.Cleared)
	default:
		b.beginClearing(out)
		b.updateLevel(out)
	}
}

// beginClearing lets the full rows wait out the clear delay, or removes them at once if there is none.
func (b *Board) beginClearing(out *logic.Events) {
	if b.rules.ClearDelay != 0 {
		b.enter(Clearing, b.rules.ClearDelay)
		return
	}
	b.removeFullRows(out)
	b.enter(Entering, b.rules.EntryDelay)
}

func (b *Board) updateLevel(out *logic.Events) {
	if level := b.rules.level(b.lines); level > b.level {
		b.level = level
		out.Add(logic.EventLevelUp, level)
	}
}

// place writes a piece into the field, and notes the rows that it fills.
func (b *Board) place(p Piece) {
	s := b.Shape(p.Kind, p.State)
	b.full = b.grid.Place(s, int(p.X), int(p.Y))
	for x, y := range s.Cells(p) {
		b.cells[y][x] = p.Kind
	}
}

// award scores a lock, and reports its spin, lines and combo as events.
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
	b.updateStatus()
	b.full = 0
}
