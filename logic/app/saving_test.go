package app

import (
	"reflect"
	"testing"

	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
)

// stored is the roster on the disk.
func (r *rig) stored() *people.Roster { return &r.saved().People }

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

func TestANewPersonKeepsWhatTheirCardShowed(t *testing.T) {
	r := newRig(t)
	r.choose("Versus")
	r.turnDial("P2", 2)
	r.choose("P2")
	r.keys("Enter")
	r.typeName("Di")
	equal(t, "name", r.item("P2").Value, "Di")
	equal(t, "character", r.App.roster.Named("Di").Character, logic.Hibana)
	equal(t, "handicap", r.item("P2: Handicap").Value, "Hardest")
}

func TestProgressIsThatOfTheChosenGame(t *testing.T) {
	r := household(t)
	r.choose("People", "Ann", "Records", "Progress")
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
	r.choose("Quit to title", "People", "Ann", "Records", "Progress")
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
