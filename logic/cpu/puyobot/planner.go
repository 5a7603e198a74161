package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// leastWork is done even when time is short, so that a move is always found.
const leastWork = 1250

// fewestFutures is how many a planner in a hurry makes do with.
const fewestFutures = 3

// planner solves a problem a little in each tick. It searches the pairs in
// sight, and then several guessed futures beyond them.
type planner struct {
	searchSize
	every   int32 // ticks between presses, which decides what can be reached
	random  logic.Rand
	palette dealtColours
	router  router
	peek    *puyo.Board // shows a sparring partner the future; nil in every game

	problem
	rules  puyo.Rules // a copy, for those of a training board may change
	moves  puyo.Moves
	search search
	line   [maxDepth]puyo.Colours

	certain searchResult   // of the pairs in sight alone
	checked bool           // that search has begun
	guessed []searchResult // of each future begun
	early   int            // how many of them began before the pair appeared
}

func (p *planner) init(m searchSize, every int32, random logic.Rand) {
	p.searchSize = m
	p.every = every
	p.random = random
	p.guessed = make([]searchResult, 0, m.ahead+m.fresh)
	p.search.init(m.width, DefaultWeights())
}

// setProblem sets the problem, and reports whether all thought so far was dropped.
func (p *planner) setProblem(pr *problem) (restarted bool) {
	restarted = !pr.follows(&p.problem)
	if restarted {
		p.restart(pr)
	}
	if pr.known > p.known {
		p.pairs = pr.pairs
		p.known = pr.known
		p.early = len(p.guessed)
	}
	p.goal = pr.goal
	return restarted
}

func (p *planner) restart(pr *problem) {
	p.problem = *pr
	p.rules = *pr.valuation.rules
	p.valuation.rules = &p.rules
	var control puyo.Control
	control.Begin(pr.pairs[0], pr.fallTicks)
	p.moves = p.router.explore(&p.rules, &p.field, control, p.every)
	p.search.stop()
	p.certain.clear()
	p.checked = false
	p.guessed = p.guessed[:0]
	p.early = 0
}

// think spends one tick's budget, or less if the deadline passes. It reports whether there
// is no more to do. In a hurry, it does not keep a pair waiting for more futures than it needs.
func (p *planner) think(deadline logic.Deadline, hurry bool) bool {
	quota := p.ahead
	if p.known == visiblePairs {
		quota = p.early + p.fresh
		if hurry {
			quota = min(quota, fewestFutures)
			if !p.checked && len(p.guessed) > fewestFutures {
				p.search.stop()
			}
		}
	}
	for p.search.work = 0; p.search.work < p.work; {
		switch {
		case p.search.work >= leastWork && logic.Late(deadline):
			return false
		case !p.search.done():
			p.search.step()
		case p.known == visiblePairs && !p.checked:
			p.checked = true
			p.search.start(&p.problem, p.moves, p.pairs[:min(visiblePairs, p.horizon)], &p.certain)
		case len(p.guessed) < quota:
			p.beginFuture()
		default:
			return true
		}
	}
	return false
}

func (p *planner) beginFuture() {
	future := len(p.guessed)
	p.guessed = p.guessed[:future+1]
	copy(p.line[:], p.pairs[:p.known])
	p.palette.guess(int(p.rules.Colours), future, &p.random, p.line[p.known:max(p.depth, p.known)])
	if p.peek != nil {
		p.peek.Peek(p.line[:p.depth])
	}
	p.search.start(&p.problem, p.moves, p.line[:p.horizon], &p.guessed[future])
	p.guessed[future].third = p.line[visiblePairs-1]
}
