package tetro

import (
	"slices"

	"rensa/logic"
)

// This file has what games against the clock need: the garbage of a dig race, split times and statistics.

// dig counts the lines of a dig race, in which the goal is to clear so many lines of garbage.
type dig struct {
	below int32 // lines that have yet to rise
	risen int32 // lines that have risen so far
	dug   int32 // lines that have risen and been cleared
	hole  int8  // the column of the hole in the last line that rose
}

// refill raises the lines of a dig race that there is room for. No hole lies right under the one before.
func (b *Board) refill(out *logic.Events) {
	d := &b.dig
	inField := d.risen - d.dug
	headroom := int32(b.rules.Ceiling() - b.grid.Top())
	lines := min(d.below, b.rules.DigRows-inField, headroom)
	if lines <= 0 {
		return
	}

	for range lines {
		distance := 1 + int8(b.holes.Intn(Width-1))
		d.hole = (d.hole + distance) % Width
		b.raiseLine(int(d.hole))
	}
	d.below -= lines
	d.risen += lines
	out.Add(logic.EventGarbage, lines)
}

// Splits is the ticks at which each quarter of the goal was reached, or 0.
type Splits [4]int32

// countProgress counts the full rows towards the goal, and notes the time of each quarter that is reached.
func (b *Board) countProgress() {
	for y := range b.grid.Top() {
		if b.full.Has(y) && b.dig.dug < b.dig.risen && slices.Contains(b.cells[y][:], Garbage) {
			b.dig.dug++
		}
	}
	if b.goal == 0 {
		return
	}

	const parts = int32(len(b.splits))
	for i := range parts {
		reached := b.Progress()*parts >= b.goal*(i+1)
		if reached && b.splits[i] == 0 {
			b.splits[i] = b.ticks
		}
	}
}

// Progress is the lines that count towards the goal.
func (b *Board) Progress() int32 {
	if b.dig.risen > 0 {
		return b.dig.dug
	}
	return b.lines
}

// Splits returns the split times so far.
func (b *Board) Splits() Splits { return b.splits }

// TimeLeft is the ticks until the time limit, if there is one.
func (b *Board) TimeLeft() (ticks int32, limited bool) { return b.limit - b.ticks, b.limit > 0 }

// Figures describes how a board has been played.
type Figures struct {
	PiecesPerSecond, KeysPerPiece int32 // in hundredths
	Faults                        int32 // pieces that took more presses than they needed; 0 in versus
}

// Figures returns the statistics of the game so far.
func (b *Board) Figures() Figures {
	pieces := int64(b.status.Pieces)
	ticks := int64(max(b.ticks, 1))
	f := Figures{PiecesPerSecond: int32(100 * logic.TicksPerSecond * pieces / ticks), Faults: b.faults}
	if pieces > 0 {
		f.KeysPerPiece = int32(100 * int64(b.controls.keys) / pieces)
	}
	return f
}
