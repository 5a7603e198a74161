package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/title"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// valuesOf steps an item through all its values, and lists them from the present one.
func (r *rig) valuesOf(label string) string {
	values := []string{r.item(label).Value}
	for {
		box := r.point(label)
		r.clickAt(box.X+box.W-1, box.Y+1)
		if slices.Contains(values, r.item(label).Value) {
			return strings.Join(values, ", ")
		}
		values = append(values, r.item(label).Value)
	}
}

// startLineup presses the set-up's first button, whatever that is called.
func (r *rig) startLineup() {
	r.point(r.Menu().Items[view.StartItem].Label)
	r.keys("Enter")
}

func (r *rig) shownBuilds() (builds []*view.Build) {
	lineup := view.LineupOf(r.Menu())
	for _, card := range lineup.Cards[:lineup.Count] {
		builds = append(builds, card.Build)
	}
	return builds
}

// wantBuildsInPlay checks that each seat plays with the build that its card showed.
func (r *rig) wantBuildsInPlay(shown []*view.Build) {
	r.tb.Helper()
	for seat, build := range shown {
		equal(r.tb, fmt.Sprint("the build of seat ", seat), r.Arena().Setup.RulesInPlay(seat).Puyo.Build, build.Build)
		equal(r.tb, fmt.Sprint("the drop set on board ", seat), r.state(seat).Rules.DropSet, build.DropSet)
	}
}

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

func TestPlayingFeverOrSwapLeavesVersusAsItWas(t *testing.T) {
	r := newRig(t)
	before := r.Settings.Versus
	r.choose("Fever", "Add a CPU")
	r.set("P2's game", "Blocks")
	r.choose(english(text.More))
	r.set("Rensa rules", "Nonstop")
	r.choose("Back")
	r.startLineup()
	equal(t, "the first seat's rules", r.Arena().Setup.Seats[0].Rules.Name, "nonstop")
	equal(t, "the second seat's game", r.Arena().Setup.Seats[1].Rules.Game, match.Tetro)
	must(t, r.Arena().Setup.Check())
	r.ToTitle()
	r.tick()
	r.choose("Swap")
	r.keys("Right Bracket")
	r.startLineup()
	equal(t, "a round of Swap", r.round().IsSwap(), true)
	must(t, r.Arena().Setup.Check())

	r = r.relaunch()
	equal(t, "the choices of Versus", r.Settings.Versus, before)
	r.choose("Fever")
	equal(t, "the terms of Fever after a relaunch", view.LineupOf(r.Menu()).Terms[0], "Nonstop / Modern")
}

func TestOneToFourPadsStartFeverAndSwapFromTheirTiles(t *testing.T) {
	for _, tile := range []string{"Fever", "Swap"} {
		for pads := 1; pads <= logic.MaxSeats; pads++ {
			r := newRig(t)
			r.join([]int{padA, padB, padC, padD}[:pads]...)
			r.choose(tile)
			if pads == 1 {
				r.in.Slots[padA].Pad.Pressed = logic.Next
				r.tick()
			}
			r.pad(padA, "start")
			setup := r.Arena().Setup
			must(t, setup.Check())
			equal(t, "people", setup.People(), pads)
			for _, seat := range setup.Playing() {
				equal(t, tile+" has fever", seat.Rules.HasFever(), tile == "Fever")
				equal(t, tile+" is Swap", seat.Rules.Game == match.Swap, tile == "Swap")
			}
		}
	}
}

func TestEachSetupOffersOnlyWhatItCanPlay(t *testing.T) {
	r := newRig(t)
	r.choose("Solo")
	equal(t, "solo rules", r.valuesOf("Rules"), "Endless, Endless Fever, Classic, Tsu")
	r.choose("Back", "Versus", english(text.More))
	equal(t, "versus rules", r.valuesOf("Rensa rules"), "Classic, Tsu, Fever, Nonstop")
	r.choose("Back", "Back", "Fever")
	equal(t, "games under Fever", r.valuesOf("P1's game"), "Rensa, Blocks")
	r.choose(english(text.More))
	equal(t, "rules under Fever", r.valuesOf("Rensa rules"), "Fever, Nonstop")
	r.choose("Back", "Back", "Swap")
	equal(t, "the game under Swap is fixed", r.item("P1's game").Inert(), true)
}

func TestFeverKeepsItsFeverWhenItsRulesAreGoneOrNobodyPlaysRensa(t *testing.T) {
	r := newRig(t)
	r.Settings.Party.FeverRules = "a deleted file"
	r.choose("Fever")
	r.set("P1's game", "Blocks")
	r.set("P2's game", "Blocks")
	r.choose("All play Rensa")
	r.startLineup()
	equal(t, "the rules", r.Arena().Setup.Seats[1].Rules.Name, "fever")
}

