package app

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/turns"
)

// eveningFamily names the holders of the first pads, in order.
var eveningFamily = []string{"Dad", "Maya", "Emi", "Ren", "Gran"}

// familyWithPads is at the title, with a pad in the hands of each of the family's first members. Matches have one round.
func familyWithPads(t *testing.T, pads int) *rig {
	r := newRig(t)
	r.Settings.Versus.FirstTo = 1
	for seat := range pads {
		r.join(padA + seat)
	}
	for seat, name := range eveningFamily {
		id, _ := r.App.roster.AddPerson(name, loadout.NewKit(logic.Mofu+logic.Character(seat)))
		if seat < pads {
			r.App.roster.Sit(seat, id)
		}
	}
	r.tick()
	return r
}

// nextUp returns the names on the cards of an evening's page.
func (r *rig) nextUp() (names []string) {
	for _, card := range view.EveningOf(r.Menu()).Cards {
		names = append(names, card.Name)
	}
	return names
}

func (r *rig) wantEntrantCards(names ...string) {
	r.tb.Helper()
	sorted := func(names []string) string { return strings.Join(slices.Sorted(slices.Values(names)), " ") }
	equal(r.tb, "the cards", sorted(r.nextUp()), sorted(names))
}

func (r *rig) entrantCard(name string) view.EntrantCard {
	r.tb.Helper()
	i := slices.Index(r.nextUp(), name)
	if i < 0 {
		r.tb.Fatalf("%s is not among %v", name, r.nextUp())
	}
	return view.EveningOf(r.Menu()).Cards[i]
}

// playHeat starts the next match and has the given members of the family top out in turn, each by their own pad.
func (r *rig) playHeat(losers ...string) {
	r.tb.Helper()
	r.pad(padA, "start")
	r.wantScreen("play")
	r.countDown()
	for _, name := range losers {
		seat := slices.Index(r.Arena().Names[:], name)
		drop := func() { r.in.Slots[padA+slices.Index(eveningFamily, name)].Pad.Pressed = logic.HardDrop }
		r.until(name+"'s end", func() bool { return r.round().IsOut(seat) }, drop)
	}
	r.awaitMenu()
	r.wait(10 * shell.LateTicks)
	r.pad(padA, "south")
	r.passRewards()
	r.wantScreen("Take turns")
	r.wait(10) // The same press on another pad so soon would be taken for an echo.
}

func (r *rig) trophiesOf(name string) int { return len(r.stored().Named(name).Trophies) }

func TestFourWithPadsPlayAKnockoutAndNobodyChangesPads(t *testing.T) {
	r := familyWithPads(t, 4)
	r.choose("Knockout")
	equal(t, "the boards", strings.Join(r.nextUp(), " "), "Dad Maya Emi Ren")
	equal(t, "the heading", view.EveningOf(r.Menu()).Heading, "Next up: 2 go on")
	r.playHeat("Dad", "Maya", "Ren")

	r.wantEntrantCards("Emi", "Ren")
	equal(t, "pads", [2]string{r.entrantCard("Emi").DeviceName, r.entrantCard("Ren").DeviceName}, [2]string{"Pad 3", "Pad 4"})
	r.playHeat("Emi")
	equal(t, "the champion", view.EveningOf(r.Menu()).Ceremony.Name, "Ren")
	for i, other := range view.EveningOf(r.Menu()).Ceremony.Others {
		equal(t, "who is next", other.Name, []string{"Emi", "Maya", "Dad"}[i])
		equal(t, other.Name+"'s rank", other.Rank, i+2)
	}
	equal(t, "trophies", r.trophiesOf("Ren"), 1)

	r.choose("Undo result", "Undo result")
	equal(t, "trophies after an undo", r.trophiesOf("Ren"), 0)
	r.playHeat("Ren")
	r.choose("Back", "Knockout")
	equal(t, "matches of the next knockout", r.App.roster.Evening().State().Matches, 0)
	equal(t, "trophies once it has begun", [2]int{r.trophiesOf("Emi"), r.trophiesOf("Ren")}, [2]int{1, 0})
}

func TestTheKnockoutTileNeverReplacesAnEveningThatIsUnderWay(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns")
	r.playHeat("Dad", "Maya")
	r.choose("Back", "Knockout")
	state := r.App.roster.Evening().State()
	equal(t, "the evening goes on", state.Format == turns.WinnerStays && state.Matches == 1, true)
	equal(t, "a word on it", r.noticed("still under way"), true)
}

func TestFinishingGivesTheLeaderTheTrophyUntilTheyPlayOn(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns")
	equal(t, "Finish is locked before a match", r.item("Finish").Disabled, true)
	r.playHeat("Dad", "Maya")
	r.choose("Finish", "Finish")
	equal(t, "the champion", view.EveningOf(r.Menu()).Ceremony.Name, "Emi")
	equal(t, "trophies", r.trophiesOf("Emi"), 1)

	r.choose("Play on")
	equal(t, "trophies", r.trophiesOf("Emi"), 0)
	equal(t, "matches", r.App.roster.Evening().State().Matches, 1)
}

func TestAnEveningThatEndedOnAnEarlierDayGivesWayToANewOne(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns")
	r.playHeat("Dad", "Maya")
	r.choose("Finish", "Finish")
	r.Close()
	old := r.stored()
	old.Matches[0].Date = "2026-06-01"
	var err error
	r.people, err = json.Marshal(old)
	must(t, err)

	r = launch(t, r.host, "")
	r.choose("Take turns")
	equal(t, "matches", r.App.roster.Evening().State().Matches, 0)
	equal(t, "trophies", r.trophiesOf("Emi"), 1)
}

