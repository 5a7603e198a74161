package tetro

import (
	"slices"

	"rensa/logic"
)

// This file has what a game against the clock needs: its garbage, and its figures.

// dig counts the lines of a dig race.
type dig struct {
	below, risen, dug int32
	hole              int8 // of the last that rose
}

// refill raises the lines of a dig race that there is room for. No two holes are in line.
func (b *Board) refill(out *logic.Events) {
	d := &b.dig
	lines := min(d.below, b.rules.DigRows-(d.risen-d.dug), int32(b.rules.Ceiling()-b.grid.Top()))
	if lines <= 0 {
		return
	}
	for range lines {
		d.hole = (d.hole + 1 + int8(b.holes.Intn(Width-1))) % Width
		b.raiseLine(int(d.hole))
	}
	d.below, d.risen = d.below-lines, d.risen+lines
	out.Add(logic.EventGarbage, lines)
}

// Splits is the ticks at which each quarter of the goal was reached, or 0.
type Splits [4]int32

// countProgress counts the full rows towards the goal.
func (b *Board) countProgress() {
	for y := range b.grid.Top() {
		if b.full.Has(y) && b.dig.dug < b.dig.risen && slices.Contains(b.cells[y][:], Garbage) {
			b.dig.dug++
		}
	}
	for i := range b.splits {
		if b.goal > 0 && b.splits[i] == 0 && b.Progress()*int32(len(b.splits)) >= b.goal*int32(i+1) {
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

// Splits returns them so far.
func (b *Board) Splits() Splits { return b.splits }

// TimeLeft is the ticks until the time limit, if there is one.
func (b *Board) TimeLeft() (ticks int32, limited bool) { return b.limit - b.ticks, b.limit > 0 }

// Figures describes how a board has been played.
type Figures struct {
	PiecesPerSecond, KeysPerPiece int32 // in hundredths
	Faults                        int32 // of finesse; versus counts none
}

// Figures returns them so far.
func (b *Board) Figures() Figures {
	pieces := int64(b.status.Pieces)
	f := Figures{PiecesPerSecond: int32(100 * logic.TicksPerSecond * pieces / int64(max(b.ticks, 1))), Faults: b.faults}
	if pieces > 0 {
		f.KeysPerPiece = int32(100 * int64(b.controls.keys) / pieces)
	}
	return f
}
