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
	pairs := make([]puyo.Colours, maxDepth)
	for i := range pairs {
		for half := range pairs[i] {
			pairs[i][half] = puyo.Red + puyo.Cell(random.Intn(int(rules.Colours)))
		}
	}

	var s search
	s.init(width, weights)
	var found searchResult
	pr := problem{valuation: valuation{rules: rules, perGarbage: 1}, turnTicks: 1, goal: math.MaxInt32}
	s.start(&pr, new(puyo.Heights).Moves(pairs[0]), pairs, &found)
	for !s.done() {
		s.step()
	}
	return found.best
}
