package puyobot

import (
	"math"

	"rensa/logic"
	"rensa/logic/puyo"
)

// Trial measures weights for the tuner, far more cheaply than a game would: it
// returns the best score that one narrow search finds along random pairs.
func Trial(weights Weights, rules *puyo.Rules, width int, seed uint64) int32 {
	random := logic.NewRand(seed, logic.PieceStream)
	pairs := make([]puyo.Piece, maxDepth)
	for i := range pairs {
		var colours puyo.Colours
		for half := range colours {
			colours[half] = puyo.Red + puyo.Cell(random.Intn(int(rules.Colours)))
		}
		pairs[i] = puyo.NewPair(colours)
	}

	var s search
	s.init(width, weights)
	var found searchResult
	pr := problem{valuation: valuation{rules: rules, perGarbage: 1}, turnTicks: 1, goal: math.MaxInt32}
	s.start(&pr, new(puyo.Heights).MovesOf(pairs[0]), pairs, &found)
	for !s.done() {
		s.step()
	}
	return found.best
}
