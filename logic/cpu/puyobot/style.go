package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// style is what sets a character's play apart. The plain CPU has the zero value.
type style struct {
	preferences
	pile     int32 // the height to which it piles up the side columns before it pops anything
	form     form  // the shape that it builds while no garbage is on its way
	schedule int   // if not 0, it fires what it has after so many pieces
	// counters makes the CPU start a chain as soon as one answers an attack or clears garbage from its field.
	counters  bool
	fireBonus int32 // added to the judge's verdict on any option that fires
}

// preferences change what a chain is worth to a character, apart from the garbage that it sends.
type preferences struct {
	allClears bool  // only an all clear reaches the goal
	digging   int32 // clearing one garbage from the field is worth as much as sending so many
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
		l.depth = min(l.depth, visiblePieces)
		l.seeds.extension = 0
		l.seeds.clears = false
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
		l.seeds.extension = 0
		l.seeds.haste *= 2
		l.depth = min(max(l.depth, 4), 6)
		l.finishes = false
	case logic.Horu:
		l.counters = true
		l.patient = true
		l.digging = 2
		l.links += 2
		l.defends = true
		l.finishes = false
	case logic.Kaku:
		l.form = stairs
		l.schedule = 14
		l.links = puyo.MaxLinks
		l.finishes = false
	case logic.Hibana:
		l.allClears = true
		l.seeds.clears = true
		l.links = min(l.links+1, 4)
	case logic.Fuku:
		l.form = gtr
		l.seeds.extension++
		l.links += 4
		l.depth = max(l.depth, 5)
		l.defends = true
		l.finishes = false
	case logic.Gekka:
		l.fights = true
		l.patient = true
		l.links = levelOf(strongest).links
		l.defends = true
		l.finishes = false
		l.fireBonus = Unit / 8
	default:
	}
	return l
}

// preferred adjusts the worth of a chain by the character's preferences. It is given the
// garbage that lay in the field before the chain, and the field that the chain left.
func (pr *problem) preferred(worth int32, garbage int, left *puyo.Field) int32 {
	dug := int32(garbage - left.Holding(puyo.Garbage).Count())
	worth += pr.preferences.digging * pr.valuation.perGarbage * dug
	switch {
	case !pr.preferences.allClears:
		return worth
	case *left == puyo.Field{}:
		return max(worth, pr.goal)
	default:
		return min(worth, pr.goal-pr.goal/16)
	}
}

// buildsOwnShape reports whether the style prefers some moves to others while it builds.
func (s *style) buildsOwnShape() bool { return s.pile > 0 || s.form != nil }

// preferredMoves narrows the moves to those that build the style's pile or form, unless that leaves none.
func (s *style) preferredMoves(f *puyo.Field, piece puyo.Piece, moves puyo.Moves) puyo.Moves {
	var h puyo.Heights
	h.Measure(f)
	var kept puyo.Moves
	for move := range moves.All {
		after := *f
		h.PlacePiece(&after, move, piece)
		piles := s.pile > 0 && s.pilesSides(f, &after)
		keepsForm := s.form != nil && s.form.fit(&after) >= s.form.fit(f)
		if piles || keepsForm {
			kept |= 1 << move
		}
	}
	if s.pile > 0 {
		kept &^= f.PoppingOf(piece)
	}

	if kept == 0 {
		return moves
	}
	return kept
}

// pilesSides reports whether a move adds only to side columns that were still below the pile's height.
func (s *style) pilesSides(before, after *puyo.Field) bool {
	limits := [puyo.Width]int32{s.pile, 0, 0, 0, s.pile, s.pile}
	for x, limit := range limits {
		grew := after.Top(x) > before.Top(x)
		if grew && int32(before.Top(x)) >= limit {
			return false
		}
	}
	return true
}
