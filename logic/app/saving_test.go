package app

import (
	"encoding/json"
	"reflect"
	"testing"

	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
)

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
	r.choose("Next challenger")
}

// stored is the roster on the disk.
func (r *rig) stored() *people.Roster { return &r.saved().People }

func TestAnUndoBringsBackTheRecordsThatTheMatchPushedOut(t *testing.T) {
	r := eveningOfThree(t)
	r.choose("Rules")
	r.set("Game", "Blocks")
	r.choose("Back")
	ann := r.App.roster.IDOf("Ann")
	for points := range int64(people.BestMatches) {
		weak := people.Side{Player: people.Player{Person: ann}, Game: match.Tetro, Points: points}
		r.App.roster.Commit(people.Change{Record: &people.Match{ID: r.App.roster.NewID(), Sides: []people.Side{weak, {}}}})
	}
	before := r.App.roster.Records(ann)

	r.choose("Start")
	r.countDown()
	r.in.Slots[input.LeftKeys].Pad.Pressed = logic.HardDrop
	r.loseMatch(input.RightKeys)
	r.choose("Next challenger")
	equal(t, "the best are as before the match", reflect.DeepEqual(r.stored().Records(ann).Best, before.Best), false)
	equal(t, "results in the trend of attack", len(r.stored().Trends(ann)[people.VersusTrend].Recent), 1)

	r.choose("Undo result", "Undo result")
	if after := r.stored().Records(ann); !reflect.DeepEqual(after, before) {
		t.Errorf("the records are %+v, and were %+v", after, before)
	}
	equal(t, "trends after the undo", len(r.stored().Trends(ann)), 0)
}

