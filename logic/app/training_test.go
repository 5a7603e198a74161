package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// fourChain pops as it stands, and leaves one purple.
var fourChain = []string{
	"G.....",
	"RBYP..",
	"RGBY..",
	"RGBY..",
	"RGBY..",
}

func trainingRig(t *testing.T, rows ...string) *rig {
	r, setup := newRig(t), setupOf(match.Training, match.Puyo, match.Human)
	setup.Field = fieldOf(t, rows...)
	r.Play(setup, 1, nil)
	r.tick()
	return r
}

// train picks from training's menu.
func (r *rig) train(labels ...string) {
	r.tb.Helper()
	r.keys("P")
	r.choose(labels...)
}

func (r *rig) settle() {
	r.tb.Helper()
	r.until("a pair", func() bool { return r.sight(0).Phase == puyo.Steering })
}

// drop places the pair after the given keys, and returns its colours.
func (r *rig) drop(keys ...string) puyo.Colours {
	r.tb.Helper()
	pair := r.sight(0).Control.Pair.Colours
	r.wait(10)
	r.keys(append(keys, "Space")...)
	r.settle()
	return pair
}

func (r *rig) dropFive() [5]puyo.Colours {
	return [...]puyo.Colours{r.drop("A", "A"), r.drop("D", "D", "D"), r.drop("A"), r.drop("D", "D"), r.drop()}
}

func (r *rig) wantField(rows ...string) {
	r.tb.Helper()
	if field := r.sight(0).Field; field != fieldOf(r.tb, rows...) {
		r.tb.Errorf("the field is\n%s\nwant\n%s", strings.Join(field.Rows(), "\n"), strings.Join(rows, "\n"))
	}
}

func TestTrainingGravityIsOptional(t *testing.T) {
	r := trainingRig(t)
	r.wait(100)
	equal(t, "row without gravity", r.sight(0).Control.Pair.Y, puyo.SpawnY)
	r.train("Gravity", "Resume")
	r.drop()
	r.keys("Left Bracket")
	r.wait(100)
	equal(t, "row with gravity, also after an undo", r.sight(0).Control.Pair.Y, puyo.SpawnY-3)
}

func TestTrainingCannotBeLostAndUndoesWithoutLimit(t *testing.T) {
	r := trainingRig(t)
	var fields []puyo.Field
	for range 300 {
		fields = append(fields, r.sight(0).Field)
		r.drop()
	}
	for _, field := range slices.Backward(fields) {
		r.keys("Left Bracket")
		equal(t, "field after undo", r.sight(0).Field, field)
	}
	r.keys("Left Bracket")
	for _, field := range fields {
		equal(t, "field before redo", r.sight(0).Field, field)
		r.keys("Right Bracket")
	}
	equal(t, "replays", len(r.files), 0)
}

func TestANewMoveEndsRedo(t *testing.T) {
	r := trainingRig(t)
	r.dropFive()
	r.keys("Left Bracket", "Left Bracket")
	r.wait(10)
	r.keys("Space", "P")
	equal(t, "redo is disabled", r.item("Redo").Disabled, true)
	r.choose("Undo")
	equal(t, "pairs placed", r.sight(0).Pieces, 3)
}

func TestSamePairsAndNewPairsGoBackToTheFieldThatWasSet(t *testing.T) {
	r := trainingRig(t, "OO....")
	r.drop()
	r.clipboard = "....OO"
	r.train("Paste a field or link")
	pairs := r.dropFive()
	r.keys("R")
	r.wantField("....OO")
	equal(t, "the same pairs", r.dropFive(), pairs)
	r.train("New pairs")
	r.wantField("....OO")
	equal(t, "new pairs differ", r.dropFive() != pairs, true)

	for r.sight(0).Field != fieldOf(t, "OO....") && r.Ticks < 1000 {
		r.keys("Left Bracket")
	}
	r.drop("D")
	r.train("Same pairs again")
	r.wantField("OO....")
}

