package app

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/app/versus"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
)

// household has Ann and Bo in the settings, as release f41e210 stored them, and plays to one round.
func household(t *testing.T) *rig {
	return launch(t, &host{replays: map[string]*replay.Replay{}, settings: map[string]logic.Value{
		"p1_name": logic.Text("Ann"), "p1_repeat_delay": logic.Int(4), "p2_name": logic.Text("Bo"), "first_to": logic.Int(1),
	}}, "")
}

func (r *rig) typeName(name string) {
	r.in.Typed = name
	r.keys("Enter")
}

// loseMatch has the seat with the given keys lose, and waits for the results.
func (r *rig) loseMatch(keys int) {
	r.lose(keys)
	r.awaitMenu()
}

func (r *rig) panel(title string) *menu.Panel {
	r.tb.Helper()
	i := slices.IndexFunc(r.Menu().Panels, func(p menu.Panel) bool { return p.Title == title || p.Card != nil && p.Card.Title == title })
	if i < 0 {
		r.tb.Fatalf("there is no panel %q", title)
	}
	return &r.Menu().Panels[i]
}

func (r *rig) wantRecord(name string, wins, losses int32) {
	r.tb.Helper()
	stored, err := r.host.roster()
	must(r.tb, err)
	won, lost := stored.Records(stored.IDOf(name)).Totals()
	equal(r.tb, name+"'s record", [2]int32{won, lost}, [2]int32{wins, losses})
}

func TestWhatIsAPersonsFollowsThemToEitherSeat(t *testing.T) {
	r := household(t)
	r.choose("Versus")
	r.set("P1: Character", "Horu")
	r.set("P1: Handicap", "Hardest")
	r.set("P1", "Guest")
	equal(t, "a guest's handicap", r.item("P1: Handicap").Value, "Even")
	r.set("P2", "Ann")
	r = r.relaunch()
	r.keys("Enter", "Enter")
	seat := r.Arena().Setup.Seats[1]
	equal(t, "name", seat.Name, "Ann")
	equal(t, "kit", loadout.Kit{Character: seat.Character, Dial: seat.Dial}, loadout.Kit{Character: logic.Horu, Dial: 5})
	equal(t, "repeat delay", seat.Rules.Puyo.Repeat.Delay, 4)
}

func TestAnEditOfTheSettingsReachesTheSeatsPerson(t *testing.T) {
	r := household(t).relaunch()
	r.Close()
	r.settings["p1_repeat_delay"] = logic.Int(7)
	equal(t, "repeat delay", launch(t, r.host, "").App.roster.Named("Ann").Repeat.Delay, 7)
}

func TestEachPadWorksItsOwnCardAtTheSameTime(t *testing.T) {
	r := newRig(t)
	r.join(padA, padB)
	r.pad(padB, "south")
	both := func(a, b string) {
		r.touch(padA, control(t, a))
		r.pad(padB, b)
	}
	both("dpup", "dpup")
	both("dpleft", "dpright")
	equal(t, "handicaps", [2]string{r.item("P1: Handicap").Value, r.item("P2: Handicap").Value}, [2]string{"Some help", "Harder"})

	r.pad(padA, "start", "start")
	r.wantScreen("Versus")
	r.item("READY!")
	r.pad(padB, "dpup", "dpright", "start")
	r.wantScreen("play")
	equal(t, "P2's game", r.Arena().Setup.Seats[1].Rules.Game, match.Tetro)
}

func TestASeatThatHasWalkedAwayHoldsNobodyUp(t *testing.T) {
	r := newRig(t)
	r.keys("Enter", "Up", "Space")
	r.wantScreen("Versus")
	r.wait(versus.AwayTicks)
	r.keys("Space")
	r.wantScreen("play")
}

func TestTheTallyBelongsToThePair(t *testing.T) {
	r := household(t)
	r.keys("Enter", "Enter")
	r.loseMatch(input.RightKeys)
	r.choose("Change set-up")
	equal(t, "after the set-up", r.Menu().Body, "1 - 0")
	r.choose("Swap seats")
	r.set("P1's game", "Blocks")
	equal(t, "after a swap and another game", r.Menu().Body, "0 - 1")
	r.set("P1", "Guest")
	equal(t, "against a guest", r.Menu().Body, "")
	r.set("P1", "Bo")
	r = r.relaunch()
	r.choose("Versus")
	equal(t, "after a launch", r.Menu().Body, "0 - 1")
	r.choose("Reset tally", "Reset tally")
	equal(t, "after a reset", r.Menu().Body, "")
	r.wantRecord("Ann", 1, 0)
}

