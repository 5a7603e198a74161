package fevercoach

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
)

// tally adds up the figures of one board's round, until it is lost.
type tally struct {
	seat        int
	arrivals    []finding.Arrival
	feverTicks  int32                 // spent with a piece in the air in fever
	feverStarts [logic.MaxSeats]int32 // the tick in which each seat last entered fever before the board topped out

	// These members are set when the board tops out.
	endTick int32
	pieces  [logic.MaxSeats]int32 // 0 for a seat that plays another game
	garbage int32                 // on the field
	mode    puyo.FeverMode
}

// watch notes what happened to the board in one tick.
func (t *tally) watch(round *match.Round, events []logic.Event) {
	board, inFront := round.Board[t.seat].(*puyo.Board)
	if !inFront {
		return
	}
	if round.Status[t.seat].InFever && board.Visible().Phase == puyo.Steering {
		t.feverTicks++
	}

	for _, event := range events {
		switch {
		case event.Kind == logic.EventFeverStart && t.endTick == 0:
			t.feverStarts[event.Seat-1] = round.Tick
		case int(event.Seat) != t.seat+1:
		case event.Kind == logic.EventReceive && event.Other > 0:
			t.arrivals = append(t.arrivals, finding.ArrivalOf(round, event))
		case event.Kind == logic.EventTopOut:
			t.noteEnd(round, board)
		}
	}
}

func (t *tally) noteEnd(round *match.Round, board *puyo.Board) {
	t.endTick = round.Tick
	seen := board.Visible()
	t.garbage = int32(seen.Field.Holding(puyo.Garbage).Count())
	t.mode = seen.Rules.Fever.Mode
	for seat := range round.Boards() {
		if round.FrontGame(seat) == match.Puyo {
			t.pieces[seat] = round.Status[seat].Pieces
		}
	}
}
