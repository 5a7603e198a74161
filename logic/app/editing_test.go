package app

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
)

func TestTheFieldIsCopiedAndPastedAsALink(t *testing.T) {
	rows := []string{"R.....", "GBYPO."}
	r := trainingRig(t, rows...)
	r.train("Copy the field as a link")
	equal(t, "is a link", notation.IsLink(r.clipboard), true)
	r.train("Quit to title", "Training", "Start from the clipboard")
	r.tick()
	r.wantField(rows...)

	r.clipboard = "RGB..X"
	r.train("Paste a field or link")
	r.wantField(rows...)
	equal(t, "the notice names the place", r.noticed("column 6"), true)
	r.train("Quit to title", "Training", "Start from the clipboard")
	r.wantScreen("Training")
}

func TestTheEditorByPad(t *testing.T) {
	r := trainingRig(t, "OOOOOO")
	r.join(padA)
	r.train("Edit the board")
	r.pad(padA, "select", "south", "rightshoulder", "dpright", "dpup", "dpup", "south", "dpright", "south", "south", "leftshoulder", "leftshoulder", "leftshoulder")
	r.in.Slots[padA].Pad.Held = logic.Confirm
	r.pad(padA, "dpright", "dpright", "east")
	r.wantScreen("training")
	r.wantField("RG.OO.")

	r.train("Edit the board")
	r.pad(padA, "east", "leftshoulder")
	r.wantField("OOOOOO")
}

func TestTheEditorByMouse(t *testing.T) {
	r := trainingRig(t, "....OO")
	r.clickAt(0, 0)
	r.choose("Edit the board")
	r.clickAt(view.Brushes(r.Arena().Editor).X, view.Brushes(r.Arena().Editor).Y+2*logic.CellSize)
	r.in.Pointer.Held = true
	r.clickAt(view.SoloBoard.X, view.SoloBoard.Y)
	r.in.Pointer.X, r.in.Pointer.Moved = view.SoloBoard.X+logic.CellSize, true
	r.tick()
	r.in.Pointer = input.Pointer{X: view.SoloBoard.X + view.SoloBoard.W - 1, Y: view.SoloBoard.Y + view.SoloBoard.H - 1, Cancel: true}
	r.tick()
	r.clickAt(0, 0)
	r.wantField("BB..O.")

	r.clickAt(0, 0)
	r.choose("Edit the board")
	r.clickAt(view.ClearButton.X, view.ClearButton.Y)
	r.clickAt(view.SoloBoard.X, view.SoloBoard.Y)
	r.clickAt(0, 0)
	r.wantField("R.....")
}

func TestComingPairsAreEditedAndAPositionIsSavedWithThem(t *testing.T) {
	r := trainingRig(t, "RRR...")
	before := r.state(0).Control.Piece.Colours
	r.train("Edit the coming pairs")
	r.keys("Enter", "Escape")
	edited := r.training().Position(editor.MostEditedPairs)
	equal(t, "pair", r.state(0).Control.Piece.Colours, puyo.Colours{puyo.Red + (before[0]-puyo.Red+1)%puyo.MaxColours, before[1]})
	for range 2 {
		r.toTop("Saved positions", "Save this position")
		r.in.Typed = "GTR"
		r.tick()
		r.keys("Enter")
	}
	r.choose("Replace")

	r = r.relaunch()
	r.choose("Training", "Saved positions", "GTR")
	r.tick()
	equal(t, "position", notation.URL(r.training().Position(editor.MostEditedPairs)), notation.URL(edited))
	r.train("Saved positions")
	r.keys("Down", "Tab")
	r.choose("Delete")
	equal(t, "positions", len(r.positions.Saved), 0)
}

// toTop closes every menu over training, and picks from its own.
func (r *rig) toTop(labels ...string) {
	r.tb.Helper()
	r.PopTo(r.TopGame())
	r.train(labels...)
}

func TestTheWholeGameIsCopiedWithItsMovesAndGarbage(t *testing.T) {
	r := trainingRig(t, "RRR...")
	for i, key := range []string{"A", "W", "D", "Q", "A", "D"} {
		if i == 2 {
			r.training().TakeGarbage(8)
		}
		r.wait(10)
		r.keys(key, key, "Space")
		r.settle()
	}
	r.train("Copy the game as a link")
	game, err := notation.ParsePosition(r.clipboard)
	must(t, err)
	var played match.Setup
	played.StartFrom(game)
	equal(t, "start", game.Field, fieldOf(t, "RRR..."))
	equal(t, "steps, and those placed", [2]int{len(game.Steps), len(game.Placed())}, [2]int{10, 7})
	equal(t, "end", played.Field, r.state(0).Field)
}