func TestACopyThatWaitsOnTheTitleGoesOnWithAnothersEvening(t *testing.T) {
	first := eveningOfThree(t)
	first.wait(shell.SaveDelay)
	second := launch(t, first.host, "")
	first.playTurn()
	first.choose("Back", "People", "Ann", "Edit", "Name")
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
	second.choose("Versus")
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

func TestABestScoreFollowsARename(t *testing.T) {
	r := household(t)
	r.choose("Solo")
	r.set("Game", "Blocks")
	r.choose("Start")
	r.loseSolo()
	r.choose("Quit to title", "People", "Ann", "Edit", "Name")
	r.typeName("a")
	r = r.relaunch()
	r.choose("Solo", "Best scores")
	equal(t, "name in the table", r.Menu().Table.Rows[1][1], "Anna")
}

func TestAnotherNameForASeatAsksWhoIsMeant(t *testing.T) {
	for answer, want := range map[string][]string{
		"Somebody else": {"Ann", "Bo", "Anna"},
		"Ann, renamed":  {"Anna", "Bo"},
		"Back":          {"Ann", "Bo"},
	} {
		r := household(t)
		must(t, r.Show("players"))
		r.choose("P1: Name")
		r.typeName("a")
		r.wantScreen("Who is Anna?")
		equal(t, "the answer under the cursor", r.Menu().Items[r.Menu().Cursor].Label, "Somebody else")
		r.choose(answer)
		r.wantScreen("Players and controls")

		var names []string
		for _, person := range r.relaunch().App.roster.People {
			names = append(names, person.Name)
		}
		if !reflect.DeepEqual(names, want) || (r.seats.Name(0) == "Anna") == (answer == "Back") {
			t.Errorf("after %q the people are %q, and %s has the seat", answer, names, r.seats.Name(0))
		}
	}
}

func TestThePauseOfAnEveningShowsWhoIsPlaying(t *testing.T) {
	r := eveningOfThree(t)
	r.playTurn()
	r.choose("Start")
	playing := r.Arena().Names
	equal(t, "who plays", playing, [logic.MaxSeats]string{"Ann", "Cy"})
	r.keys("Escape")
	r.choose("Seats")
	equal(t, "the cards", [logic.MaxSeats]string{r.Menu().Cards[0].Title, r.Menu().Cards[1].Title}, playing)
	equal(t, "the second card's character", r.Menu().Cards[1].Character, r.App.roster.Named("Cy").Character)
	r.choose("Done", "Options", "Players and controls")
	equal(t, "the second name", r.item("P2: Name").Value, "Cy")
	r.set("P2: Auto-repeat delay", "7 frames")
	equal(t, "whose handling has changed", [2]int32{r.App.roster.Named("Bo").Repeat.Delay, r.App.roster.Named("Cy").Repeat.Delay}, [2]int32{0, 7})
}

func TestANewPersonKeepsWhatTheirCardShowed(t *testing.T) {
	r := newRig(t)
	r.choose("Versus")
	r.set("P2: Handicap", "Hardest")
	r.point("P2")
	r.Menu().Items[r.find("P2")].Choose()
	r.choose("New person")
	r.typeName("Di")
	equal(t, "name", r.item("P2").Value, "Di")
	equal(t, "character", r.item("P2: Character").Value, "Hibana")
	equal(t, "handicap", r.item("P2: Handicap").Value, "Hardest")
}

func TestProgressIsThatOfTheChosenGame(t *testing.T) {
	r := household(t)
	r.choose("People", "Ann", "Progress")
	equal(t, "before any game", r.panel("Ann: progress in Rensa").Body, "Finish a game of Rensa, and it is plotted here.")
	r.ToTitle()

	r.choose("Versus", "Start")
	r.loseMatch(input.RightKeys)
	r.choose("Quit to title")
	solo := setupOf(match.Solo, match.Puyo, match.Human)
	solo.Seats[0].Rules.Puyo.DropBonusCap = 1 // A game with no points is not kept.
	r.begin(solo)
	r.in.Slots[input.LeftKeys].Pad.Held = logic.Down
	r.awaitMenu()
	r.in.Slots[input.LeftKeys].Pad.Held = 0
	r.choose("Quit to title", "People", "Ann", "Progress")
	equal(t, "plots of Rensa: the solo game and the match", len(r.Menu().Panels)-1, 2)
	r.choose("Back")
	r.set("Game", "Blocks")
	r.choose("Progress")
	equal(t, "plots of Blocks", len(r.Menu().Panels)-1, 0)
}

func TestAPuzzleThatIsBeingMadeOutlivesTheGame(t *testing.T) {
	r := newRig(t)
	must(t, r.Show("maker"))
	equal(t, "changes stored by opening the maker", r.changes, 0)
	r.set("Pairs", "4")
	r = r.relaunch()
	must(t, r.Show("maker"))
	equal(t, "pairs", r.item("Pairs").Value, "4")
}

func TestAnotherPuzzleReplacesTheDraftOnlyAfterAQuestion(t *testing.T) {
	r := newRig(t)
	must(t, r.Show("maker"))
	r.set("Pairs", "4")
	draft := r.positions.Draft
	other := editor.NewDraft()
	r.clipboard = other.URL(nil)
	r.choose("Paste a link", "No", "Back")
	r.Play(setupOf(match.Training, match.Puyo, match.Human), 1, nil)
	r.tick()
	r.train("Make a puzzle of this")
	r.wantScreen("Replace your puzzle?")
	r.keys("Enter")
	equal(t, "the draft after two answers of No", r.positions.Draft, draft)

	r.choose("Make a puzzle of this", "Replace")
	r.wantScreen("Make a puzzle")
	equal(t, "pairs", r.item("Pairs").Value, "3")
}

func TestEveryDraftComesBackAsItWasLeft(t *testing.T) {
	r := newRig(t)
	random := logic.NewRand(1, logic.PieceStream)
	colour := func() puyo.Cell { return puyo.Red + puyo.Cell(random.Intn(puyo.MaxColours)) }
	for range 500 {
		draft := puzzle.Puzzle{Goal: puzzle.Goal{
			Kind: puzzle.Kind(random.Intn(int(puzzle.PuyosInAll) + 1)), N: int32(1 + random.Intn(puzzle.MaxN)), AtLeast: random.Intn(2) == 0,
			Of: puzzle.Targets[random.Intn(len(puzzle.Targets))], Clear: append([]puzzle.Cells{0}, puzzle.Targets...)[random.Intn(len(puzzle.Targets)+1)],
		}}
		// Columns of any height, so that some drafts are lost from the start.
		for x := range puyo.Width {
			for y := range random.Intn(puyo.Height + 1) {
				draft.Field.Set(x, y, []puyo.Cell{colour(), puyo.Garbage}[random.Intn(2)])
			}
		}
		for range 1 + random.Intn(editor.MostEditedPairs) {
			draft.Steps = append(draft.Steps, puyo.Step{Pair: puyo.Colours{colour(), colour()}})
		}
		hadDraft := r.positions.Draft != ""
		r.learnScreens().MakePuzzle(&draft)
		if hadDraft {
			r.choose("Replace")
		}
		r.Pop()
		if stored := (&editor.Shelf{Positions: r.positions}).LastDraft(); !reflect.DeepEqual(stored, draft) {
			t.Fatalf("%+v comes back as %+v", draft, stored)
		}
	}
}
