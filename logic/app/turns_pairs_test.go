package app

import (
	"encoding/json"
	"reflect"
	"testing"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
)

// This file tests evenings of two at a time, and how they are stored.

// eveningOfThree is at the first screen of an evening of Ann, Bo and Cy.
func eveningOfThree(t *testing.T) *rig {
	r := household(t)
	r.choose("Take turns", "Join or leave", "Add somebody", "New person")
	r.typeName("Cy")
	r.choose("Done")
	return r
}

// playTurn plays the evening's next match, and comes back to its screen.
func (r *rig) playTurn() {
	r.choose("Start")
	r.loseMatch(input.RightKeys)
	r.choose(r.Menu().Items[0].Label)
	r.passRewards()
}

func TestAnUndoBringsBackTheRecordsThatTheMatchPushedOut(t *testing.T) {
	r := eveningOfThree(t)
	r.choose("Rules")
	r.set("Game", "Blocks")
	r.choose("Back")
	first := r.App.roster.IDOf(r.nextUp()[0])
	for points := range int64(people.BestMatches) {
		weak := people.Side{Player: people.Player{Person: first}, Game: match.Tetro, Points: points}
		r.App.roster.Commit(people.Change{Record: &people.Match{ID: r.App.roster.NewID(), Sides: []people.Side{weak, {}}}})
	}
	before := r.App.roster.Records(first)

	r.choose("Start")
	r.countDown()
	r.in.Slots[input.LeftKeys].Pad.Pressed = logic.HardDrop
	r.loseMatch(input.RightKeys)
	r.choose("Next challenger")
	equal(t, "the best are as before the match", reflect.DeepEqual(r.stored().Records(first).Best, before.Best), false)
	equal(t, "results in the trend of attack", len(r.stored().Trends(first)[people.VersusTrend].Recent), 1)

	r.choose("Undo result", "Undo result")
	if after := r.stored().Records(first); !reflect.DeepEqual(after, before) {
		t.Errorf("the records are %+v, and were %+v", after, before)
	}
	equal(t, "trends after the undo", len(r.stored().Trends(first)), 0)
}

func TestACopyThatWaitsOnTheTitleGoesOnWithAnothersEvening(t *testing.T) {
	first := eveningOfThree(t)
	first.wait(shell.SaveDelay)
	second := launch(t, first.host, "")
	first.playTurn()
	first.choose("Back")
	first.choose("People", "Ann", "Edit", "Name")
	first.typeName("a")
	first.wait(shell.SaveDelay)

	second.wait(shell.SaveDelay + reloadInterval)
	equal(t, "who has the first seat", second.seats.Name(0), "Anna")
	second.choose("Take turns")
	second.playTurn()
	equal(t, "evenings", len(second.stored().Evenings), 1)
	equal(t, "matches", second.stored().Evening().State().Matches, 2)
}

func TestACopyThatOpensTakeTurnsErasesNoEvening(t *testing.T) {
	first := household(t)
	first.wait(shell.SaveDelay)
	second := launch(t, first.host, "")
	second.choose("Party")
	first.choose("Take turns", "Join or leave", "Add somebody", "Guest", "Done")
	first.playTurn()
	second.choose("Take turns")

	third := second.relaunch()
	equal(t, "a word at the launch", third.noticed("An evening is under way"), true)
	equal(t, "matches", third.App.roster.Evening().State().Matches, 1)
}

func TestTalliesEndWithTheDayThoughAnEveningIsUnfinished(t *testing.T) {
	r := eveningOfThree(t)
	r.playTurn()
	equal(t, "tallies later that day", r.relaunch().App.roster.HasTallies(), true)

	old := r.stored()
	old.Matches[0].Date = "2026-06-01"
	var err error
	r.people, err = json.Marshal(old)
	must(t, err)
	later := launch(t, r.host, "")
	equal(t, "tallies months later", later.App.roster.HasTallies(), false)
	equal(t, "the evening goes on", later.App.roster.Evening().UnderWay(), true)
}

