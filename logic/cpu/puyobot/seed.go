package puyobot

import (
	"math"

	"rensa/logic/puyo"
)

// This file has the play in fever. The CPU is not told a seed's trigger, and finds it by trying moves, as it finds any
// chain. Two things differ. A line ends with its first pop, since the field is then thrown away, and each piece costs
// some of the timer.

const (
	// seedDepth is the most pieces that the planner follows on a seed.
	seedDepth = 6
	// laterSeeds is how many times the next seed's chain counts. Each of its links lengthens all later seeds too.
	laterSeeds = 2
	// guessPercent is what a chain loses for each guessed piece that it needs.
	guessPercent = 8
)

// seedPlay is how a player deals with seeds.
type seedPlay struct {
	extension int32 // the most links that it tries to add to a seed
	haste     int32 // the percent of a chain's worth that it gives up in order to fire one piece sooner
	misreads  int32 // the percent of pieces that it places at random for each link of the seed, beyond its usual blunders
	clears    bool  // it tries for all clears
}

// seedProblem is the part of a problem that is about the seed in the field. It is the zero value outside fever.
type seedProblem struct {
	seedPlay
	links int32 // the length of the seed
	// lastTurn is the turn, counted from 1, in which the timer is likely to run out. It is 0 if no searched turn is.
	lastTurn int32
	owes     bool // held garbage falls when the fever ends, unless the last piece pops
}

func (p *seedProblem) active() bool { return p.links > 0 }

// resembles reports whether a plan that was made for one problem still suits the other.
// The end of the fever matters only once it is near.
func (p *seedProblem) resembles(other *seedProblem) bool {
	return p.links == other.links && (p.lastTurn == 1) == (other.lastTurn == 1)
}

// aimAtSeed makes the problem one of firing the seed of a board in fever.
func (pr *problem) aimAtSeed(s *puyo.VisibleState, play seedPlay) {
	pr.seed = seedProblem{seedPlay: play, links: s.Fever.SeedLinks}
	pr.horizon = min(pr.horizon, seedDepth)
	pr.goal = math.MaxInt32
	pr.patient = false
}

// mindTimer ends the search with the piece that is likely to be the last of the fever. The timer will have so many
// ticks left when the problem's first piece appears.
func (pr *problem) mindTimer(ticksLeft int32) {
	turns := 1 + max(ticksLeft, 0)/pr.turnTicks
	if turns <= int32(pr.horizon) {
		pr.seed.lastTurn = turns
		pr.horizon = int(turns)
	}
}

// seedWeights are the weights of a field in fever. The chain is built already, so what counts is that it stays whole
// and that its trigger stays open.
func seedWeights() Weights {
	return Weights{
		links: 4000, surplus: 50, oneKey: -600, twoKeys: -1500, threeKeys: -2600, cramped: -200,
		restTwos: 150, restThrees: 500,
		twos: 60, threes: 120, unreachable: -200, choked: -400, garbageCells: -650,
		delay: -20,
	}
}

// playSeed stands in for play in fever.
func (s *search) playSeed(n *node) bool {
	chain := s.resolve(&n.field)
	s.work++
	n.turns++

	if chain.Links > 0 {
		worth := s.seedWorth(chain, n.field == puyo.Field{})
		s.found.note(n.firstMoves, s.depth, firedChain{chain, s.hastened(worth, n)})
		return false
	}
	if n.turns == s.seed.lastTurn && !s.seed.owes && s.valuation.versus {
		// A seed that is left unfired keeps its length for the next fever, which a small pop would lower.
		worth := s.seedsWorth(s.seed.links)
		s.found.note(n.firstMoves, s.depth, firedChain{worth: s.hastened(worth, n)})
	}

	s.letGarbageFall(n)
	return s.valuation.rules.HasRoom(&n.field)
}

// seedWorth is the worth of a chain in fever, with that of the seeds that it leads to.
func (s *search) seedWorth(chain puyo.Chain, allClear bool) int32 {
	wanted := s.seed.links + s.seed.extension
	if chain.Links > wanted {
		chain = s.valuation.plainChain(wanted)
	}

	allClear = allClear && s.seed.clears
	next := puyo.NextSeedLinks(s.seed.links, chain.Links, allClear)
	worth := s.valuation.worth(chain) + s.seedsWorth(next)
	if allClear {
		worth += worth / 4 // An all clear also adds to the timer.
	}
	if chain.Links < s.seed.links {
		worth -= worth / 4 // A broken seed is a last resort, even where the next seed would be as long.
	}
	return worth
}

// seedsWorth is the worth of going on with a seed of so many links.
func (s *search) seedsWorth(links int32) int32 {
	return laterSeeds * s.valuation.worth(s.valuation.plainChain(links))
}

// hastened lowers the worth of a chain in fever for the time and the risk of the line that leads to it.
func (s *search) hastened(worth int32, n *node) int32 {
	for turn := int32(1); turn < n.turns; turn++ {
		worth -= worth / 100 * s.seed.haste
		if turn >= visiblePieces {
			worth -= worth / 100 * guessPercent
		}
	}
	return s.discounted(worth, n)
}
