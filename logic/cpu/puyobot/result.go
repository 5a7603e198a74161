package puyobot

import "rensa/logic/puyo"

// maxDepth is the most pieces that a search follows: enough to fill the field.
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
	thirdPiece puyo.Colours                         // the third piece of the sequence, which may have been a guess
	fired      [puyo.MoveCount][maxDepth]firedChain // the best chain after each first move, at each depth
	best       int32                                // the highest worth of any chain
	survival   [puyo.MoveCount]int32                // for how many pieces the search kept a line from each move
	rating     [puyo.MoveCount]int32                // the rating of the field right after each move
}

func (r *searchResult) clear() {
	*r = searchResult{}
	for m := range r.rating {
		r.rating[m] = fatal
	}
}

// note credits a chain that fires at the given depth to each of the first moves that lead to it.
func (r *searchResult) note(firstMoves puyo.Moves, depth int, chain firedChain) {
	r.best = max(r.best, chain.worth)
	for first := range firstMoves.All {
		best := &r.fired[first][depth]
		if chain.worth > best.worth {
			*best = chain
		}
	}
}
