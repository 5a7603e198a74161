package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// turnTimer learns how long a player takes over a pair.
type turnTimer struct {
	turnTicks    int32
	pieces, last int32 // at the last lock
	popped       bool  // since then, which makes the turn no measure
}

// usualTurnTicks stands in until a player has been timed.
const usualTurnTicks = 60

func newTurnTimer() turnTimer { return turnTimer{turnTicks: usualTurnTicks} }

func (w *turnTimer) watch(s *puyo.VisibleState) {
	if s.Pieces != w.pieces {
		if s.Pieces == w.pieces+1 && !w.popped {
			w.turnTicks = max((3*w.turnTicks+s.Ticks-w.last+2)/4, 1)
		}
		w.pieces = s.Pieces
		w.last = s.Ticks
		w.popped = false
	}
	w.popped = w.popped || s.Phase == puyo.Popping
}

// rival is what can be read from the other board.
type rival struct {
	turnTimer
	readable  bool // there is a rival, and it plays this game
	state     puyo.VisibleState
	valuation valuation
	evaluator evaluator

	field  puyo.Field // as its running chain will leave it
	chain  puyo.Chain // the whole of that chain
	unsent int32      // garbage that it has yet to make
	busy   int32      // ticks until it ends
}

func (r *rival) watch(game logic.Board) {
	board, readable := game.(*puyo.Board)
	r.readable = readable
	if !readable {
		r.unsent = 0
		r.busy = 0
		return
	}
	r.state = board.Visible()
	r.turnTimer.watch(&r.state)
	r.valuation = valuationOf(&r.state, true)
	r.field, r.chain, r.busy = r.state.Outlook()
	r.unsent = r.valuation.unsent(r.state.Chain, r.chain)
}

// front is the rival's side of the fight, without its garbage.
func (r *rival) front() front {
	s := &r.state
	f := front{field: r.field, valuation: r.valuation, turnTicks: r.turnTicks}
	switch s.Phase {
	case puyo.Steering:
		f.free = max(-s.Control.Age-s.Rules.SpawnTicks, 1+s.Rules.BounceTicks-r.turnTicks)
	case puyo.Waiting:
		f.free = s.Timer - s.Rules.SpawnTicks
	case puyo.Settling, puyo.Popping:
		f.free = r.busy
		f.midTurn = true
		if r.chain.Links > 0 {
			f.finishChain()
		}
	default:
		f.free = s.Timer
	}
	return f
}

const (
	puyosPerLink = 5  // that a good player spends
	longestReply = 12 // links
)

// strength estimates the links of the chain that the rival has built, and the garbage that would leave it too little space to recover.
func (r *rival) strength() (links, room int32) {
	var h puyo.Heights
	h.Measure(&r.field)
	r.evaluator.scoring = &r.state.Rules.Scoring
	_, ready := r.evaluator.promise(&r.field, &h)
	// A chain that is still in pieces shows no trigger, so count its puyos too.
	usable := r.field.Filled().Count() - 3*r.field.Holding(puyo.Garbage).Count()
	return max(ready, int32(usable)/puyosPerLink), puyo.Width * (puyo.VisibleRows - h[puyo.SpawnX]) * 3 / 4
}

// reply estimates the garbage that the rival can make of a chain of so many links, if it is given so many ticks.
func (r *rival) reply(links, ticks int32) int32 {
	pairs := max(ticks-r.busy, 0) / r.turnTicks
	return r.valuation.garbage(r.valuation.plain(min(links+1+2*pairs/puyosPerLink, longestReply)))
}
