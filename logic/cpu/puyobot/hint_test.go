package puyobot

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
)

func trainingBoard(f puyo.Field) *puyo.Board {
	board := puyo.New(puyo.Tsu(), logic.Start{Seed: seedOpeningWithRed(puyo.Tsu())})
	board.SetFallTicks(0)
	board.SetField(f)
	board.Step(logic.Pad{}, 0, nil)
	return board
}

func await(t *testing.T, h *Hint, board *puyo.Board) Suggestion {
	t.Helper()
	state := board.Visible()
	for range logic.TicksPerSecond {
		if suggestion, ready := h.Step(&state, nil); ready {
			return suggestion
		}
	}
	t.Fatal("no suggestion after a second")
	return Suggestion{}
}

func TestHintExtendsAChain(t *testing.T) {
	board := trainingBoard(staircase(t))
	got, state := await(t, NewHint(), board), board.Visible()
	if got.Chain.Links <= 5 || got.Pieces < 2 || got.Piece.Colours != state.Control.Piece.Colours {
		t.Errorf("got %+v", got)
	}
	if !got.Piece.Fits(&state.Field, state.Rules) || got.Piece.Moved(0, -1).Fits(&state.Field, state.Rules) {
		t.Errorf("%+v is not at rest", got.Piece)
	}
}

func TestHintFiresWhenNothingElseIsLeft(t *testing.T) {
	top := []string{
		"OO.OOO",
		"OO.OOO",
		"OO.OOO",
		"ORROOO",
		"OGROOO",
	}
	f := fieldOf(t, append(top, slices.Repeat([]string{"OOOOOO"}, 8)...)...)
	got := await(t, NewHint(), trainingBoard(f))
	f.Place(got.Piece)
	scoring := puyo.TsuScoring()
	if chain := f.Resolve(&scoring); chain.Links == 0 {
		t.Errorf("%+v pops nothing", got)
	}
}

func TestHintFollowsEditsAndUndo(t *testing.T) {
	h, board := NewHint(), trainingBoard(staircase(t))
	first := await(t, h, board)

	board.Step(logic.Tap(logic.Left), 0, nil)
	state := board.Visible()
	if again, ready := h.Step(&state, nil); !ready || again != first {
		t.Errorf("steering changed %+v to %+v", first, again)
	}

	board.SetField(puyo.Field{})
	state = board.Visible()
	if stale, ready := h.Step(&state, nil); ready {
		t.Errorf("%+v was suggested right after an edit", stale)
	}

	board.SetField(staircase(t))
	if again := await(t, h, board); again != first {
		t.Errorf("an undo changed %+v to %+v", first, again)
	}
}
