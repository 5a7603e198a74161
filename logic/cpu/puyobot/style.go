package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// manner is what sets a character's play apart. The plain CPU has none of it.
type manner struct {
	liking
	pile     int32 // the height to which it heaps the sides before it pops anything
	form     form  // that it builds while nothing threatens
	schedule int   // it fires what it has after so many pairs
	counters bool  // it fires as soon as that answers an attack, or digs
	daring   int32 // added to the judge's verdict on firing
}

// liking is what a chain is worth to a character besides its garbage.
type liking struct {
	allClears bool  // no other chain quite reaches the goal
	digging   int32 // garbage sent, for one dug away
}

// styled returns the level as a character plays it.
func (l level) styled(c logic.Character) level {
	if c != logic.AnyCharacter && c != logic.Gekka {
		l.fights = false
		l.patient = l.patient && c == logic.Fuku
		l.links = min(l.links, 11)
	}
	switch c {
	case logic.Mofu:
		l.links = 1
		l.depth = min(l.depth, visiblePairs)
		l.defends = false
		l.finishes = false
	case logic.Keko:
		l.pile = 8
		l.links = 1 + l.links/2
		l.depth = min(l.depth, 5)
		l.defends = false
		l.finishes = false
	case logic.Pachi:
		l.links = 2
		l.depth = min(max(l.depth, 4), 6)
		l.finishes = false
	case logic.Horu:
		l.counters = true
		l.patient = true
		l.digging = 2
		l.links = l.links + 2
		l.defends = true
		l.finishes = false
	case logic.Kaku:
		l.form = stairs
		l.schedule = 14
		l.links = puyo.MaxLinks
		l.finishes = false
	case logic.Hibana:
		l.allClears = true
		l.links = min(l.links+1, 4)
	case logic.Fuku:
		l.form = gtr
		l.links = l.links + 4
		l.depth = max(l.depth, 5)
		l.defends = true
		l.finishes = false
	case logic.Gekka:
		l.fights, l.patient, l.links, l.defends, l.finishes, l.daring = true, true, levelOf(strongest).links, true, false, Unit/8
	default:
	}
	return l
}

// liked is a chain's worth to a character, given the garbage that lay in the field before it.
func (pr *problem) liked(worth int32, garbage int, left *puyo.Field) int32 {
	worth += pr.liking.digging * pr.valuation.unit * int32(garbage-left.Holding(puyo.Garbage).Count())
	switch {
	case !pr.liking.allClears:
		return worth
	case *left == puyo.Field{}:
		return max(worth, pr.goal)
	default:
		return min(worth, pr.goal-pr.goal/16)
	}
}

// habits narrows the moves to those that are in character, unless that leaves none.
func (m *manner) habits(f *puyo.Field, colours puyo.Colours, moves puyo.Moves) puyo.Moves {
	var h puyo.Heights
	h.Measure(f)
	var kept puyo.Moves
	for move := range moves.All {
		after := *f
		h.Place(&after, move, colours)
		if m.pile > 0 && m.heaps(f, &after) || m.form != nil && m.form.fit(&after) >= m.form.fit(f) {
			kept |= 1 << move
		}
	}
	if m.pile > 0 {
		kept &^= f.Popping(colours)
	}
	if kept == 0 {
		return moves
	}
	return kept
}

// heaps reports whether a move adds only to the sides, and keeps them below the pile's height.
func (m *manner) heaps(before, after *puyo.Field) bool {
	for x, limit := range [puyo.Width]int32{m.pile, 0, 0, 0, m.pile, m.pile} {
		if top := after.Top(x); top > before.Top(x) && int32(before.Top(x)) >= limit {
			return false
		}
	}
	return true
}
