package app

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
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
	r.turnDial("P1", -2)
	r.App.roster.Sit(0, people.Guest)
	r.tick()
	equal(t, "a guest's handicap", r.item("P1: Handicap").Value, "Even")
	r.App.roster.Sit(1, r.App.roster.IDOf("Ann"))
	r = r.relaunch()
	r.keys("Enter", "Enter")
	seat := r.Arena().Setup.Seats[1]
	equal(t, "name", seat.Name, "Ann")
	equal(t, "kit", loadout.Kit{Character: seat.Character, Dial: seat.Dial}, loadout.Kit{Character: logic.Horu, Dial: match.MostHelp})
	equal(t, "repeat delay", seat.Rules.Puyo.Repeat.Delay, 4)
}

func TestAnEditOfTheSettingsReachesTheSeatsPerson(t *testing.T) {
	r := household(t).relaunch()
	r.Close()
	r.settings["p1_repeat_delay"] = logic.Int(7)
	equal(t, "repeat delay", launch(t, r.host, "").App.roster.Named("Ann").Repeat.Delay, 7)
}

func TestTheTallyBelongsToThePair(t *testing.T) {
	r := household(t)
	r.keys("Enter", "Enter")
	r.loseMatch(input.RightKeys)
	r.choose("Change set-up")
	equal(t, "after the set-up", r.Menu().Body, "1 - 0")
	r.choose("More", "Trade seats")
	r.set("P1's game", "Blocks")
	equal(t, "after a swap and another game", r.Menu().Body, "0 - 1")
	r.App.roster.Sit(0, people.Guest)
	r.tick()
	equal(t, "against a guest", r.Menu().Body, "")
	r.App.roster.Sit(0, r.App.roster.IDOf("Bo"))
	r = r.relaunch()
	r.choose("Versus")
	equal(t, "after a launch", r.Menu().Body, "0 - 1")
	r.choose("More", "Reset tally", "Reset tally", "Back")
	equal(t, "after a reset", r.Menu().Body, "")
	r.wantRecord("Ann", 1, 0)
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

func TestANameThatIsGivenToAnotherSeatByHandLeavesItsOldOne(t *testing.T) {
	for _, move := range [...]struct{ from, to int }{{0, 2}, {2, 0}, {3, 1}, {2, 3}} {
		r := newRig(t)
		id, _ := r.App.roster.AddPerson("Emi", r.Settings.Profiles[move.from].Kit)
		r.App.roster.Sit(move.from, id)
		r.wait(shell.SaveDelay + 1)

		r.Settings.Profiles[move.to].Name = "Emi"
		r.App.roster.Open()
		equal(t, "who has the new seat", r.App.roster.PersonAt(move.to).Person, id)
		equal(t, "who has the old seat", r.App.roster.PersonAt(move.from).Person, people.Guest)
	}
}