func TestOnlySomebodyWithoutAPadIsToldWhoseToBorrow(t *testing.T) {
	r := familyWithPads(t, 4)
	r.choose("Take turns", "Join or leave", "Add somebody", "Gran", "Done")
	for !slices.Contains(r.nextUp(), "Gran") {
		r.playHeat(r.nextUp()[1:]...)
	}
	for _, name := range eveningFamily[:4] {
		if !slices.Contains(r.nextUp(), name) {
			equal(t, "Gran's device", r.entrantCard("Gran").DeviceName, name+"'s pad")
		} else if r.entrantCard(name).Urgent {
			t.Errorf("%s is told to take %s", name, r.entrantCard(name).DeviceName)
		}
	}
}

func TestStartWaitsForEnoughDevices(t *testing.T) {
	r := eveningOfThree(t)
	r.choose("Rules")
	r.set("Players at a time", "3")
	r.choose("Back")
	equal(t, "Start is locked", r.item("Start").Disabled, true)
	equal(t, "the reason", strings.Contains(r.Menu().Note, "needs a pad"), true)

	r.join(padA)
	r.wantEntrantCards("Ann", "Bo", "Cy")
	r.pad(padA, "start")
	equal(t, "boards", r.round().Boards(), 3)
}

func TestPadsThatJoinBeforeTheFirstMatchEnterAndTakeTheirNames(t *testing.T) {
	r := newRig(t)
	r.choose("Knockout")
	equal(t, "what is missing", view.EveningOf(r.Menu()).Vacancy.Words, "3 more players, please")
	r.join(padA, padB, padC)
	r.wantEntrantCards("Guest 1", "Guest 2", "Guest 3")
	equal(t, "the cursor", r.labelUnderCursor(), "Start")

	r.choose("Join or leave")
	id, _ := r.App.roster.AddPerson("Maya", loadout.NewKit(logic.Mofu))
	r.App.roster.Sit(1, id)
	r.tick()
	r.wantEntrantCards("Guest 1", "Maya", "Guest 3")

	r.choose("Guest 1", "Leave the evening")
	r.join(padA + 3)
	r.wantEntrantCards("Maya", "Guest 3", "Guest 4")
}

func TestAPadThatJoinsLateEntersOnlyOnTheEntrantsPage(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns")
	r.playHeat("Dad", "Maya")
	r.join(padA + 3)
	equal(t, "entrants", len(r.App.roster.Evening().Present()), 3)

	r.choose("Join or leave")
	r.wait(10)
	r.plug(padA+4, "common")
	r.pad(padA+4, "south")
	r.wait(10)
	r.wantEntrantCards("Dad", "Maya", "Emi")
	r.pad(padA+4, "dpup", "south")
	r.wantEntrantCards("Dad", "Maya", "Emi", "Gran")

	r.choose("Add somebody", "Guest")
	equal(t, "the guest's device", r.entrantCard("Guest 4").DeviceName, "Pad 4")

	r.App.roster.Sit(3, r.App.roster.IDOf("Ren"))
	r.tick()
	r.wantEntrantCards("Dad", "Maya", "Emi", "Gran", "Ren")
}

func TestEachEntrantBringsTheirOwnGameAndHandicap(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns", "Join or leave", "Dad")
	r.set("Game", "Blocks")
	r.set("Handicap", "Harder")
	r.choose("Back", "Done", "Rules")
	equal(t, "the game under Rules", r.item("Game").Value, "Each their own")
	r.choose("Back", "Start")
	for seat, seated := range r.Arena().Setup.Playing() {
		isDad := r.Arena().Names[seat] == "Dad"
		equal(t, r.Arena().Names[seat]+" plays Blocks", seated.Rules.Game == match.Tetro, isDad)
		equal(t, r.Arena().Names[seat]+" has it harder", seated.Dial.IsHarder(), isDad)
	}
}

func TestDrillIsARaceForEverybody(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns", "Rules")
	r.set("Game", "Drill")
	r.choose("Back", "Join or leave", "Add somebody", "CPU 1", "Dad")
	equal(t, "an entrant's own game is locked", r.item("Game").Disabled, true)
	r.choose("Back")
	equal(t, "a newcomer's game", r.entrantCard("CPU 1").Game, match.Drill)
	r.choose("Done", "Start")
	must(t, r.Arena().Setup.Check())
	equal(t, "game", r.Arena().Game(), match.Drill)
}

func TestEachEveningHasItsOwnDrawWhichARelaunchKeeps(t *testing.T) {
	r := familyWithPads(t, 5)
	r.choose("Take turns")
	orders := map[string]bool{}
	order := func(evening *people.Evening) string {
		queue, err := json.Marshal(evening.State().Queue())
		must(t, err)
		return string(queue)
	}
	for range 3 {
		drawn := order(r.App.roster.Evening())
		orders[drawn] = true
		r.choose("Rules")
		r.set("Format", "Knockout")
		r.set("Format", "Winner stays on")
		r.choose("Back")
		equal(t, "the stored order after a look at the rules", order(r.stored().Evening()), drawn)

		r.playHeat(r.nextUp()[1:]...)
		r.choose("Rules", "New evening", "New evening", "Back")
	}
	equal(t, "different orders", len(orders), 3)

	r.playHeat(r.nextUp()[1:]...)
	next := r.nextUp()
	r = r.relaunch()
	r.choose("Take turns")
	r.wantEntrantCards(next...)
}
