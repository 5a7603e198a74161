package app

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/app/wardrobe"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
)

func (r *rig) path() *view.Path {
	r.tb.Helper()
	page, isPath := r.Menu().Content.(*view.Path)
	if !isPath {
		r.tb.Fatalf("%q is not a path", r.screen())
	}
	return page
}

// shownStop is the id of the course or the set that the card shows.
func (r *rig) shownStop() string { return r.path().Card.Medallion.ID }

func (r *rig) underCursor() string { return r.Menu().Items[r.Menu().Cursor].Label }

// passLessons gives whoever plays alone stars for all the lessons of some courses but one, and the rewards for them.
func (r *rig) passLessons(except string, courses ...school.Course) {
	for _, course := range courses {
		for _, lesson := range course.Lessons {
			if lesson.ID != except {
				r.App.roster.Earn(lesson.ID, 2)
			}
		}
	}
	wardrobe.GiveSample(r.App.roster, r.App.roster.Alone(match.Human))
}

// passLastOfFirstCourse plays the lesson "next", and goes on from it.
func (r *rig) passLastOfFirstCourse() {
	r.tb.Helper()
	equal(r.tb, "the lesson", r.class().ID, "next")
	r.place("W", "W", "W")
	r.place("W", "W", "W")
	equal(r.tb, "the verdict", r.class().Verdict, school.Passed)
	r.keys("Enter")
}

func (r *rig) awaitButtons() { r.until("the buttons", func() bool { return !r.Menu().NoPrompts }) }

func TestOnePressContinuesInTheCourseThatWasLastPlayed(t *testing.T) {
	r := newRig(t)
	r.choose("School")
	r.keys("Enter")
	equal(t, "a new pupil's lesson", r.class().ID, "move")
	r.Pop()
	r.choose("Fever", "4")
	r.place("D", "D", "D")

	r = r.relaunch()
	r.choose("School")
	equal(t, "the button", r.underCursor(), "Continue")
	r.keys("Enter")
	equal(t, "the lesson after the last that was passed", r.class().ID, "fever-park")
}

func TestSomebodyWithStarsAndNoBookmarkGoesOnInTheFirstOpenCourse(t *testing.T) {
	for _, bookmark := range []string{"", "a course that is gone"} {
		r := newRig(t)
		r.passLessons("three", school.Courses[:2]...)
		r.App.roster.Commit(people.Change{MoveBookmarks: &people.MoveBookmarks{To: people.Bookmarks{Course: bookmark}}})
		r.choose("School", "Continue")
		equal(t, "the lesson", r.class().ID, "three")
	}
}

func TestKeysChooseAlongARowAndChangeNothingAcrossOne(t *testing.T) {
	r := newRig(t)
	r.choose("School")
	r.keys("Up", "Left")
	equal(t, "the course before the first", r.shownStop(), "the_rival")
	equal(t, "the road's ends", [2]bool{r.path().MoreLeft, r.path().MoreRight}, [2]bool{true, false})
	r.keys("Down", "Down", "Right", "Right", "Up")
	equal(t, "the button for a later lesson", r.underCursor(), "Play")
	r.keys("Up", "Up", "Down", "Down", "Down", "Down", "Up", "Up")
	equal(t, "the course after crossing every row", r.shownStop(), "the_rival")
	equal(t, "the lesson", r.path().Card.Place, "Lesson 3 of 5")

	r.keys("Right Bracket")
	equal(t, "the next tab's course", r.shownStop(), "stacking")
	r.keys("Tab")
	r.wantScreen("Puzzles")
}

func TestUpAndDownSkipNoRowOfAShortTab(t *testing.T) {
	r := newRig(t)
	r.choose("School", "Fever")
	r.keys("Right", "Up")
	equal(t, "the cursor is on the only course", r.path().Stops[0].Pointed, true)
	r.keys("Up")
	equal(t, "the cursor is on the chosen tab", r.path().Tabs[2].Pointed, true)
	r.keys("Down", "Down", "Down", "Up")
	equal(t, "the item above the first lesson", r.underCursor(), "Start")
}

func TestAPadTurnsTheTabsAndStartsFromAnywhere(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	r.choose("School")
	r.pad(padA, "leftshoulder")
	equal(t, "the course on the last tab", r.shownStop(), "fever")
	r.pad(padA, "rightshoulder", "select")
	r.wantScreen("Puzzles")
	r.pad(padA, "east", "dpup", "dpright", "start")
	equal(t, "the lesson", r.class().ID, "fall")
}

