package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/training"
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
	r.until("a pair", func() bool { return r.state(0).Phase == puyo.Steering })
}

// drop places the pair after the given keys, and returns its colours.
func (r *rig) drop(keys ...string) puyo.Colours {
	r.tb.Helper()
	pair := r.state(0).Control.Piece.Colours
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
	if field := r.state(0).Field; field != fieldOf(r.tb, rows...) {
		r.tb.Errorf("the field is\n%s\nwant\n%s", strings.Join(field.Rows(), "\n"), strings.Join(rows, "\n"))
	}
}

func TestTrainingGravityIsOptional(t *testing.T) {
	r := trainingRig(t)
	r.wait(100)
	equal(t, "row without gravity", r.state(0).Control.Piece.Y, puyo.SpawnY)
	r.train("Gravity", "Resume")
	r.drop()
	r.keys("Left Bracket")
	r.wait(100)
	equal(t, "row with gravity, also after an undo", r.state(0).Control.Piece.Y, puyo.SpawnY-3)
}

func TestTrainingUndoesWithoutLimit(t *testing.T) {
	r := trainingRig(t)
	var fields []puyo.Field
	for range 300 {
		fields = append(fields, r.state(0).Field)
		if r.training().Wait == training.NoRoom {
			r.keys("Tab", "Tab", "Escape")
		} else {
			r.drop()
		}
	}
	for _, field := range slices.Backward(fields) {
		r.keys("Left Bracket")
		equal(t, "field after undo", r.state(0).Field, field)
	}
	r.keys("Left Bracket")
	for _, field := range fields {
		equal(t, "field before redo", r.state(0).Field, field)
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
	equal(t, "pairs placed", r.state(0).Pieces, 3)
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

	for r.state(0).Field != fieldOf(t, "OO....") && r.Ticks < 1000 {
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
	links := []training.Link{{Puyos: 4, Score: 40, Attack: 1}, {Puyos: 4, Score: 80, Attack: 3}, {Puyos: 4, Score: 120, Attack: 5}, {Puyos: 4, Score: 160, Attack: 7}}
	equal(t, "links", slices.Equal(r.training().Links, links), true)

	r.keys("Left Bracket")
	r.wait(100)
	r.wantField(fourChain...)
	equal(t, "links after undo", len(r.training().Links), 0)
	equal(t, "prompt", r.Prompts()[0], menu.Prompt{Keys: "Enter", Label: "Run the chain"})
	r.keys("Right Bracket")
	equal(t, "links after redo", slices.Equal(r.training().Links, links), true)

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
		equal(t, "links", len(r.training().Links), link+1)
		equal(t, "phase", r.state(0).Phase, puyo.Popping)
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
	equal(t, "links", len(r.training().Links), 1)
	r.wantField(tower[2:]...)
}

func TestAFullBoardWaitsForUndoOrTheEditor(t *testing.T) {
	tower := slices.Repeat([]string{"..OO.."}, puyo.SpawnY)
	r := trainingRig(t, tower...)
	r.Settings.Training.Gravity = true
	r.drop()
	full := r.state(0).Field
	for range 100 {
		r.keys("Space", "Enter", "A", "W")
	}
	equal(t, "no room", r.training().Wait == training.NoRoom, true)
	equal(t, "the pair stays in the field", r.state(0).Field, full)
	equal(t, "puyos", full.Filled().Count(), 2*len(tower)+2)
	equal(t, "prompts", [2]menu.Prompt(r.Prompts()), [2]menu.Prompt{{Keys: "[", Label: "Undo"}, {Keys: "Tab", Label: "Edit the board"}})

	r.keys("Left Bracket")
	r.wantField(tower...)
	equal(t, "no room after undo", r.training().Wait == training.NoRoom, false)
	r.keys("Right Bracket", "Tab")
	r.wantScreen("editor")
	r.keys("Tab", "Escape")
	r.drop()
	equal(t, "pairs placed", r.state(0).Pieces, 2)
}

func TestAFullBoardIsSweptForACPU(t *testing.T) {
	r, setup := newRig(t), setupOf(match.Training, match.Puyo, match.Random)
	setup.Field = fieldOf(t, slices.Repeat([]string{"..O..."}, puyo.Height)...)
	r.Play(setup, 1, nil)
	r.until("more pairs than a board holds", func() bool { return r.state(0).Pieces > 100 })
}

func TestTrainingHasNoMarginTime(t *testing.T) {
	r, setup := newRig(t), setupOf(match.Training, match.Puyo, match.Human)
	setup.Seats[0].Rules.Puyo = puyo.Tsu()
	r.Play(setup, 1, nil)
	r.wait(300 * logic.TicksPerSecond)
	r.clipboard = "RRRR.."
	r.train("Paste a field or link")
	r.settle()
	equal(t, "link", r.training().Links[0], training.Link{Puyos: 4, Score: 40})
}

func TestALinksMovesAreHistoryAndItsOtherPairsTheQueue(t *testing.T) {
	pair := func(pivot, partner puyo.Cell) puyo.Colours { return puyo.Colours{pivot, partner} }
	queue := [...]puyo.Colours{pair(puyo.Blue, puyo.Yellow), pair(puyo.Purple, puyo.Purple), pair(puyo.Yellow, puyo.Red), pair(puyo.Blue, puyo.Blue)}
	link := puyo.Position{Field: fieldOf(t, "RR...."), Steps: []puyo.Step{
		{Pair: pair(puyo.Green, puyo.Red), Placed: true, X: 0},
		{Garbage: [puyo.Width]uint8{5: 2}, Placed: true},
		{Pair: pair(puyo.Red, puyo.Red), Placed: true, X: 1},
		{Pair: queue[0]}, {Garbage: [puyo.Width]uint8{4: 1}}, {Pair: queue[1]}, {Pair: queue[2]}, {Pair: queue[3]},
	}}
	r, setup := newRig(t), setupOf(match.Training, match.Puyo, match.Human)
	setup.StartFrom(link)
	r.Play(setup, 1, nil)
	r.tick()
	r.wantField(".....O", "G....O")
	equal(t, "the field of other modes", setup.Field, r.state(0).Field)
	equal(t, "links", slices.Equal(r.training().Links, []training.Link{{Puyos: 5, Score: 50, Attack: 1}}), true)
	equal(t, "coming pairs", r.state(0).Next, [2]puyo.Colours(queue[1:]))

	r.keys("Left Bracket")
	r.wantField("R.....", "G....O", "RR...O")
	r.keys("Left Bracket")
	r.wantField("RR....")
	equal(t, "the first pair again", r.state(0).Control.Piece.Colours, link.Steps[0].Pair)
	r.keys("Right Bracket", "Right Bracket")

	equal(t, "the first of the queue", r.drop(), queue[0])
	r.wantField("..Y..O", "G.B.OO")
	equal(t, "the rest of it", [3]puyo.Colours{r.drop("A"), r.drop("D"), r.drop("A", "A")}, [3]puyo.Colours(queue[1:]))
	r.drop()
	r.keys("R")
	equal(t, "the same pairs again", r.state(0).Next, [2]puyo.Colours{link.Steps[2].Pair, queue[0]})
	r.train("New pairs")
	r.drop("D", "D")
	field := r.state(0).Field
	equal(t, "the link's garbage among new pairs", field.Holding(puyo.Garbage).Count(), 0)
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
	field := r.state(0).Field
	equal(t, "garbage in the field", field.Holding(puyo.Garbage).Count(), 12)
}

func TestTheHintNamesAPlaceAndItsChain(t *testing.T) {
	r := trainingRig(t)
	coach := r.training()
	r.wait(60)
	equal(t, "hinted unasked", coach.Hinted, false)
	r.keys("Tab")
	r.until("a hint", func() bool { return coach.Hinted })
	equal(t, "its pair", coach.Hint.Piece.Colours, r.state(0).Control.Piece.Colours)
	equal(t, "it leads to a chain", coach.Hint.Chain.Links > 0, true)
	r.keys("Tab")
	r.tick()
	equal(t, "hinted once switched off", coach.Hinted, false)
}

func TestAShortcutsKeyThatPlaysOnlyPlays(t *testing.T) {
	r := trainingRig(t)
	*r.Settings.Bindings.Keys[0].For(logic.Left) = input.Binding{control(t, "Left Bracket")}
	r.drop()
	r.keys("Left Bracket")
	equal(t, "pairs placed", r.state(0).Pieces, 1)
	equal(t, "column", r.state(0).Control.Piece.X, 1)
}
