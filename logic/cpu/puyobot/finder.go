package puyobot

import "rensa/logic/puyo"

// line is the outcome of some moves with the pairs in sight. Only its last move may pop anything.
type line struct {
	field   puyo.Field // the field that it leaves
	first   puyo.Move
	pairs   int32 // how many moves it has; 0 means no line
	ticks   int32 // the time until its last turn ends
	chain   puyo.Chain
	garbage int32 // what its chain sends
	rating  int32
}

// lengths is how many lengths of chain are told apart: one to four links, and anything longer.
const lengths = 5

// garbageRating and puyoRating are what one garbage sent and one puyo kept add to the rating of a line.
const (
	garbageRating = 400
	puyoRating    = 500
)

// bestLines are the two lines that are kept of all those with the same number of pairs and length of chain.
type bestLines struct {
	largest  line // sends the most garbage
	cleanest line // has the best rating, mostly by the field that it leaves
}

// chainFinder finds every chain that the pairs in sight can fire. Unlike the
// planner's search, it guesses no pair and leaves out no move.
type chainFinder struct {
	// The caller of find sets this group of members first.
	evaluator *evaluator // nil means that a field is rated only by the puyos that it has lost
	pace      *pace
	valuation *valuation
	pairs     []puyo.Colours
	safeTicks int32 // the time until garbage falls; no line is extended after that
	wanted    int32 // the most garbage that adds to the rating of a line

	best     [visiblePieces][lengths]bestLines // by the number of pairs and of links, each less one
	followUp [puyo.MoveCount]int32             // the most garbage that can follow each first move that pops nothing
	stack    [visiblePieces + 1]line           // the line that is being searched, after each number of pairs
}

// find searches from a field on which the first pair can make the given moves.
func (c *chainFinder) find(f *puyo.Field, first puyo.Moves) {
	clear(c.best[:])
	clear(c.followUp[:])
	c.stack[0] = line{field: *f}
	c.extend(&c.stack[0], first)
}

// extend tries every move after a line, depth first. The given moves count only for the first pair.
func (c *chainFinder) extend(from *line, moves puyo.Moves) {
	var h puyo.Heights
	h.Measure(&from.field)
	colours := c.pairs[from.pairs]
	if from.pairs > 0 {
		moves = h.Moves(colours)
	}
	popping := from.field.Popping(colours)
	last := int(from.pairs)+1 == len(c.pairs)
	if last {
		moves &= popping
	}

	for m := range moves.All {
		l := &c.stack[from.pairs+1]
		*l = *from
		c.play(l, &h, m, popping.Has(m))
		switch {
		case !c.valuation.rules.HasRoom(&l.field):
			// This line loses the round.
		case l.chain.Links > 0:
			c.keep(l)
		case !last && l.ticks < c.safeTicks:
			c.extend(l, 0)
		}
	}
}

// play adds a move to the line of play l. The columns of its field have the heights h.
func (c *chainFinder) play(l *line, h *puyo.Heights, m puyo.Move, mayPop bool) {
	rules := c.valuation.rules
	if l.pairs == 0 {
		l.first = m
	} else {
		l.ticks += rules.SpawnTicks
	}
	split := h.Place(&l.field, m, c.pairs[l.pairs])
	column := m / 4 // Each column has four facings.
	l.ticks += c.pace.turnTicks(rules, h[column], split)
	l.pairs++
	if !mayPop {
		return
	}

	l.chain = l.field.Resolve(&rules.Scoring)
	if l.chain.Links > 0 {
		l.garbage = c.valuation.garbage(l.chain)
		l.ticks += chainTicks(rules, l.chain.Links)
	}
}

// single returns the line that makes only the given move on a field.
func (c *chainFinder) single(f *puyo.Field, m puyo.Move) line {
	var h puyo.Heights
	h.Measure(f)
	l := line{field: *f}
	c.play(&l, &h, m, true)
	return l
}

// keep records a line that ends in a chain, if it is the largest or the cleanest of its kind so far.
func (c *chainFinder) keep(l *line) {
	if l.pairs > 1 {
		c.followUp[l.first] = max(c.followUp[l.first], l.garbage)
	}

	best := &c.best[l.pairs-1][min(l.chain.Links, lengths)-1]
	firstOfKind := best.largest.pairs == 0
	allClear := l.field == puyo.Field{}
	if !allClear && !firstOfKind && l.outclassedBy(&best.largest) {
		return
	}

	l.rating = garbageRating * min(l.garbage, c.wanted)
	switch {
	case allClear:
		l.rating = -fatal
	case c.evaluator == nil:
		l.rating -= puyoRating * l.chain.Cleared
	default:
		l.rating += c.evaluator.rate(&l.field) + c.evaluator.weights[delay]*l.ticks
	}

	winsTie := l.garbage == best.largest.garbage && l.rating > best.largest.rating
	if firstOfKind || l.garbage > best.largest.garbage || winsTie {
		best.largest = *l
	}
	if firstOfKind || l.rating > best.cleanest.rating {
		best.cleanest = *l
	}
}

// outclassedBy reports whether a line is not worth the time of rating it, beside the largest of its
// kind. That is true of most lines: a small pop with the last pair, or a main chain that is cut short.
func (l *line) outclassedBy(largest *line) bool {
	smallAndLate := l.pairs == visiblePieces && l.chain.Cleared <= puyo.PopSize+1
	cutShort := l.chain.Links >= lengths && l.garbage < largest.garbage*3/4
	return cutShort || smallAndLate && l.garbage <= largest.garbage
}

// all yields the lines that were kept, those with the fewest pairs first.
func (c *chainFinder) all(yield func(*line) bool) {
	for pairs := range c.best {
		for length := range lengths {
			best := &c.best[pairs][length]
			if best.largest.pairs == 0 {
				continue
			}
			if !yield(&best.cleanest) {
				return
			}
			if best.largest != best.cleanest && !yield(&best.largest) {
				return
			}
		}
	}
}

// most is the largest attack with at most so many pairs and links.
func (c *chainFinder) most(pairs, links int32) (garbage int32) {
	for p := range min(pairs, visiblePieces) {
		for length := range min(links, lengths) {
			garbage = max(garbage, c.best[p][length].largest.garbage)
		}
	}
	return garbage
}

// cheapest is the line of at most so many pairs that makes the garbage with the fewest puyos, or nil.
func (c *chainFinder) cheapest(pairs, garbage int32) (best *line) {
	for l := range c.all {
		enough := l.pairs <= pairs && l.garbage >= garbage
		if enough && (best == nil || l.chain.Cleared < best.chain.Cleared) {
			best = l
		}
	}
	return best
}
