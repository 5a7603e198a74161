package tetrobot

import "rensa/logic/tetro"

// maxWidth is the most lines of play that the beam keeps. Each can go on in up to 80 ways, which bounds a tick's work.
const maxWidth = 56

// line is a line of play: the state after some pieces have been placed. It is not a row of the field.
type line struct {
	grid     tetro.Grid
	streak   tetro.Streak
	held     tetro.Cell
	dealt    uint8 // how many of the coming pieces the line has used up
	first    int16 // the index of the router's waypoint from which the first piece drops
	incoming int32 // the rows of garbage that it has not cancelled
	earned   int32 // the sum of the ratings of its locks
	rating   int32 // earned, plus the rating of the stack that the line leaves
}

// swap puts the piece in play into the hold. An empty hold uses up the first of the coming pieces.
func (l *line) swap(inPlay tetro.Cell) {
	if l.held == tetro.Empty {
		l.dealt++
	}
	l.held = inPlay
}

// beam is a beam search: it looks ahead through the coming pieces, one piece at a time, and keeps only the best few
// lines of play. Pieces after the first get no route; they are dropped from above, or spun into a slot.
type beam struct {
	rules     *tetro.Rules
	evaluator evaluator
	next      [tetro.MaxPreviews]tetro.Cell
	holds     bool // the hold may be used
	width     int  // how many lines are kept
	pending   bool // no garbage is due yet, so later locks can cancel it too

	lines   []line // the lines of the current depth, best first
	parents []line // the lines of the depth before
}

func newBeam() beam {
	return beam{lines: make([]line, 0, maxWidth), parents: make([]line, 0, maxWidth)}
}

// extend locks a piece at the end of a line, and keeps the result if it is among the best.
// The lock's attack cancels incoming garbage only if cancels is set.
func (b *beam) extend(l line, p tetro.Piece, spin tetro.Spin, cancels bool) {
	shape := b.rules.Pieces.Shape(p.Kind, p.State)
	before := l.streak
	full := l.grid.Place(shape, int(p.X), int(p.Y))
	if full != 0 {
		l.grid.Remove(full)
	}

	removed := tetro.Clear{Lines: int32(full.Count()), Spin: spin, Perfect: l.grid.Top() == 0}
	lock := b.rules.Scoring.Judge(removed, &l.streak, 1)
	l.earned += b.evaluator.rateLock(&lock, p.Kind, before)
	if cancels {
		rows := min(lock.Attack, l.incoming)
		l.incoming -= rows
		l.earned += b.evaluator.weights[cancelled] * rows
	}
	if p.Y+shape.Bottom >= tetro.VisibleRows || blocksEntry(&l.grid, l.incoming) {
		l.earned -= lossPenalty
	}

	l.rating = l.earned + b.evaluator.rateStack(&l)
	b.keep(&l)
}

// blocksEntry reports whether the stack reaches the place where pieces appear, once garbage has lifted it.
func blocksEntry(g *tetro.Grid, risen int32) bool {
	const middle = 0b0001111000
	y := max(tetro.VisibleRows-2-int(risen), 0)
	return (g.Row(y)|g.Row(y+1))&middle != 0
}

// keep inserts a line in order of rating, unless the beam is full of better ones.
func (b *beam) keep(l *line) {
	at := len(b.lines)
	for at > 0 && b.lines[at-1].rating < l.rating {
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
		l := &b.lines[i]
		canPlayHeld := b.holds && l.held != tetro.Empty
		if b.preview(l.dealt) == tetro.Empty && !canPlayHeld {
			return
		}
	}

	b.parents, b.lines = b.lines, b.parents
	b.lines = b.lines[:0]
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

	// If no piece fitted anywhere, the lines stay as they were.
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

// dropEverywhere extends a line with a piece in every column and state, and with a T-spin if there is a slot for one.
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
			return // Further turns only repeat shapes that have been tried.
		}
		for x := range tetro.Width - int(shape.Width) + 1 {
			y := heights.landing(shape, x)
			if y+int(shape.Height) <= b.rules.Ceiling() {
				piece := tetro.Piece{Kind: kind, State: state, X: int8(x) - shape.Left, Y: int8(y) - shape.Bottom}
				b.extend(l, piece, tetro.NoSpin, b.pending)
			}
		}
	}
}