func TestTheDialFollowsResults(t *testing.T) {
	r := household(t)
	r.choose("Versus", "More", "Handicap follows results", "Back", "Ready?")
	for _, want := range [][2]match.Dial{{3, 2}, {3, 1}, {4, 1}} {
		r.loseMatch(input.RightKeys)
		r.choose("Rematch")
		equal(t, "dials", [2]match.Dial{r.Arena().Setup.Seats[0].Dial, r.Arena().Setup.Seats[1].Dial}, want)
	}
	equal(t, "the last replay's dial", r.newest().Setup.Seats[1].Dial, 1)
}

func TestTheResultsOfferAReplayAndTheNextChallenger(t *testing.T) {
	r := household(t)
	r.keys("Enter", "Enter")
	r.loseMatch(input.LeftKeys)
	r.keys("Left Bracket")
	r.wantScreen("replay")
	r.keys("Escape")
	r.choose("Stop watching")
	r.keys("Right Bracket")
	r.choose("New person")
	r.typeName("Cy")
	equal(t, "names", r.Arena().Names, [logic.MaxSeats]string{"Cy", "Bo"})
}

func TestDrillMeetsOnlyDrill(t *testing.T) {
	r := newRig(t)
	r.choose("Versus")
	r.set("P1's game", "Drill")
	r.choose("Ready?")
	r.wantScreen("Versus")
	r.wantRemark("Drill is a race, so it cannot face another game. Pick it on both cards.")
	r.set("P2's game", "Drill")
	r.choose("Ready?")
	equal(t, "game", r.Arena().Game(), match.Drill)
}

func TestPeopleAreAddedRenamedAndDeleted(t *testing.T) {
	r := household(t)
	r.choose("People", "New person")
	r.typeName("Ann")
	equal(t, "a second Ann is refused", r.noticed("somebody is called Ann already"), true)
	r.choose("Ann", "Edit", "Name")
	r.typeName("a")
	r.choose("Back", "Back", "Bo", "Delete")
	r.keys("Enter")
	r.choose("Delete", "Delete")
	r = r.relaunch()
	equal(t, "people", len(r.App.roster.People), 1)
	equal(t, "seats", [2]string{r.seats.Name(0), r.seats.Name(1)}, [2]string{"Anna", "P2"})
}

func TestAKnockoutIsUndoneAndOutlivesACrash(t *testing.T) {
	r := household(t)
	r.choose("Take turns", "Join or leave", "Add somebody", "New person")
	r.typeName("Cy")
	r.choose("Done", "Rules")
	r.set("Format", "Knockout")
	r.choose("Back", "Start")
	equal(t, "the first match", r.Arena().Names, [logic.MaxSeats]string{"Bo", "Cy"})
	r.loseMatch(input.RightKeys)
	r.choose("Next challenger", "Undo result", "Undo result")
	r.wantRecord("Bo", 0, 0)
	r.choose("Start")
	r.lose(input.LeftKeys)

	r = launch(t, r.host, "")
	equal(t, "a word at the launch", r.noticed("An evening is under way"), true)
	r.keys("Enter")
	equal(t, "Cy keeps her keys", r.panel("Cy").Card.Device, "Keyboard, right")
	r.keys("Enter")
	r.loseMatch(input.LeftKeys)
	r.choose("Next challenger")
	equal(t, "champion", r.panel("Champion").Card.Note, "Cy")

	r.choose("Back", "People", "Cy")
	equal(t, "head to head", [3]string(r.panel("Head to head").Table.Rows[2]), [3]string{"Ann", "1", "0"})
	equal(t, "a best replay is kept", r.App.roster.BestReplays()[r.files[0].Name], true)
	r.choose("2026-12-24")
	r.wantScreen("replay")
}
