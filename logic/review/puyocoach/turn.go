package puyocoach

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
)

// turn is what happened from the appearance of one pair to that of the next.
type turn struct {
	start *match.Round // the round as the pair appeared
	seen  puyo.VisibleState
	known chance.Strengths
	dial  match.Handicap
	// startingGarbage is how much of the garbage that the field began the round with has yet to be dug away.
	startingGarbage int32

	reading
	result
}

// result is what came of a move.
type result struct {
	lockedAt  int32      // the tick in which the pair locked, or 0 while it is in the air
	piece     puyo.Piece // as it locked
	cancelled int32      // the garbage that its chain cancelled
	fallen    int32      // the garbage that fell before the next pair
	buried    puyo.Field // the field once that garbage had fallen
	allClear  bool
	toppedOut bool
}

// noteOwn notes an event of the coach's own seat.
func (c *coach) noteOwn(round *match.Round, event logic.Event) {
	if event.Kind == logic.EventSpawn {
		c.beginTurn(round.Clone())
		return
	}
	if len(c.turns) > 0 {
		current := &c.turns[len(c.turns)-1]
		current.note(event, round, c.seat)
	}
}

func (c *coach) beginTurn(start *match.Round) {
	t := turn{start: start, seen: boardOf(start, c.seat).Visible(), known: c.scout.Strengths(), dial: c.dial}
	t.startingGarbage = garbageIn(&t.seen.Field)
	if len(c.turns) > 0 {
		t.startingGarbage = min(t.startingGarbage, c.turns[len(c.turns)-1].startingGarbage)
	}
	c.turns = append(c.turns, t)
}

// sentGarbageIn counts the garbage that attacks have left in the turn's field, or in one that came of it.
func (t *turn) sentGarbageIn(field *puyo.Field) int32 { return garbageIn(field) - t.startingGarbage }

// isBuried reports whether attacks had buried the field when the pair appeared.
func (t *turn) isBuried() bool { return t.sentGarbageIn(&t.seen.Field) >= buryingGarbage }

func (r *result) note(event logic.Event, round *match.Round, seat int) {
	board := boardOf(round, seat)
	switch event.Kind {
	case logic.EventLock:
		r.lockedAt = round.Tick
		r.piece = board.Visible().Control.Piece
	case logic.EventOffset:
		r.cancelled += event.N
	case logic.EventGarbage:
		r.fallen += event.N
		r.buried = board.Visible().Field
	case logic.EventAllClear:
		r.allClear = true
	case logic.EventTopOut:
		r.toppedOut = true
	default:
	}
}

// boardOf returns a seat's board, or nil if the seat plays another game.
func boardOf(round *match.Round, seat int) *puyo.Board {
	board, _ := round.Board[seat].(*puyo.Board)
	return board
}

// moment describes the turn as it was played.
func (t *turn) moment(seat int) finding.Moment {
	played := t.outcome(&t.played, &t.result)
	return finding.Moment{
		Seat:  seat,
		Tick:  t.start.Tick,
		Piece: t.seen.Pieces + 1,
		Puyo:  &finding.PuyoChoice{Field: t.seen.Field, Next: t.seen.Next, Played: played, Better: played},
	}
}

// outcome pictures one of the turn's options, and what came of it.
func (t *turn) outcome(o *option, r *result) finding.PuyoOutcome {
	outcome := finding.PuyoOutcome{
		Piece:  r.piece,
		Shown:  t.seen.Field,
		Links:  o.chain.Links,
		Held:   o.held,
		Sent:   o.attack,
		Fallen: r.fallen,
	}
	outcome.Shown.Place(r.piece)
	if o.quiet() && r.fallen > 0 {
		outcome.Shown = r.buried
	}
	return outcome
}
