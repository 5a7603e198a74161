package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/puyo"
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

func TestTheRulesOfFeverAndSwapLeadToTheirHelp(t *testing.T) {
	for tile, topic := range map[string]text.Topic{"Fever": text.TopicGauge, "Swap": text.TopicSwap} {
		r := newRig(t)
		r.choose(tile, english(text.More), "How to play")
		r.wantScreen(english(topic.Title))
		r.keys("Escape", "Escape")
		r.wantScreen(tile)
	}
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
	equal(t, "the note on the game", r.Menu().Remark(), english(text.Together["swap"].OnCards))
	r.choose("Back", "Start")
	must(t, r.Arena().Setup.Check())
	equal(t, "a round of Swap", r.round().IsSwap(), true)
}

func TestTheAdventuresRivalsPlaySwapToo(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.setRoad("Game", "Swap")
	r.goToMatch()
	must(t, r.Arena().Setup.Check())
	equal(t, "a round of Swap", r.round().IsSwap(), true)
}

func TestTheAdventuresRivalsHaveNoFeverAgainstBlocks(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.setRoad("Rules", "Nonstop")
	r.setRoad("Game", "Blocks")
	r.goToMatch()
	equal(t, "the rival has fever", r.Arena().Setup.Seats[1].Rules.HasFever(), false)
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
	equal(t, "the hard drop's prompt", r.Arena().Controls[0][3].Label, "Blocks drop")
	equal(t, "the delay in Rensa", rules.Puyo.Repeat.Delay, 21)
	equal(t, "the handling in Blocks", rules.Tetro.Handling, kit.Handling)
}
