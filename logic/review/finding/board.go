package finding

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Arrival is some garbage that a rival sent.
type Arrival struct {
	Tick    int32
	Garbage int32
	Sender  int
	InFever bool // the sender was in fever
}

// ArrivalOf describes an event of the kind logic.EventReceive that names its sender.
func ArrivalOf(round *match.Round, event logic.Event) Arrival {
	sender := int(event.Other) - 1
	return Arrival{Tick: round.Tick, Garbage: event.N, Sender: sender, InFever: round.Status[sender].InFever}
}

// HeightOf returns the height of a stack of Blocks, or of Rensa's tallest column that can lose the round. It also returns
// the number of the board's visible rows.
func HeightOf(board logic.Board) (height, rows int32) {
	if blocks, isBlocks := board.(*tetro.Board); isBlocks {
		grid := blocks.Visible().Grid
		return int32(grid.Top()), tetro.VisibleRows
	}
	seen := board.(*puyo.Board).Visible()
	return seen.Rules.RiskyHeight(&seen.Field), puyo.VisibleRows
}
