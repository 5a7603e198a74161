package tetro

import "rensa/logic"

// maxHandicap is the most rows of garbage that a board starts with. It leaves room for the tallest piece.
const maxHandicap = VisibleRows - MaxBox

// flood ends a versus round that neither player can win: late in the round, lines
// rise that nobody sent, ever faster. The zero value never floods.
type flood struct {
	wait  int32 // ticks to the next line
	every int32 // ticks from the next line to the one after it
	owed  int32 // lines that rise before the next piece
}

func newFlood(r *Rules) flood {
	return flood{wait: r.FloodAfter * logic.TicksPerSecond, every: r.FloodEvery}
}

// step passes a tick. Each line comes a twentieth sooner than the one before.
func (f *flood) step() {
	if f.every == 0 {
		return
	}
	f.wait--
	if f.wait == 0 {
		f.wait = f.every
		f.every = max(1, f.every*19/20)
		f.owed++
	}
}

// takeGarbage raises the lines that are due between two pieces.
func (b *Board) takeGarbage(due int32, out *logic.Events) {
	inCombo := b.streak.Clears != 0
	if !b.rules.GarbageWaits || !inCombo {
		b.status.Taken = max(0, min(due, b.rules.GarbageCap))
	}

	b.status.Spilled = b.raise(b.status.Taken, out)
	floodSpilled := b.raise(b.flood.owed, out)
	b.flood.owed = 0
	if b.status.Spilled+floodSpilled > 0 {
		b.lose(out)
	}

	// In a dig race, new garbage waits until a combo ends, as long as there are lines of garbage left to clear.
	if !inCombo || b.dig.risen == b.dig.dug {
		b.refill(out)
	}
}

// raise pushes up one batch of lines, and returns how many of them did not fit
// under the ceiling.
func (b *Board) raise(lines int32, out *logic.Events) (spilled int32) {
	risen := min(lines, int32(b.rules.Ceiling()-b.grid.Top()))
	hole := 0
	for i := range risen {
		if i == 0 || b.cavingIn || b.holes.Chance(int(b.rules.HoleChange)) {
			hole = b.holes.Intn(Width)
		}
		b.raiseLine(hole)
	}
	if risen > 0 {
		out.Add(logic.EventGarbage, risen)
	}
	return lines - risen
}

// raiseLine pushes up one line of garbage with a hole in the given column.
func (b *Board) raiseLine(hole int) {
	copy(b.cells[1:], b.cells[:b.grid.top])
	for x := range b.cells[0] {
		b.cells[0][x] = Garbage
	}
	b.cells[0][hole] = Empty
	b.grid.raise(FullRow &^ (1 << hole))
	b.updateStatus()
}
