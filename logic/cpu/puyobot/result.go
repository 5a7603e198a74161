package puyobot

import "rensa/logic/puyo"

// maxDepth is the most pairs that a search follows: enough to fill the field.
const maxDepth = 42

// fatal is the rating of a move that ends the round.
const fatal = -1 << 30

// firedChain is a chain that some line of moves fires.
type firedChain struct {
	chain puyo.Chain
	worth int32
}

// searchResult is what one search has learnt about each first move.
type searchResult struct {
	third    puyo.Colours                         // the last pair in sight, or the guess at it
	fired    [puyo.MoveCount][maxDepth]firedChain // the best at each depth
	best     int32                                // the highest worth of all
	survival [puyo.MoveCount]int32                // the depths for which a line stayed in the beam
	rating   [puyo.MoveCount]int32                // of the field right after the move
}

func (f *searchResult) clear() {
	*f = searchResult{}
	for m := range f.rating {
		f.rating[m] = fatal
	}
}

func (f *searchResult) note(roots puyo.Moves, depth int, s firedChain) {
	f.best = max(f.best, s.worth)
	for root := range roots.All {
		if best := &f.fired[root][depth]; s.worth > best.worth {
			*best = s
		}
	}
}