func TestACardShowsTheBuildUnderItsCursorAndPlaysWithIt(t *testing.T) {
	r := newRig(t)
	r.Settings.Versus.FirstTo = 1
	r.choose("Versus")
	equal(t, "a build under the classic rules", r.shownBuilds()[0], nil)
	r.choose("Back", "Fever", "Add a CPU", "Add a CPU")
	r.set("P4", english(text.Characters[logic.DefaultCast[3]])+" 2")
	rules := puyo.Fever()
	for _, character := range widgets.Cast {
		r.point(english(text.Characters[character]))
		equal(t, "the build shown", r.shownBuilds()[0].Build, rules.BuildOf(character))
	}

	shown := r.shownBuilds()
	r.choose("Gekka")
	r.startLineup()
	r.wantBuildsInPlay(shown)
	r.keys("R", "R")
	r.wantBuildsInPlay(shown)
}

func TestSwapInVersusIsForAllCardsAndIsRemembered(t *testing.T) {
	r := newRig(t)
	r.choose("Versus")
	r.set("P2's game", "Swap")
	equal(t, "the advice", r.Menu().Remark(), english(text.Together["swap"].OnCards))
	r.choose("All play Swap", english(text.More))
	r.set("Game", "Blocks")
	r.set("Game", "Swap")

	r = r.relaunch()
	r.choose("Versus", "Add a CPU")
	r.startLineup()
	must(t, r.Arena().Setup.Check())
	equal(t, "a round of Swap", r.round().IsSwap(), true)
}

func TestAnEveningPlaysSwapAndShowsTheBuildsOfFever(t *testing.T) {
	r := guestsInTurns(t, padA, padB, padC)
	r.choose("Done", "Rules")
	r.set("Rensa rules", "Fever")
	r.choose("Back")
	var shown []*view.Build
	for _, card := range view.EveningOf(r.Menu()).Cards {
		shown = append(shown, card.Build)
	}
	r.choose("Start")
	equal(t, "cards", len(shown), r.round().Boards())
	r.wantBuildsInPlay(shown)

	r.ToTitle()
	r.tick()
	r.choose("Take turns", "Rules")
	r.set("Game", "Swap")
	r.choose("Back", "Start")
	must(t, r.Arena().Setup.Check())
	equal(t, "a round of Swap", r.round().IsSwap(), true)
}

func TestTheAdventuresRivalsPlaySwapToo(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.set("Game", "Swap")
	r.choose("Mofu")
	r.until("the match", func() bool { return r.Menu() == nil }, func() { r.keys("Enter") })
	must(t, r.Arena().Setup.Check())
	equal(t, "a round of Swap", r.round().IsSwap(), true)
}

func TestTheLobbyShowsTheBuildsThatBothSidesPlayWith(t *testing.T) {
	host, guest, _ := meet(t)
	host.set("Rensa rules", "Fever")
	guest.Settings.Profiles[0].Character = logic.Pachi
	guest.wait(60)
	shown := view.BuildsOf(guest.Menu())
	rules := puyo.Fever()
	equal(t, "the guest's build", shown[1].Build, rules.BuildOf(logic.Pachi))
	equal(t, "the same on the host's screen", *view.BuildsOf(host.Menu())[1], *shown[1])

	host.point("Ready?")
	guest.point("Ready?")
	start(host, guest)
	host.wantBuildsInPlay(shown[:2])
	guest.wantBuildsInPlay(shown[:2])
}

func TestTheLobbyAsksBothSidesForSwapAndTakesEachOnesHandling(t *testing.T) {
	host, guest, _ := meet(t)
	guest.Settings.Profiles[0].Repeat = logic.Repeat{Delay: 21, Every: 7}
	guest.set("P2's game", "Swap")
	host.awaitWords(english(text.Together["swap"].InLobby))
	host.set("P1's game", "Swap")
	host.wait(60)
	host.point("Ready?")
	guest.point("Ready?")
	start(host, guest)

	rules := host.Arena().Setup.Seats[1].Rules
	equal(t, "a round of Swap", host.round().IsSwap(), true)
	equal(t, "the guest's delay in Rensa", rules.Puyo.Repeat.Delay, 21)
	equal(t, "the guest's delay in Blocks", rules.Tetro.Repeat.Delay, 21)
}

func TestEachBoardOfSwapHasItsPlayersHandling(t *testing.T) {
	r := newRig(t)
	kit := &r.Settings.Profiles[0].Kit
	kit.Repeat = logic.Repeat{Delay: 21, Every: 7}
	kit.OwnHandling = true
	kit.Handling.Repeat.Delay = 4
	r.choose("Swap")
	r.startLineup()
	rules := r.Arena().Setup.Seats[0].Rules
	equal(t, "the delay in Rensa", rules.Puyo.Repeat.Delay, 21)
	equal(t, "the handling in Blocks", rules.Tetro.Handling, kit.Handling)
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
	r.choose("People", "Aki")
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