func TestAPastedChainRunsAtOnceAndCostsNoPair(t *testing.T) {
	pairs := trainingRig(t).dropFive()
	r := trainingRig(t)
	r.clipboard = strings.Join(fourChain, "\r\n")
	r.train("Paste a field or link")
	r.settle()
	r.wantField("...P..")
	links := []LinkNote{{40, 1}, {80, 3}, {120, 5}, {160, 7}}
	equal(t, "links", slices.Equal(r.Stage().Coach.Links, links), true)

	r.keys("Left Bracket")
	r.wait(100)
	r.wantField(fourChain...)
	equal(t, "links after undo", len(r.Stage().Coach.Links), 0)
	equal(t, "prompt", r.Prompts()[0], Prompt{"Enter", "Run the chain"})
	r.keys("Right Bracket")
	equal(t, "links after redo", slices.Equal(r.Stage().Coach.Links, links), true)

	r.keys("Left Bracket", "Enter")
	r.settle()
	r.wantField("...P..")
	equal(t, "pairs", r.dropFive(), pairs)
}

func TestAChainIsSteppedLinkByLink(t *testing.T) {
	r := trainingRig(t, fourChain...)
	r.train("Step through chains", "Resume")
	for link, goOn := range []func(){func() { r.keys("Enter") }, func() { r.keys("S") }, func() { r.clickAt(0, 0) }, func() { r.train("Step through chains", "Resume") }} {
		r.wait(200)
		equal(t, "links", len(r.Stage().Coach.Links), link+1)
		equal(t, "phase", r.sight(0).Phase, puyo.Popping)
		goOn()
	}
	r.settle()
	r.wantField("...P..")
}

func TestAFieldFullToTheTopIsNotSweptAwayUnseen(t *testing.T) {
	tower := slices.Repeat([]string{"..O..."}, puyo.Height)
	r := trainingRig(t, tower...)
	r.wait(100)
	r.wantField(tower...)

	r = trainingRig(t, append(tower[1:], "RRRR..")...)
	r.settle()
	equal(t, "links", len(r.Stage().Coach.Links), 1)
	r.wantField(tower[2:]...)
}

func TestGarbageOnDemand(t *testing.T) {
	r := trainingRig(t)
	r.keys("P")
	r.set("Take garbage", "12")
	r.choose("Take garbage")
	equal(t, "tray", r.round().Tray(0).Total(), 12)
	r.keys("Left Bracket")
	equal(t, "tray after undo", r.round().Tray(0).Total(), 0)
	r.keys("Right Bracket")
	r.drop()
	field := r.sight(0).Field
	equal(t, "garbage in the field", field.Holding(puyo.Garbage).Count(), 12)
}

func TestTheFieldIsCopiedAndPastedAsALink(t *testing.T) {
	rows := []string{"R.....", "GBYPO."}
	r := trainingRig(t, rows...)
	r.train("Copy the field as a link")
	equal(t, "is a link", puyo.IsLink(r.clipboard), true)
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
	r.clickAt(Brushes.X, Brushes.Y+2*logic.CellSize)
	r.in.Pointer.Held = true
	r.clickAt(SoloBoard.X, SoloBoard.Y)
	r.in.Pointer.X, r.in.Pointer.Moved = SoloBoard.X+logic.CellSize, true
	r.tick()
	r.in.Pointer = logic.Pointer{X: SoloBoard.X + SoloBoard.W - 1, Y: SoloBoard.Y + SoloBoard.H - 1, Cancel: true}
	r.tick()
	r.clickAt(0, 0)
	r.wantField("BB..O.")

	r.clickAt(0, 0)
	r.choose("Edit the board")
	r.clickAt(ClearButton.X, ClearButton.Y)
	r.clickAt(SoloBoard.X, SoloBoard.Y)
	r.clickAt(0, 0)
	r.wantField("R.....")
}

func TestTheHintNamesAPlaceAndItsChain(t *testing.T) {
	r := trainingRig(t)
	coach := r.Stage().Coach
	r.wait(60)
	equal(t, "hinted unasked", coach.Hinted, false)
	r.keys("Tab")
	r.until("a hint", func() bool { return coach.Hinted })
	equal(t, "its pair", coach.Hint.Pair.Colours, r.sight(0).Control.Pair.Colours)
	equal(t, "it leads to a chain", coach.Hint.Chain.Links > 0, true)
	r.keys("Tab")
	r.tick()
	equal(t, "hinted once switched off", coach.Hinted, false)
}

func TestAShortcutsKeyThatPlaysOnlyPlays(t *testing.T) {
	r := trainingRig(t)
	*r.Settings.Bindings.Keys[0].For(logic.Left) = logic.Binding{control(t, "Left Bracket")}
	r.drop()
	r.keys("Left Bracket")
	equal(t, "pairs placed", r.sight(0).Pieces, 1)
	equal(t, "column", r.sight(0).Control.Pair.X, 1)
}