func TestThePauseOfAnEveningShowsWhoIsPlaying(t *testing.T) {
	r := eveningOfThree(t)
	before := r.nextUp()
	r.playTurn()
	r.choose("Start")
	playing := r.Arena().Names
	winner, loser, challenger := before[0], before[1], playing[1]
	equal(t, "the winner stays, and the loser does not", playing[0] == winner && challenger != loser, true)
	r.keys("Escape")
	r.choose("Options", "Players and controls")
	equal(t, "the second name", r.item(challenger+": Name").Value, challenger)
	unchanged := r.App.roster.Named(loser).Repeat.Delay
	r.set(challenger+": Auto-repeat delay", "7 frames")
	equal(t, "whose handling has changed", [2]int32{r.App.roster.Named(loser).Repeat.Delay, r.App.roster.Named(challenger).Repeat.Delay}, [2]int32{unchanged, 7})
}

func TestANewEveningIsNotDisplacedByAnotherCopysOldOne(t *testing.T) {
	first := eveningOfThree(t)
	first.playTurn()
	first.wait(shell.SaveDelay)
	second := launch(t, first.host, "")
	second.choose("Take turns")
	second.playTurn()
	first.playTurn()

	first.choose("Rules", "New evening", "New evening", "Back", "Back", "Back")
	first.wait(shell.SaveDelay + reloadInterval)
	equal(t, "evenings", len(first.App.roster.Evenings), 2)
	equal(t, "matches of the present one", first.App.roster.Evening().State().Matches, 0)
}

func TestAFinishedEveningOutlastsADoublePress(t *testing.T) {
	r := newRig(t)
	must(t, r.Show("bracket"))
	for r.Menu().Items[0].Label == "Start" {
		r.choose("Start")
		r.until("the results", func() bool { return r.Menu() != nil }, func() { r.in.Slots[input.LeftKeys].Pad.Pressed = logic.HardDrop })
		r.wait(shell.LateTicks)
		r.keys("Escape")
	}
	r.keys("Enter", "Enter")
	r.wantScreen("Take turns")
	equal(t, "the first button", r.Menu().Items[0].Label, "New evening")
}

func TestAKnockoutIsUndoneAndOutlivesACrash(t *testing.T) {
	r := eveningOfThree(t)
	r.choose("Rules")
	r.set("Format", "Knockout")
	r.choose("Back")
	first := r.nextUp()
	r.playTurn()
	r.choose("Undo result", "Undo result")
	r.wantRecord(first[0], 0, 0)
	r.choose("Start")
	r.lose(input.LeftKeys)

	r = launch(t, r.host, "")
	equal(t, "a word at the launch", r.noticed("An evening is under way"), true)
	r.choose("Take turns")
	equal(t, "the heading", view.EveningOf(r.Menu()).Heading, "The final")
	card := view.EveningOf(r.Menu()).Cards[1]
	equal(t, "the winner keeps her keys", [2]string{card.Name, card.DeviceName}, [2]string{first[1], "Keyboard, right"})
	r.keys("Enter")
	r.loseMatch(input.LeftKeys)
	r.choose("To the trophy")
	equal(t, "champion", view.EveningOf(r.Menu()).Ceremony.Name, first[1])
	r.wantRecord(first[1], 2, 0)
	equal(t, "a best replay is kept", r.App.roster.BestReplays()[r.files[0].Name], true)
}

func TestAnEveningOfTheFirstReleaseGoesOnInItsOrderAndItsGame(t *testing.T) {
	const stored = `{"people": [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}], "evening": {"format": "knockout", "goal": 5,
		"entrants": [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}],
		"steps": [{"join": 1}, {"join": 2}, {"join": 3}, {"winner": 3, "loser": 2, "match": 1}]}}`
	var old people.Version1
	must(t, json.Unmarshal([]byte(stored), &old))
	roster, err := old.Upgrade()
	must(t, err)
	r := household(t)
	r.people, err = json.Marshal(roster)
	must(t, err)

	r = launch(t, r.host, "")
	r.Settings.Versus.Games[0] = match.Tetro
	r.choose("Take turns", "Start")
	equal(t, "the final", r.Arena().Names, [logic.MaxSeats]string{"Ann", "Cy"})
	equal(t, "the second seat's game", r.Arena().Setup.Seats[1].Rules.Game, match.Tetro)
	r.loseMatch(input.LeftKeys)
	equal(t, "Cy's trophies", r.trophiesOf("Cy"), 1)
}
