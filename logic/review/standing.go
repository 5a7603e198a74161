package review

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/puyocoach"
	"rensa/logic/tetro"
)

// heldChains has the length of the chain that each puyo board held when its latest piece appeared.
type heldChains [logic.MaxSeats]int32

// watch notes what the boards hold whose pieces appeared in the tick that the round has just played.
func (h *heldChains) watch(round *match.Round, events []logic.Event) {
	for _, event := range events {
		if event.Kind != logic.EventSpawn {
			continue
		}
		seat := event.Seat - 1
		if board, isPuyo := round.Board[seat].(*puyo.Board); isPuyo {
			seen := board.Visible()
			h[seat] = puyocoach.HeldLinks(&seen.Field, seen.Rules)
		}
	}
}

// standing is a seat's own measure of how it stands. Side.Standing says what that is in each game.
func standing(round *match.Round, seat int, held *heldChains) int32 {
	if round.IsSwap() {
		return roomLeft(round.Board[seat])
	}
	switch board := round.Board[seat].(type) {
	case *puyo.Board:
		return held[seat]
	case *tetro.Board:
		grid := board.Visible().Grid
		return int32(grid.Top())
	default:
		return board.Status().Feat
	}
}

// roomLeft is the percent of a board's rows that are free where its pieces appear.
func roomLeft(board logic.Board) int32 {
	switch board := board.(type) {
	case *puyo.Board:
		field := board.Visible().Field
		return percentFree(field.Top(puyo.SpawnX), puyo.VisibleRows)
	case *tetro.Board:
		grid := board.Visible().Grid
		return percentFree(grid.Top(), tetro.VisibleRows)
	default:
		return 0
	}
}

func percentFree(height, rows int) int32 { return int32(100 * max(rows-height, 0) / rows) }
