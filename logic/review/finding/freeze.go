package finding

import (
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// PlayFrozen plays a copy of a round on to a tick, with all pairs hanging in the air. That plays out only what has
// already been set going, such as running chains.
func PlayFrozen(round *match.Round, tick int32) {
	for seat := range round.Boards() {
		if board, isPuyo := round.Board[seat].(*puyo.Board); isPuyo {
			board.Freeze()
		}
	}
	for round.Tick < tick && !round.Over {
		round.Step(match.Pads{}, nil)
	}
}
