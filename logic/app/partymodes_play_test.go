package app

import (
	"fmt"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/title"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// letCPUPlay has a CPU press the buttons of a person's seat until the round is over.
func (r *rig) letCPUPlay(seat, level int) {
	p := r.Top().(*play.Match)
	setup := *p.Setup
	setup.Seats[seat].Who = match.CPU(level)
	p.Runner.Players[seat] = cpu.NewRunner(&setup, p.Round).Players[seat]
}

func (r *rig) resultRow(label string) string {
	r.tb.Helper()
	for _, row := range r.Menu().Table.Rows {
		if row[1] == label {
			return row[0] + " " + row[2]
		}
	}
	r.tb.Fatalf("the results have no row %q", label)
	return ""
}

func (r *rig) countAt(seat int, kind logic.Kind) (n int) {
	for _, e := range r.log {
		if e.Kind == kind && int(e.Seat) == seat+1 {
			n++
		}
	}
	return n
}

// quickSwap is Swap for two people, in which the first swap comes after five seconds.
func quickSwap(first match.FirstBoard) match.Setup {
	setup := setupOf(match.Versus, match.Swap, match.Human, match.Human)
	for seat := range setup.Boards() {
		rules := &setup.Seats[seat].Rules
		rules.Swap.First = first
		rules.Swap.Seconds = 5
		rules.Tetro.HalfTurn = true
	}
	return setup
}

func TestAButtonOfBlocksWaitsForBlocksAndForANewPress(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	r.begin(quickSwap(match.PuyoFirst))
	before := r.state(1).Control.Piece.Cells()
	r.keys("L", "Comma")
	equal(t, "the partner's side after a half turn and a hold", r.state(1).Control.Piece.Cells().At(1).X, before.At(1).X)
	equal(t, "turns in Rensa", r.count(logic.EventRotate), 0)

	// Under Tsu the hard drop does nothing, so somebody may well be holding it as Blocks comes to the front.
	r.in.Slots[padA].Pad = logic.Pad{Held: logic.HardDrop | logic.Hold, Pressed: logic.HardDrop | logic.Hold}
	r.until("Blocks", func() bool { return r.round().FrontGame(0) == match.Tetro })
	r.wait(90)
	blocks := r.round().Board[0].(*tetro.Board)
	equal(t, "pieces dropped by a held button", blocks.Status().Pieces, 0)
	equal(t, "holds by a held button", r.count(logic.EventHold), 0)

	r.in.Slots[padA].Pad = logic.Tap(logic.HardDrop)
	r.tick()
	equal(t, "pieces dropped by a new press", blocks.Status().Pieces, 1)
	r.keys("L")
	equal(t, "half turns in Blocks", r.countAt(1, logic.EventRotate), 1)
}

func TestTheResultsOfFeverCountFeversAndKeepItsChainsApart(t *testing.T) {
	r := newRig(t)
	id, _ := r.App.roster.AddPerson("Aki", r.App.roster.SeatKit(0))
	r.App.roster.Sit(0, id)
	setup := setupOf(match.Versus, match.Puyo, match.Human, match.CPU(2))
	setup.FirstTo = 1
	for seat := range setup.Boards() {
		setup.Seats[seat].Rules, _ = match.Preset(match.Puyo, "fever")
		setup.Seats[seat].Rules.Puyo.Fever.Lamps = 1
		setup.Seats[seat].Rules.Puyo.MarginSeconds = 20
	}
	r.begin(setup)
	r.letCPUPlay(0, 2)
	r.awaitMenu()

	fevers := fmt.Sprint(r.countAt(0, logic.EventFeverStart), r.countAt(1, logic.EventFeverStart))
	equal(t, "somebody had a fever", fevers != "0 0", true)
	equal(t, "the fevers in the results", r.resultRow("Fevers"), fevers)

	best := r.App.roster.Records(id).Best
	equal(t, "best results in Rensa", len(people.Of(people.Discipline{Game: match.Puyo}, best)), 0)
	equal(t, "best results in Fever", len(people.Of(people.Discipline{Game: match.Puyo, Fever: true}, best)), 1)
	r = r.relaunch()
	r.choose("People", "Aki", "Records")
	equal(t, "the person's page opens on", r.item("Game").Value, "Fever")
}

func TestTheResultsOfSwapCountItsCombos(t *testing.T) {
	r := newRig(t)
	setup := quickSwap(match.TetroFirst)
	setup.FirstTo = 1
	r.begin(setup)
	r.letCPUPlay(0, 3)
	r.letCPUPlay(1, 2)
	r.awaitMenu()
	combos := fmt.Sprint(r.round().SwapCombo(0).Total, r.round().SwapCombo(1).Total)
	equal(t, "somebody made a combo", combos != "0 0", true)
	equal(t, "the combos in the results", r.resultRow("Swap combos"), combos)
}

func TestEndlessFeverKeepsItsBestScoreAndNamesTheOneToBeat(t *testing.T) {
	r := newRig(t)
	rules, _ := match.Preset(match.Puyo, "endless")
	rules.Puyo.Fever.Seconds = 5
	rules.Puyo.Fever.MostSeconds = 1
	r.begin(match.Setup{Mode: match.Solo, FirstTo: 1, Seats: [logic.MaxSeats]match.Seat{{Rules: rules}}})
	r.letCPUPlay(0, 4)
	r.awaitMenu()

	status := r.round().Status[0]
	chains := 0
	for _, e := range r.log {
		if e.Kind == logic.EventPop && e.N == 1 {
			chains++
		}
	}
	r.wantScreen(english(text.NewRecord))
	equal(t, "seeds were fired", chains > 0, true)
	for _, words := range []string{fmt.Sprint("Best chain: ", status.BestChain), fmt.Sprint("Seeds fired: ", chains)} {
		equal(t, r.Menu().Note+" has "+words, r.shows(words), true)
	}

	r.choose("Play again")
	equal(t, "the best beside the board", r.Arena().Best, text.Number(status.Score))
	r.awaitMenu()
	r.wantScreen(english(text.TimeUp))
	equal(t, "the results name the record", r.shows("To beat: "+text.Number(status.Score)), true)
}

func TestTheTitlesDemosShowFeverAndSwapInTurn(t *testing.T) {
	r := newRig(t)
	r.wait(title.DemoDelay)
	var shown []string
	for range 4 {
		demo := r.Arena()
		shown = append(shown, demo.Game().String()+" "+demo.Setup.Seats[0].Rules.Name)
		demo.Round.Concede(0, nil)
		r.until("the next demo", func() bool { return r.Arena() != demo })
	}
	equal(t, "the demos", strings.Join(shown, ", "), "puyo classic, puyo fever, puyo classic, swap tsu")
}
