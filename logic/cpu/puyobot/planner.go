package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// leastWork is the work that the planner does in a tick even when the deadline has passed, so that a move is always
// found.
const leastWork = 1250

// fewestFutures is how many guesses at the unseen pieces a planner in a hurry must search.
const fewestFutures = 3

// planner chooses a piece's move, working a little in each tick. It runs one search with only the pieces in sight,
// whose chains are certain. It runs another for each future, which is the pieces in sight followed by guessed ones.
type planner struct {
	searchSize
	pressTicks int32 // the time between presses, which decides what moves can be reached
	random     logic.Rand
	dealt      dealtColours
	router     router
	peek       *puyo.Board // only a SelfPlayer may read the coming pieces from its board; nil in every game

	problem
	rules    puyo.Rules // a copy, because the rules of a training board may change
	moves    puyo.Moves // the moves that the problem's first piece can reach
	search   search
	sequence [maxDepth]puyo.Piece // the pieces of the future that is being searched

	certain      searchResult   // what the search of the pieces in sight has found
	certainBegun bool           // whether the search of the pieces in sight has begun
	guessed      []searchResult // what the search of each future has found so far
	earlyFutures int            // how many futures began before the piece appeared
}

func (p *planner) init(size searchSize, pressTicks int32, random logic.Rand) {
	p.searchSize = size
	p.pressTicks = pressTicks
	p.random = random
	p.guessed = make([]searchResult, 0, size.ahead+size.fresh)
	p.search.init(size.width, DefaultWeights())
}

// setProblem tells the planner, in every tick, which move it must choose. If the problem is the same as before, or only
// shows one more piece, the searches go on. Otherwise they start again, and setProblem reports true.
func (p *planner) setProblem(pr *problem) (restarted bool) {
	restarted = !pr.follows(&p.problem)
	if restarted {
		p.restart(pr)
	}
	if pr.known > p.known {
		p.pieces = pr.pieces
		p.known = pr.known
		p.earlyFutures = len(p.guessed)
	}
	p.goal = pr.goal
	return restarted
}

// restart drops all that has been found, and takes on a new problem.
func (p *planner) restart(pr *problem) {
	switch {
	case pr.seed.active():
		p.search.weights = seedWeights()
	case p.seed.active():
		p.search.weights = DefaultWeights()
	}

	p.problem = *pr
	p.rules = *pr.valuation.rules
	p.valuation.rules = &p.rules

	var control puyo.Control
	control.Begin(pr.pieces[0], pr.fallTicks)
	p.moves = p.router.explore(&p.rules, &p.field, control, p.pressTicks)

	p.search.stop()
	p.certain.clear()
	p.certainBegun = false
	p.guessed = p.guessed[:0]
	p.earlyFutures = 0
}

// think does one tick's work, or less if the deadline passes, and reports whether all searches are finished. In a
// hurry, it keeps a piece waiting only until fewestFutures guesses have been searched.
func (p *planner) think(deadline logic.Deadline, hurry bool) (finished bool) {
	appeared := p.known == visiblePieces
	futures := p.ahead
	if appeared {
		futures = p.earlyFutures + p.fresh
	}
	if appeared && hurry {
		futures = min(futures, fewestFutures)
		if !p.certainBegun && len(p.guessed) > fewestFutures {
			p.search.stop()
		}
	}

	p.search.work = 0
	for p.search.work < p.work {
		switch {
		case p.search.work >= leastWork && logic.Late(deadline):
			return false
		case !p.search.done():
			p.search.step()
		case appeared && !p.certainBegun:
			p.beginCertain()
		case len(p.guessed) < futures:
			p.beginFuture()
		default:
			return true
		}
	}
	return false
}

// beginCertain starts the search of the pieces in sight.
func (p *planner) beginCertain() {
	p.certainBegun = true
	inSight := p.pieces[:min(visiblePieces, p.horizon)]
	p.search.start(&p.problem, p.moves, inSight, &p.certain)
}

// beginFuture guesses the pieces that follow those in sight, and starts a search along them.
func (p *planner) beginFuture() {
	future := len(p.guessed)
	p.guessed = p.guessed[:future+1]
	result := &p.guessed[future]

	var colours [maxDepth]puyo.Colours
	end := max(p.depth, p.known)
	p.dealt.guess(int(p.rules.Colours), future, &p.random, colours[p.known:end])
	if p.peek != nil {
		p.peek.Peek(colours[:p.depth])
	}

	copy(p.sequence[:], p.pieces[:p.known])
	for i := p.known; i < end; i++ {
		shape := p.rules.DropSet.At(p.index + int32(i))
		p.sequence[i] = puyo.NewPiece(shape, colours[i], p.inPlay)
	}

	p.search.start(&p.problem, p.moves, p.sequence[:p.horizon], result)
	result.thirdPiece = p.sequence[visiblePieces-1].Colours
}
