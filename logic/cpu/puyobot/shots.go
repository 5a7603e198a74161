package puyobot

import "rensa/logic/puyo"

// shot is a line of moves with the pairs in sight. Only its last may pop anything.
type shot struct {
	field   puyo.Field // that it leaves
	first   puyo.Move
	pairs   int32
	ticks   int32 // until its last turn ends
	chain   puyo.Chain
	garbage int32
	rating  int32
}

// lengths is how many kinds of chain are told apart: of one to four links, and longer.
const lengths = 5

// armoury finds every chain that the pairs in sight can fire. For each number of pairs
// and length of chain it keeps the largest, and the one that leaves the best field.
type armoury struct {
	shots   [visiblePairs][lengths]struct{ largest, cleanest shot }
	through [puyo.MoveCount]int32 // the most garbage that can follow a first move that pops nothing

	line      [visiblePairs + 1]shot // being searched, after each number of pairs
	evaluator *evaluator             // nil to rate a field only by the puyos that it has lost
	pace      *pace
	valuation *valuation
	pairs     []puyo.Colours
	safe      int32 // ticks until garbage would fall on the line
	wanted    int32 // garbage for which a clean shot may spoil the field a little
}

// What a garbage and a puyo are worth, in the evaluator's terms.
const garbageRating, puyoRating = 400, 500

// stock searches from a field. The caller has set the rest.
func (a *armoury) stock(f *puyo.Field, first puyo.Moves) {
	clear(a.shots[:])
	clear(a.through[:])
	a.line[0] = shot{field: *f}
	a.extend(&a.line[0], first)
}

func (a *armoury) extend(from *shot, moves puyo.Moves) {
	var h puyo.Heights
	h.Measure(&from.field)
	colours := a.pairs[from.pairs]
	last := int(from.pairs)+1 == len(a.pairs)
	if from.pairs > 0 {
		moves = h.Moves(colours)
	}
	popping := from.field.Popping(colours)
	if last {
		moves &= popping
	}
	for m := range moves.All {
		s := &a.line[from.pairs+1]
		*s = *from
		a.play(s, &h, m, popping.Has(m))
		switch {
		case !s.field.HasRoom():
		case s.chain.Links > 0:
			a.keep(s)
		case !last && s.ticks < a.safe:
			a.extend(s, 0)
		}
	}
}

// play adds a move to a line.
func (a *armoury) play(s *shot, h *puyo.Heights, m puyo.Move, mayPop bool) {
	rules := a.valuation.rules
	if s.pairs == 0 {
		s.first = m
	} else {
		s.ticks += rules.SpawnTicks
	}
	s.ticks += a.pace.turnTicks(rules, h[m/4], h.Place(&s.field, m, a.pairs[s.pairs]))
	s.pairs++
	if !mayPop {
		return
	}
	s.chain = s.field.Resolve(&rules.Scoring)
	if s.chain.Links > 0 {
		s.garbage = a.valuation.garbage(s.chain)
		s.ticks += chainTicks(rules, s.chain.Links)
	}
}

// single is the line of one move from the field that was searched.
func (a *armoury) single(f *puyo.Field, m puyo.Move) shot {
	var h puyo.Heights
	h.Measure(f)
	s := shot{field: *f}
	a.play(&s, &h, m, true)
	return s
}

func (a *armoury) keep(s *shot) {
	if s.pairs > 1 {
		a.through[s.first] = max(a.through[s.first], s.garbage)
	}
	kept := &a.shots[s.pairs-1][min(s.chain.Links, lengths)-1]
	empties := s.field == puyo.Field{}
	// Most shots are a plain pop with a late pair, or a main chain cut short. They are not worth rating.
	plain := s.pairs == visiblePairs && s.chain.Cleared <= puyo.PopSize+1
	if !empties && kept.largest.pairs > 0 && (plain && s.garbage <= kept.largest.garbage || s.chain.Links >= lengths && s.garbage < kept.largest.garbage*3/4) {
		return
	}
	s.rating = garbageRating * min(s.garbage, a.wanted)
	switch {
	case empties:
		s.rating = -fatal
	case a.evaluator == nil:
		s.rating -= puyoRating * s.chain.Cleared
	default:
		s.rating += a.evaluator.rate(&s.field) + a.evaluator.weights[delay]*s.ticks
	}
	if kept.largest.pairs == 0 || s.garbage > kept.largest.garbage || s.garbage == kept.largest.garbage && s.rating > kept.largest.rating {
		kept.largest = *s
	}
	if kept.cleanest.pairs == 0 || s.rating > kept.cleanest.rating {
		kept.cleanest = *s
	}
}

// all yields the shots that were kept, the soonest first.
func (a *armoury) all(yield func(*shot) bool) {
	for pairs := range a.shots {
		for length := range lengths {
			kept := &a.shots[pairs][length]
			if kept.largest.pairs > 0 && (!yield(&kept.cleanest) || kept.largest != kept.cleanest && !yield(&kept.largest)) {
				return
			}
		}
	}
}

// most is the largest attack with at most so many pairs and links.
func (a *armoury) most(pairs, links int32) (garbage int32) {
	for p := range min(pairs, visiblePairs) {
		for length := range min(links, lengths) {
			garbage = max(garbage, a.shots[p][length].largest.garbage)
		}
	}
	return garbage
}

// cheapest is the shot of at most so many pairs that makes the garbage with the fewest puyos, or nil.
func (a *armoury) cheapest(pairs, garbage int32) (best *shot) {
	for s := range a.all {
		if s.pairs <= pairs && s.garbage >= garbage && (best == nil || s.chain.Cleared < best.chain.Cleared) {
			best = s
		}
	}
	return best
}
