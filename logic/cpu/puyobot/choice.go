package puyobot

import (
	"math"

	"rensa/logic/puyo"
)

// The planner values a chain at so many thousandths of its worth in points: fullValue, less any discounts.
const (
	fullValue     = 1000
	delayDiscount = 3  // for each piece that is placed before the chain fires
	guessDiscount = 25 // if the chain was found among guessed pieces
)

// beyondGoal divides the part of a chain's worth that exceeds the goal, which is the worth at which to fire. The excess
// so breaks ties, but is hardly ever a reason to fire later.
const beyondGoal = 256

// plannedChain is a chain that a move leads to.
type plannedChain struct {
	chain   puyo.Chain
	depth   int  // the pieces after the move, up to the one that fires
	certain bool // the pieces in sight are enough to fire it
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
		value := ((wanted+p.decisive(wanted))*beyondGoal + surplus) * share
		if value > best.value {
			best.chain = fired.chain
			best.depth = depth
			best.value = value
		}
		share -= delayDiscount
	}
	return best
}

// decisive is a bonus for the part of a chain's worth that lies between 90% and 115% of the garbage on its way. That
// part decides whether the attack is survived, so it counts four times.
func (p *planner) decisive(worth int64) int64 {
	if p.seed.active() { // Each chain of a fever is soon followed by another, so none decides alone.
		return 0
	}
	need := int64(p.threat.total()) * int64(p.valuation.perGarbage)
	return 3 * min(max(worth-need*9/10, 0), need/4)
}

// moveScore says how good a move is. Its members are compared in order, and each only breaks earlier ties.
type moveScore struct {
	value    int64 // the value of the move's best chain, summed over all searches
	survival int32 // for how many pieces the searches kept a line that begins with the move
	rating   int32 // the rating of the field that it leaves
}

func (s moveScore) beats(other moveScore) bool {
	if s.value != other.value {
		return s.value > other.value
	}
	if s.survival != other.survival {
		return s.survival > other.survival
	}
	return s.rating > other.rating
}

// score sums up what all searches have found for a move so far.
func (p *planner) score(m puyo.Move) moveScore {
	certain := p.bestChain(&p.certain, m).value
	score := moveScore{value: certain, survival: p.certain.survival[m], rating: p.certain.rating[m]}

	third := p.pieces[visiblePieces-1].Colours
	flipped := puyo.Colours{third[1], third[0]}
	for i := range p.guessed {
		future := &p.guessed[i]
		value := max(p.bestChain(future, m).value, certain)
		// A search that guessed the third piece correctly is the better guide, so it counts twice.
		if future.thirdPiece == third || future.thirdPiece == flipped {
			value *= 2
		}
		score.value += value
		score.survival += future.survival[m]
		score.rating = max(score.rating, future.rating[m])
	}
	return score
}

// choose returns the move with the best score.
func (p *planner) choose(moves puyo.Moves) (choice puyo.Move) {
	best := moveScore{value: math.MinInt64}
	for m := range moves.All {
		score := p.score(m)
		if score.beats(best) {
			best = score
			choice = m
		}
	}
	return choice
}

// nearlyBest returns the best of the moves, and the next two if they promise nearly as much.
func (p *planner) nearlyBest(moves puyo.Moves) (good puyo.Moves) {
	const leeway = 20 // in thousandths of the best value
	var least int64
	for i := 0; i < 3 && moves != 0; i++ {
		m := p.choose(moves)
		value := p.score(m).value
		if i == 0 {
			least = value - value*leeway/fullValue
		} else if value <= least {
			break
		}
		good |= 1 << m
		moves &^= 1 << m
	}
	return good
}
