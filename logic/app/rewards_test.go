package app

import (
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/app/options"
	"rensa/logic/app/view"
	"rensa/logic/app/wardrobe"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
)

var strawHat = logic.Reward{Hat: logic.StrawHat}

// celebration returns the celebration that is on top, or nil.
func (r *rig) celebration() *view.Celebration {
	if r.Menu() == nil {
		return nil
	}
	shown, _ := r.Menu().Content.(*view.Celebration)
	return shown
}

// answerReward waits for the buttons of the celebration that is on top, and chooses one.
func (r *rig) answerReward(label string) {
	r.tb.Helper()
	r.until("the buttons", func() bool { return !r.Menu().NoPrompts })
	r.choose(label)
}

// passRewards puts off every celebration that is waiting.
func (r *rig) passRewards() {
	r.tb.Helper()
	for r.celebration() != nil {
		r.answerReward("Later")
	}
}

// giveStars stores stars for somebody, three to an exercise.
func (r *rig) giveStars(id people.ID, exercises int) {
	for i := range exercises {
		earn := &people.EarnStars{Person: id, Exercise: fmt.Sprint("exercise ", i), Stars: people.MostStars}
		r.App.roster.Commit(people.Change{EarnStars: earn})
	}
}

func TestTheFirstLessonEarnsACoatThatIsWornAtOnceAndPassesToAName(t *testing.T) {
	r := newRig(t)
	r.keys("Tab")
	r.place("A")
	r.wantScreen("lesson")
	r.keys("Enter")
	r.wantScreen("New reward!")
	equal(t, "fanfares", r.count(logic.EventReward), 1)
	coat := logic.Outfit{Coat: logic.FirstEarnedCoat}
	equal(t, "the wearer", r.celebration().Wearer, logic.Keko)
	equal(t, "the outfit on show", r.celebration().Outfit, coat)

	r.answerReward("Wear it")
	r.tick()
	equal(t, "the lesson that follows", r.class().Title, "Lesson 2: Turn the pair")
	equal(t, "the pupil's outfit", r.Arena().Setup.Outfits()[0], coat)

	options.NameSeat(r.App.roster, r.App.roster.PersonAt(0), "Aki")
	r = r.relaunch()
	equal(t, "what the guests keep", len(r.stored().Guests.Wardrobe.Given), 0)
	r.choose("Versus")
	equal(t, "the outfit on the card", view.LineupOf(r.Menu()).Cards[0].Outfit, coat)
	r.choose("Start")
	equal(t, "the outfits in a match", r.Arena().Setup.Outfits(), [logic.MaxSeats]logic.Outfit{0: coat})
}

func TestRewardsWaitUntilTheRematchesAreOverAndComeOnePersonAtATime(t *testing.T) {
	r := household(t)
	r.startVersus()
	for range 3 {
		r.loseMatch(input.RightKeys)
		r.wait(5 * logic.TicksPerSecond)
		equal(t, "the first button of the results", r.Menu().Items[0].Label, "Rematch")
		r.keys("Enter")
		r.wantScreen("play")
	}
	r.loseMatch(input.RightKeys)
	r.choose("Quit to title")

	equal(t, "who is first", r.celebration().Name, "Ann")
	r.answerReward("Later")
	equal(t, "who is second", r.celebration().Name, "Bo")
	r.answerReward("Wear it")
	r.wantScreen("title")

	r = r.relaunch()
	r.choose("People", "Ann")
	r.wantScreen("Ann")
	equal(t, "what Ann has and wears", fmt.Sprint(r.stored().Named("Ann").Wardrobe), "{[{coat/keko/1 matches/3}] []}")
	equal(t, "what Bo wears", fmt.Sprint(r.stored().Named("Bo").Wardrobe.Worn), "[coat/hibana/1]")
}

