package tetrobot

import "rensa/logic/tetro"

// maxWidth bounds the work of a tick: a kept line of play has at most 80 sequels.
const maxWidth = 56

// line is a line of play: where some placements in a row lead.
type line struct {
	grid     tetro.Grid
	streak   tetro.Streak
	held     tetro.Cell
	dealt    uint8 // previews used up
	first    int16 // the stop from which its first piece drops
	incoming int32 // lines of garbage that it has not cancelled
	earned   int32 // by its locks
	worth    int32 // earned, and the value of the stack
}

// beam looks ahead through the previews, one piece at a time, keeping only the
// best few lines. Pieces after the first are dropped from above, or spun into a slot.
type beam struct {
	rules     *tetro.Rules
	evaluator evaluator
	next      [tetro.MaxPreviews]tetro.Cell
	holds     bool
	width     int
	pending   bool // the garbage waits for its sender, so later locks can cancel it too

	lines, parents []line // best first
}

func newBeam() beam {
	return beam{lines: make([]line, 0, maxWidth), parents: make([]line, 0, maxWidth)}
}

// extend offers the line that follows from locking a piece. Only the first lock comes before due garbage rises.
func (b *beam) extend(l line, p tetro.Piece, spin tetro.Spin, cancels bool) {
	shape := b.rules.Pieces.Shape(p.Kind, p.State)
	before := l.streak
	full := l.grid.Place(shape, int(p.X), int(p.Y))
	if full != 0 {
		l.grid.Remove(full)
	}
	lock := b.rules.Scoring.Judge(tetro.Clear{Lines: int32(full.Count()), Spin: spin, Perfect: l.grid.Top() == 0}, &l.streak, 1)
	l.earned += b.evaluator.lock(&lock, p.Kind, before)
	if lines := min(lock.Attack, l.incoming); cancels {
		l.incoming = l.incoming - lines
		l.earned = l.earned + b.evaluator.weights[cancelled]*lines
	}
	if p.Y+shape.Bottom >= tetro.VisibleRows || blocksEntry(&l.grid, l.incoming) {
		l.earned -= lostCost
	}
	l.worth = l.earned + b.evaluator.stack(&l)
	b.keep(&l)
}

// blocksEntry reports whether the stack reaches the place where pieces appear, once some lines have risen.
func blocksEntry(g *tetro.Grid, risen int32) bool {
	const middle = 0b0001111000
	y := max(tetro.VisibleRows-2-int(risen), 0)
	return (g.Row(y)|g.Row(y+1))&middle != 0
}

func (b *beam) keep(l *line) {
	at := len(b.lines)
	for at > 0 && b.lines[at-1].worth < l.worth {
		at--
	}
	if at == b.width {
		return
	}
	// The same pieces in another order often build the same stack.
	for i := range b.lines[:at] {
		if b.lines[i].held == l.held && b.lines[i].grid == l.grid {
			return
		}
	}
	b.lines = b.lines[:min(len(b.lines)+1, b.width)]
	copy(b.lines[at+1:], b.lines[at:])
	b.lines[at] = *l
}

// deepen adds one piece to every line, unless one of them has run out of previews.
func (b *beam) deepen() {
	for i := range b.lines {
		if b.preview(b.lines[i].dealt) == tetro.Empty && (!b.holds || b.lines[i].held == tetro.Empty) {
			return
		}
	}
	b.parents, b.lines = b.lines, b.parents[:0]
	for _, l := range b.parents {
		coming := b.preview(l.dealt)
		held := l.held
		l.dealt++
		b.dropEverywhere(l, coming)
		if b.holds && held != coming {
			l.held = coming
			b.dropEverywhere(l, held)
		}
	}
	if len(b.lines) == 0 {
		b.parents, b.lines = b.lines, b.parents
	}
}

func (b *beam) preview(i uint8) tetro.Cell {
	if int(i) >= len(b.next) {
		return tetro.Empty
	}
	return b.next[i]
}

func (b *beam) dropEverywhere(l line, kind tetro.Cell) {
	if kind == tetro.Empty {
		return
	}
	var heights surface
	heights.measure(&l.grid)
	if kind == tetro.T && b.evaluator.pieces != nil {
		if slot, _, found := findSlot(&l.grid, &heights); found {
			b.extend(l, slot, tetro.FullSpin, b.pending)
		}
	}
	for state := range tetro.State(tetro.States) {
		shape := b.rules.Pieces.Shape(kind, state)
		if state > 0 && shape.Matches(b.rules.Pieces.Shape(kind, 0)) {
			return // the states repeat from here
		}
		for x := range tetro.Width - int(shape.Width) + 1 {
			if y := heights.landing(shape, x); y+int(shape.Height) <= b.rules.Ceiling() {
				b.extend(l, tetro.Piece{Kind: kind, State: state, X: int8(x) - shape.Left, Y: int8(y) - shape.Bottom}, tetro.NoSpin, b.pending)
			}
		}
	}
}
