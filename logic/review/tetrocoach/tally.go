package tetrocoach

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/tetro"
)

// rise is some garbage that rose at one time.
type rise struct {
	tick  int32
	lines int32
	onto  int32 // the height of the stack that it lifted
}

// tally adds up the figures of one board's round, until it is lost.
type tally struct {
	seat int

	rises    []rise
	received [logic.MaxSeats]int32 // by sender

	// These members are set when the board tops out.
	endTick     int32
	seconds     int32 // since control began
	pieces      [logic.MaxSeats]int32
	playsBlocks logic.SeatSet // the seats that have no other board
	endCells    tetro.Cells
	endGrid     tetro.Grid
}

// watch notes what happened to the board in one tick.
func (t *tally) watch(round *match.Round, events []logic.Event) {
	board := round.BoardOf(t.seat, match.Tetro).(*tetro.Board)
	for _, event := range events {
		if int(event.Seat) == t.seat+1 {
			t.note(event, round, board)
		}
	}
}

func (t *tally) note(event logic.Event, round *match.Round, board *tetro.Board) {
	inFront := round.FrontGame(t.seat) == match.Tetro
	switch {
	case event.Kind == logic.EventReceive && event.Other > 0:
		t.received[event.Other-1] += event.N
	case event.Kind == logic.EventGarbage && inFront:
		grid := board.Visible().Grid
		t.rises = append(t.rises, rise{tick: round.Tick, lines: event.N, onto: int32(grid.Top()) - event.N})
	case event.Kind == logic.EventTopOut && inFront:
		t.noteEnd(round, board)
	}
}

func (t *tally) noteEnd(round *match.Round, board *tetro.Board) {
	t.endTick = round.Tick
	t.seconds = max(round.Clock()/logic.TicksPerSecond, 1)
	t.endCells = board.Position(0).Cells
	t.endGrid = board.Visible().Grid
	for seat := range round.Boards() {
		t.pieces[seat] = round.Status[seat].Pieces
		if !round.IsSwap() && round.FrontGame(seat) == match.Tetro {
			t.playsBlocks = t.playsBlocks.With(seat)
		}
	}
}

// risenSince is the garbage that rose from a tick on, and the first rise of it.
func (t *tally) risenSince(tick int32) (lines int32, first rise) {
	for _, r := range t.rises {
		if r.tick < tick {
			continue
		}
		if lines == 0 {
			first = r
		}
		lines += r.lines
	}
	return lines, first
}

// fiercestRival is the seat that sent the most garbage, and whether any did.
func (t *tally) fiercestRival() (rival int, found bool) {
	for seat, garbage := range t.received {
		if garbage > t.received[rival] {
			rival = seat
		}
	}
	return rival, t.received[rival] > 0
}
