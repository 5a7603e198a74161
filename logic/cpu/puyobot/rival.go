package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// turnTimer learns how long a player takes over a piece.
type turnTimer struct {
	turnTicks int32 // a moving average of the turns so far
	pieces    int32 // the pieces that have been placed
	lockedAt  int32 // the tick in which the last piece locked
	popped    bool  // a chain has run since the last lock, so this turn is not timed
}

// usualTurnTicks is the time that a player is assumed to take over a piece, until a turn has been timed.
const usualTurnTicks = 60

func newTurnTimer() turnTimer { return turnTimer{turnTicks: usualTurnTicks} }

func (w *turnTimer) watch(s *puyo.VisibleState) {
	if s.Pieces != w.pieces {
		if s.Pieces == w.pieces+1 && !w.popped {
			took := s.Ticks - w.lockedAt
			w.turnTicks = max((3*w.turnTicks+took+2)/4, 1)
		}
		w.pieces = s.Pieces
		w.lockedAt = s.Ticks
		w.popped = false
	}
	w.popped = w.popped || s.Phase == puyo.Popping
}

// turnTo goes on with another player's board. A turn that is under way there cannot be timed.
func (w *turnTimer) turnTo(s *puyo.VisibleState) {
	if w.pieces != 0 {
		w.pieces = s.Pieces
		w.popped = true
	}
}

// rival is what can be read from the board of the rival whom the bot watches.
type rival struct {
	turnTimer
	board     *puyo.Board // the board that was read last
	readable  bool        // there is a rival, and it plays this game
	state     puyo.VisibleState
	valuation valuation
	evaluator evaluator

	field  puyo.Field // the field as the running chain will leave it
	chain  puyo.Chain // the running chain, with the links that are still to come
	unsent int32      // the garbage that the running chain has yet to make
	busy   int32      // the ticks until the running chain ends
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
	if board != r.board {
		r.board = board
		r.turnTo(&r.state)
	}
	r.turnTimer.watch(&r.state)
	r.valuation = valuationOf(&r.state, true)
	r.field, r.chain, r.busy = r.state.Outlook()
	r.unsent = r.valuation.unsent(r.state.Chain, r.chain)
}

// side returns the tactician's model of the rival, without the garbage that waits for it.
func (r *rival) side() sideState {
	s := &r.state
	side := sideState{field: r.field, valuation: r.valuation, turnTicks: r.turnTicks}
	switch s.Phase {
	case puyo.Steering:
		// The last turn ended before this piece appeared. However long the piece has been
		// in the air, the rival is taken to need a moment more for it.
		side.turnEnds = max(-s.Control.Age-s.Rules.SpawnTicks, 1+s.Rules.BounceTicks-r.turnTicks)
	case puyo.Waiting:
		side.turnEnds = s.Timer - s.Rules.SpawnTicks
	case puyo.Settling, puyo.Popping:
		side.turnEnds = r.busy
		side.midTurn = true
		if r.chain.Links > 0 {
			side.finishChain()
		}
	default:
		side.turnEnds = s.Timer
	}
	return side
}

const (
	puyosPerLink = 5  // what a good player spends on a link
	longestReply = 12 // in links
)

// strength estimates the links of the chain that the rival has built, and
// the garbage that would leave it too little room to recover. In fever, it reads the field that is put aside.
func (r *rival) strength() (links, room int32) {
	field := &r.field
	if r.state.Fever.Active {
		field = &r.state.Fever.Aside
	}

	var h puyo.Heights
	h.Measure(field)
	r.evaluator.scoring = &r.state.Rules.Scoring
	_, ready := r.evaluator.rateBestChain(field, &h)

	// A chain that is still in pieces shows no trigger, so its puyos are counted too.
	usable := field.Filled().Count() - 3*field.Holding(puyo.Garbage).Count()
	links = max(ready, int32(usable)/puyosPerLink)

	freeRows := puyo.VisibleRows - h[puyo.SpawnX]
	return links, puyo.Width * freeRows * 3 / 4
}

// reply estimates the garbage with which the rival can answer, if it has built
// a chain of so many links and has so many ticks in which to extend it.
func (r *rival) reply(links, ticks int32) int32 {
	pairs := max(ticks-r.busy, 0) / r.turnTicks
	extended := min(links+1+2*pairs/puyosPerLink, longestReply)
	return r.valuation.garbage(r.valuation.plainChain(extended))
}