func TestMashingCannotSkipACelebration(t *testing.T) {
	r := newRig(t)
	r.tick()
	r.giveStars(people.Guest, 1)
	r.choose("Learn")
	r.wantScreen("New reward!")
	for r.TopMenu().Age < wardrobe.MostTicks-10 {
		r.keys("Enter", "Escape", "Space")
		r.wait(6)
		r.wantScreen("New reward!")
	}
	r.wait(10)
	r.keys("Escape")
	equal(t, "the celebration has closed", r.celebration() == nil, true)
}

func TestAnOldPlayerGetsAllOnOnePageAndNotAtTheLaunch(t *testing.T) {
	r := household(t)
	r.giveStars(r.App.roster.IDOf("Ann"), 100)
	r.giveStars(r.App.roster.IDOf("Bo"), 100)
	r = r.relaunch()
	r.wait(10)
	r.keys("Enter")
	r.wantScreen("Versus")
	r.ToTitle()

	r.choose("People", "Ann")
	r.wantScreen("11 new rewards!")
	equal(t, "the rest", r.celebration().More, "and 5 more in the wardrobe")
	r.answerReward("Wear it")
	r.wantScreen("Ann")
	want := logic.Outfit{Coat: logic.FirstEarnedCoat, Hat: logic.StrawHat, Pieces: logic.CandyPieces}
	equal(t, "the outfit on the shelf", r.Menu().Content.(*view.Shelf).Outfit, want)
	equal(t, "what Bo has been shown", len(r.App.roster.Named("Bo").Wardrobe.Given), 0)
}

func TestATrophysRewardWaitsForTheEndOfTheCeremony(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns")
	r.playHeat("Dad", "Maya")
	r.choose("Finish", "Finish")
	equal(t, "the champion", view.EveningOf(r.Menu()).Ceremony.Name, "Emi")
	r.choose("Back")
	equal(t, "the reward", r.celebration().Name+": "+r.celebration().Prizes[0].Name, "Emi: Party hat")
}

func TestTheWardrobeDressesOnlyItsOwnerInWhatTheyHave(t *testing.T) {
	r := household(t)
	ann := r.App.roster.IDOf("Ann")
	r.giveStars(ann, 4)
	r.choose("Versus")
	r.keys("Left Bracket")
	r.passRewards()
	r.wantScreen("Wardrobe")
	equal(t, "the crown is locked", r.item("Gold crown").Disabled, true)
	r.choose("Straw hat", "Mofu", "Back")

	cards := view.LineupOf(r.Menu()).Cards
	equal(t, "Ann's character", cards[0].Character, logic.Mofu)
	equal(t, "Ann's outfit", cards[0].Outfit, logic.Outfit{}.With(strawHat))
	equal(t, "Bo's outfit", cards[1].Outfit, logic.Outfit{})

	r.keys("Left Bracket")
	r.choose("No hat")
	equal(t, "what is worn after a relaunch", len(r.relaunch().stored().Person(ann).Wardrobe.Worn), 0)
}

func TestACPUWearsNothingOfTheGuests(t *testing.T) {
	r := newRig(t)
	r.App.roster.Commit(people.Change{Wear: &people.Wear{Reward: strawHat}})
	r.begin(setupOf(match.Versus, match.Puyo, match.Human, match.CPU(1)))
	equal(t, "the outfits", r.Arena().Setup.Outfits(), [logic.MaxSeats]logic.Outfit{0: {Hat: logic.StrawHat}})
}

func TestSchoolShowsTheBeltsAndTheNextReward(t *testing.T) {
	r := newRig(t)
	for _, lesson := range []string{"fall", "key", "wall", "trigger", "both", "three", "move"} {
		r.App.roster.Earn(lesson, 1)
	}
	r.choose("School")
	page := r.path()
	equal(t, "the lessons passed for the first belt", page.Stops[0].Passed(), 1)
	equal(t, "the second is earned", page.Stops[1].Done(), true)
	equal(t, "the note", page.Card.Note, "6 more to the white belt")
	equal(t, "the next reward", fmt.Sprint(page.Next.Name, " ", page.Next.Have, page.Next.Goal), "Straw hat 7 10")
}
