package puyocoach

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// turn is what happened from the appearance of one pair to that of the next.
type turn struct {
	// These members are what the player could see when the pair appeared.
	seat int
	tick int32
	seen puyo.VisibleState
	tray logic.Tray
	held int32 // the length of the chain that stood ready to be fired

	// These members are what came of the pair.
	locked    bool // false if the round ended with the pair in the air
	played    puyo.Piece
	links     int32 // the length of the chain that it fired
	cancelled int32 // garbage that the chain cancelled
	fallen    int32 // garbage that fell before the next pair
	allClear  bool
}

// turns are those of one puyo board, in order.
type turns []turn

// watch notes what happened to a seat in one tick of the round. It ignores a seat that plays another game.
func (ts *turns) watch(round *match.Round, seat int, events []logic.Event) {
	board, isPuyo := round.Board[seat].(*puyo.Board)
	if !isPuyo || round.IsSwap() {
		return
	}
	for _, event := range events {
		if int(event.Seat) != seat+1 {
			continue
		}
		if event.Kind == logic.EventSpawn {
			seen := board.Visible()
			held := HeldLinks(&seen.Field, seen.Rules)
			*ts = append(*ts, turn{seat: seat, tick: round.Tick, seen: seen, tray: round.Tray(seat), held: held})
		} else if len(*ts) > 0 {
			current := &(*ts)[len(*ts)-1]
			current.note(event, board)
		}
	}
}

func (t *turn) note(event logic.Event, board *puyo.Board) {
	switch event.Kind {
	case logic.EventLock:
		t.locked = true
		t.played = board.Visible().Control.Piece
	case logic.EventPop:
		t.links = event.N
	case logic.EventOffset:
		t.cancelled += event.N
	case logic.EventGarbage:
		t.fallen += event.N
	case logic.EventAllClear:
		t.allClear = true
	default:
	}
}

// moment describes the turn as it was played.
func (t *turn) moment(kind Kind) Moment {
	return Moment{
		Kind:   kind,
		Seat:   t.seat,
		Tick:   t.tick,
		Piece:  t.seen.Pieces + 1,
		Field:  t.seen.Field,
		Played: t.played,
		Better: t.played,
		Next:   t.seen.Next,
		Links:  t.links,
	}
}

// fault describes the turn as a mistake. It is given the better move, and the length of the chain that the better move
// fires or keeps, and a severity, which is higher for a worse mistake.
func (t *turn) fault(kind Kind, better puyo.Move, links, severity int32) Moment {
	m := t.moment(kind)
	m.Better = better.Pair(t.played.Colours)
	m.Links = links
	m.severity = severity
	return m
}
