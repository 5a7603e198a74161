package app

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/learn"
	"rensa/logic/app/options"
	"rensa/logic/app/view"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
)

const threeLinks = puzzle.Site + "1081681S84CM_A1A1__u03"

func (r *rig) class() *view.Classroom { return modeOf[*view.Classroom](r) }

// place taps keys and drops the piece, and waits until the next can be played or a verdict be dismissed.
func (r *rig) place(keys ...string) {
	r.tb.Helper()
	r.wait(10)
	dealt := r.class().Dealt()
	r.keys(append(keys, "Space")...)
	r.until("its outcome", func() bool { return r.class().Dealt() > dealt || r.class().Verdict != school.Working })
	r.wait(learn.VerdictTicks)
}

func (r *rig) wantSpeech(words string) {
	r.tb.Helper()
	if !strings.Contains(r.class().Speech, words) {
		r.tb.Fatalf("Fuku says %q, want %q", r.class().Speech, words)
	}
}

func TestAFirstLaunchOffersLessonOneAndNeverForcesIt(t *testing.T) {
	r := newRig(t)
	r.find("New here? Try lesson 1")
	r.keys("Enter", "Enter")
	r.wantScreen("play")
	r = r.relaunch()
	r.keys("Tab")
	equal(t, "offered again", r.screen() != "title" || r.has("New here? Try lesson 1"), false)

	r = newRig(t)
	r.keys("Tab")
	equal(t, "title", r.class().Title, "Lesson 1: Join four")
}

func TestASlipIsRetriedAtOnceAndStarsStayWithTheirPerson(t *testing.T) {
	r := newRig(t)
	r.App.roster.AddPerson("Aki", loadout.NewKit(logic.Fuku))
	r.choose("School", "Who is playing?", "Aki", "1")
	r.place("D")
	r.wantSpeech("Nothing popped")
	r.keys("Enter")
	r.place("A")
	r.wantSpeech("Pop!")
	r.keys("Enter")
	equal(t, "title", r.class().Title, "Lesson 2: Turn the pair")
	r.keys("P")
	r.choose("Back to the list")
	equal(t, "the card", r.path().Card.Title, "Turn the pair")

	r = r.relaunch()
	r.choose("School")
	equal(t, "Aki's stars", r.path().Card.Medallion.Stars[0], 2)
	equal(t, "the card", r.path().Card.Title, "Turn the pair")
	r.choose("Who is playing?", "Guest")
	equal(t, "a guest's stars", r.path().Card.Medallion.Stars[0], 0)
}

func TestAGuestWhoTakesANameKeepsTheirStars(t *testing.T) {
	r := newRig(t)
	r.keys("Tab")
	r.place("A")
	options.NameSeat(r.App.roster, r.App.roster.Seated(0, match.Human), "Aki")
	r = r.relaunch()
	equal(t, "stars", r.App.roster.Named("Aki").Stars["move"], 3)
}

func TestAPadHoldsInTheLessonOnHoldAndUndoesInOthers(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	r.choose("School", "Blocks", english(text.New("course.blocks_attacks")), "2")
	r.wait(5)
	r.pad(padA, "leftshoulder")
	equal(t, "holds", r.count(logic.EventHold), 1)
	r.ToTitle()
	r.choose("School", "Rensa", "7")
	r.place("A", "W", "W", "W", "D")
	r.pad(padA, "leftshoulder")
	equal(t, "pairs dealt after undo", r.class().Dealt(), 1)
}

func TestAPastedPuzzleIsPlayedWithItsPairsAndGoal(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzles")
	r.clipboard = puzzle.Site + "~7_A1__u01"
	r.choose("Paste a link")
	equal(t, "refused by name", r.noticed("walls are not supported"), true)
	r.clipboard = threeLinks
	r.choose("Paste a link")
	equal(t, "goal", r.class().Goal, "Make a chain of exactly 3")
	r.place("D", "W", "W")
	r.place()
	r.wantSpeech("first try")
	r.keys("Enter")
	r.wantScreen("Puzzles")
	equal(t, "stars kept", len(r.App.roster.Stars()), 0)
}

func TestTheDailyPuzzleIsThatOfTheDate(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzles", "Daily puzzle")
	equal(t, "link", r.class().Puzzle.URL(nil), puzzle.Daily(r.Today()).URL(nil))
	equal(t, "name", r.class().ID, "daily "+r.Today())
}

func TestAPuzzleIsMadeCheckedAndCopied(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzles", "Make a puzzle")
	r.wait(1)
	equal(t, "verdict", r.Menu().Note, "It has no solution.")
	r.choose("Edit the board")
	r.keys("Enter", "Up", "Enter", "Up", "Enter", "Escape")
	r.set("Pairs", "1")
	r.set("Goal", "Only clear")
	r.set("Must be cleared", "Red")
	r.wait(1)
	equal(t, "verdict", r.Menu().Note, "It has 6 solutions.")
	r.Menu().Cursor = len(r.Menu().Items) - 2
	r.keys("Enter", "Enter", "Enter")
	r.choose("Copy as a link")
	equal(t, "link", r.clipboard, puzzle.Site+"800800800_01__210")
	r.choose("Play it")
	r.place("A")
	r.wantSpeech("Solved")
}
