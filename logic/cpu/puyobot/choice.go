package puyobot

import (
	"math"
	"slices"

	"rensa/logic/puyo"
)

// A chain's value is its worth in thousandths, less these discounts.
const (
	fullValue     = 1000
	delayDiscount = 3  // for each pair before it
	guessDiscount = 25 // if it needs pairs that are not in sight
)

// beyondGoal divides the worth above the goal, so that it outweighs no delay.
const beyondGoal = 256

// plannedChain is a chain that a move leads to.
type plannedChain struct {
	chain   puyo.Chain
	depth   int // pairs after the move, up to the one that fires
	certain bool
	value   int64
}

// bestChain returns the most valuable chain that one search found after a move.
func (p *planner) bestChain(f *searchResult, m puyo.Move) plannedChain {
	best := plannedChain{certain: f == &p.certain}
	share := int64(fullValue)
	if !best.certain {
		share -= guessDiscount
	}
	for depth, fired := range f.fired[m][:p.depth] {
		wanted := int64(min(fired.worth, p.goal))
		surplus := min(int64(fired.worth)-wanted, wanted)
		if value := ((wanted+p.decisive(wanted))*beyondGoal + surplus) * share; value > best.value {
			best.chain = fired.chain
			best.depth = depth
			best.value = value
		}
		share -= delayDiscount
	}
	return best
}

// decisive is the extra value of the part of a chain that turns the fight against a large attack.
func (p *planner) decisive(worth int64) int64 {
	need := int64(p.threat.total()) * int64(p.valuation.unit)
	return 3 * min(max(worth-need*9/10, 0), need/4)
}

// moveScore orders moves: by the value of their chains, then by how long their lines
// last, and then by the rating of the field that they leave.
type moveScore [3]int64

// score sums up a move over the futures, by what has been found so far.
func (p *planner) score(m puyo.Move) moveScore {
	certain := p.bestChain(&p.certain, m).value
	value := certain
	survival := p.certain.survival[m]
	rating := p.certain.rating[m]
	for i := range p.guessed {
		f := &p.guessed[i]
		best := max(p.bestChain(f, m).value, certain)
		if third := p.pairs[visiblePairs-1]; f.third == third || f.third == (puyo.Colours{third[1], third[0]}) {
			best *= 2 // this future had one more real pair in it
		}
		value = value + best
		survival = survival + f.survival[m]
		rating = max(rating, f.rating[m])
	}
	return moveScore{value, int64(survival), int64(rating)}
}

// choose returns the move with the best score.
func (p *planner) choose(moves puyo.Moves) (choice puyo.Move) {
	best := moveScore{math.MinInt64}
	for m := range moves.All {
		if score := p.score(m); slices.Compare(score[:], best[:]) > 0 {
			best = score
			choice = m
		}
	}
	return choice
}

// nearlyBest returns the best of the moves, and the next two if they promise nearly as much.
func (p *planner) nearlyBest(moves puyo.Moves) (good puyo.Moves) {
	const leeway = 20 // thousandths
	var least int64
	for i := 0; i < 3 && moves != 0; i++ {
		m := p.choose(moves)
		value := p.score(m)[0]
		if i == 0 {
			least = value - value*leeway/fullValue
		} else if value <= least {
			break
		}
		good = good | 1<<m
		moves = moves &^ (1 << m)
	}
	return good
}
