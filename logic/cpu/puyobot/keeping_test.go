package puyobot

import (
	"testing"

	"rensa/logic/allocs"
	"rensa/logic/puyo"
)

func gtrForm(t *testing.T) *puyo.Form {
	form := puyo.NewForm(fieldOf(t,
		"RGBY..",
		"RRGBY.",
		"GGBBYY",
	))
	return &form
}

func TestAHintPlaysFreelyOnceTheFormIsBroken(t *testing.T) {
	board := trainingBoard(fieldOf(t, "RG...."))
	keeping := NewHint()
	keeping.Keep(gtrForm(t))
	got := await(t, keeping, board)
	want := await(t, NewHint(), board)
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAHintKeepsAFinishedFormAndSeesItsChain(t *testing.T) {
	field := fieldOf(t,
		"RGBY..",
		"RRGBY.",
		"GGBBYY",
	)
	form := gtrForm(t)
	hint := NewHint()
	hint.Keep(form)
	got := await(t, hint, trainingBoard(field))
	field.Place(got.Piece)
	field.Resolve(&puyo.Scoring{})
	if form.Fit(&field).Built != form.Cells() || got.Chain.Links <= 4 {
		t.Errorf("%+v leaves %v", got, field.Rows())
	}
}

func TestKeepingAFormAllocatesNothing(t *testing.T) {
	state := trainingBoard(puyo.Field{}).Visible()
	form := gtrForm(t)
	hint := NewHint()
	count := allocs.In(func() {
		hint.Keep(nil)
		hint.Keep(form)
		hint.Step(&state, nil)
	})
	if count != 0 {
		t.Errorf("%v allocations", count)
	}
}