func TestTheChosenStopIsAlwaysInFullView(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzles")
	r.keys("Up")
	for _, key := range slices.Concat(slices.Repeat([]string{"Right"}, 14), slices.Repeat([]string{"Left"}, 14)) {
		r.keys(key)
		if box := r.Menu().Items[r.Menu().Cursor].Box; box.X < 0 || box.X+box.W > logic.ScreenWidth {
			t.Fatalf("%s stands at %v", r.shownStop(), box)
		}
	}
}

func TestTheMouseChoosesAStopOnlyByAClickAndSlidesTheRoadAtItsEnds(t *testing.T) {
	r := newRig(t)
	r.choose("School")
	box := r.path().Stops[2].Box
	r.in.Pointer = input.Pointer{X: box.X + 50, Y: box.Y + 50, Moved: true}
	r.tick()
	equal(t, "the course under a passing mouse", r.shownStop(), "first_steps")
	r.clickAt(box.X+50, box.Y+50)
	equal(t, "the course that was clicked", r.shownStop(), "stairs")
	for r.path().MoreRight {
		r.clickAt(logic.ScreenWidth-30, 170)
	}
	equal(t, "the course at the far end", r.shownStop(), "the_rival")
}

func TestACourseEndsInOneCeremonyThatAlsoGivesItsReward(t *testing.T) {
	r := newRig(t)
	r.passLessons("next", school.Courses[0])
	r.choose("School", "Continue")
	r.passLastOfFirstCourse()
	r.wantScreen("You have earned the white belt!")
	r.keys("Enter", "Escape")
	r.wantScreen("You have earned the white belt!")

	r.awaitButtons()
	r.keys("Enter")
	equal(t, "the hat", r.App.roster.Guests.Wardrobe.Outfit(logic.Keko).Hat, logic.Cap)
	equal(t, "the way on", r.underCursor(), "Next course")
	r.keys("Enter")
	equal(t, "the lesson", r.class().ID, "fall")
	r.ToTitle()
	r.wait(5)
	r.wantScreen("title")
	equal(t, "fanfares", r.count(logic.EventReward), 1)
}

func TestACourseWithAGapEndsWithoutItsBeltAndLeadsToTheGap(t *testing.T) {
	r := newRig(t)
	r.passLessons("flip", school.Courses[0])
	r.choose("School", "7")
	r.passLastOfFirstCourse()
	r.wantScreen("The end of the course")
	equal(t, "what Fuku says", r.Menu().Body, "One lesson has no star yet. Pass it, and the white belt is yours.")
	equal(t, "fanfares", r.count(logic.EventReward), 0)
	r.keys("Enter")
	equal(t, "the lesson", r.class().ID, "flip")
	r.place("W", "W")
	r.keys("Enter")
	r.wantScreen("You have earned the white belt!")
}

func TestTheLastCourseOfATabEndsInADiploma(t *testing.T) {
	r := newRig(t)
	ofRensa := slices.DeleteFunc(slices.Clone(school.Courses), func(c school.Course) bool { return c.Lessons[0].Puzzle == nil })
	r.passLessons("next", ofRensa...)
	r.choose("School", "Continue")
	r.passLastOfFirstCourse()
	r.wantScreen("You have graduated!")
	equal(t, "belts on the diploma", len(r.Menu().Content.(*view.Graduation).Diploma), len(ofRensa))
	r.awaitButtons()
	equal(t, "the way on", r.Menu().Items[0].Label, "Dojo")
	r.choose("Blocks")
	equal(t, "the course", r.shownStop(), "stacking")
}

func TestNobodyIsSentBackToAPuzzleThatTheyLeftOut(t *testing.T) {
	r := newRig(t)
	set := puzzle.Tiers()[0][0]
	r.App.roster.Earn(set.Entries[1].Code, 3)
	r.choose("Puzzles")
	equal(t, "the stars, by the puzzle's code", r.path().Card.Medallion.Stars[1], 3)
	equal(t, "the difficulty", r.path().Card.Note, "Very easy, 1 pair")
	r.keys("Enter")
	equal(t, "the puzzle", r.class().ID, set.Entries[2].Code)
	equal(t, "its title", r.class().Title, "One drop 3")
}

func TestASetWithAnOpenPuzzleEndsWithTheWayToTheNextSet(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzles", "6")
	r.keys("P")
	r.choose(english(text.SkipPuzzle))
	r.wantScreen("The end of the set")
	r.keys("Enter")
	equal(t, "the puzzle", r.class().ID, puzzle.Tiers()[0][1].Entries[0].Code)
}
