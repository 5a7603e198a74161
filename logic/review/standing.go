package review

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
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
			held, _ := seen.Field.Held(&seen.Rules.Scoring)
			h[seat] = held.Links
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
		height, _ := finding.HeightOf(board)
		return height
	default:
		return board.Status().Feat
	}
}

// roomLeft is the percent of a board's rows that are free where it can top out.
func roomLeft(board logic.Board) int32 {
	height, rows := finding.HeightOf(board)
	return 100 * max(rows-height, 0) / rows
}
