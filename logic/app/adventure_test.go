package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/boss"
	"rensa/logic/cpu"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/settings"
)

// roadMap returns the adventure's map, which must be on top once any new rewards have been put off.
func (r *rig) roadMap() *view.RoadMap {
	r.tb.Helper()
	r.putOffRewards()
	r.wantScreen("Adventure")
	shown, _ := r.Menu().Content.(*view.RoadMap)
	return shown
}

// putOffRewards closes the celebration of any rewards that have just been earned.
func (r *rig) putOffRewards() {
	r.tick()
	r.until("the end of the rewards", func() bool { return r.celebration() == nil }, func() { r.keys("Escape") })
}

// setRoad changes a value on the page behind the map, and goes back.
func (r *rig) setRoad(label, value string) {
	r.keys("Tab")
	r.set(label, value)
	r.keys("Escape")
}

// goToMatch presses Confirm through the talk and the briefing. It reports whether there was a briefing.
func (r *rig) goToMatch() (briefed bool) {
	r.until("the match", func() bool { return r.Menu() == nil }, func() {
		_, isBriefing := r.Menu().Content.(*view.Briefing)
		briefed = briefed || isBriefing
		r.keys("Enter")
	})
	return briefed
}

// playAs has CPUs or other players press the buttons of a match's first seats, and waits for the menu that follows.
func (r *rig) playAs(players ...match.Who) {
	r.tb.Helper()
	p, _ := r.Top().(*play.Match)
	standIns := *p.Setup
	for seat, who := range players {
		standIns.Seats[seat].Who = who
	}
	p.Runner.Players = cpu.NewRunner(&standIns, p.Round).Players
	r.until("the end of the match", func() bool { return r.round().Over })
	r.awaitMenu()
	r.wait(shell.LateTicks)
}

// beatRival has the hero beat rivals who press nothing.
func (r *rig) beatRival() { r.playAs(match.CPU(3), match.Idle, match.Idle, match.Idle) }

// loseToRival has the hero press nothing.
func (r *rig) loseToRival() { r.playAs(match.Idle) }

// goToMap presses Confirm until the map is back.
func (r *rig) goToMap() {
	r.until("the map", func() bool { return r.screen() == "Adventure" }, func() { r.keys("Enter") })
}

// figures is a row of the table of runs, without its label and its time.
func (r *rig) figures(row int) string {
	r.putOffRewards()
	r.keys("Tab")
	defer r.keys("Escape")
	return strings.Join(r.Menu().Table.Rows[row][1:3], ", ")
}

// journeyOf returns somebody's journey with Rensa on easy.
func (r *rig) journeyOf(name string) people.Journey {
	return r.App.roster.ProgressOf(r.App.roster.IDOf(name)).Journeys.On(people.Road{}, 0)
}

// openAdventureAtLastRival opens the map with a head start that leads to the last rival.
func (r *rig) openAdventureAtLastRival() {
	r.Settings.Adventure.Beaten[match.Puyo] = match.CPULevels
	r.choose("Adventure")
}

func TestAdventureFromTheFirstRivalToTheEnding(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.keys("Right") // the second is locked, so the hero stays
	games := [adventure.Length]match.Game{3: match.Drill, 4: match.Swap}
	for step := range adventure.Step(adventure.Length) {
		equal(t, "the chosen rival", r.roadMap().Chosen, int(step))
		briefed := r.goToMatch()
		setup := r.Arena().Setup
		equal(t, "a briefing", briefed, step >= 2 && step <= 4)
		equal(t, "the rival", setup.Cast()[1], step.Rival())
		equal(t, "the game", setup.Seats[0].Rules.Game, games[step])
		equal(t, "the stage", setup.Stage, step.Stage())
		if step == 2 {
			r.loseToRival()
			r.choose("Continue")
		}
		r.beatRival()
		if !step.Last() {
			r.goToMap()
		}
	}

	equal(t, "a briefing on the giant", r.goToMatch(), true)
	equal(t, "the fight", r.Arena().Setup.Boss, boss.Terms{Giant: logic.Gekka})
	r.playAs(match.CPU(3))
	r.until("the end", func() bool { return r.screen() == "The End" }, func() { r.keys("Enter") })
	equal(t, "the medal", r.App.roster.BossesBeaten(people.Guest).Has(logic.Gekka, logic.Easy), true)

	r = r.relaunch()
	r.choose("Adventure")
	stars := r.roadMap().Stars
	equal(t, "stars besides the wins", stars > adventure.Length, true)
	equal(t, "the run", r.figures(1), "8 / 8, 1")
	r.keys("Tab")
	r.choose("Start over", "Start over")
	equal(t, "the new run", r.figures(1), "0 / 8, 0")
	equal(t, "the best", r.figures(2), "8 / 8, 1")
	equal(t, "the stars after starting over", r.roadMap().Stars, stars)

	r.keys("Right")
	r.goToMatch()
	r.loseToRival()
	r.choose("Back")
	equal(t, "the run after a match with another rival than the next", r.figures(1), "0 / 8, 0")
	r.setRoad("Difficulty", "Hard")
	equal(t, "the best on another road", r.figures(2), "-, -")
	equal(t, "its stars", r.roadMap().Stars, 0)
}

func TestTheStarsOfAWinAppearInTurnAndTheHeroWalksOn(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	before := r.roadMap().Walked
	r.goToMatch()
	r.beatRival()
	r.keys("Enter") // too early, as a star has yet to appear
	r.wait(2 * logic.TicksPerSecond)
	r.wantScreen("You beat Mofu!")
	// Mofu tops out before the hero has fired a chain, so the stars are for the win and for its speed.
	equal(t, "the stars that sounded", r.count(logic.EventStar), 2)

	r.goToMap()
	shown := r.roadMap()
	equal(t, "the stars", [3]bool(shown.Stops[0].Stars), [3]bool{true, false, true})
	equal(t, "on the way", before < shown.Walked && shown.Walked < shown.Halt(), true)
	r.wait(logic.TicksPerSecond)
	equal(t, "arrived", shown.Walked, shown.Halt())

	mofu := view.StopBox(0)
	r.clickAt(mofu.X+1, mofu.Y+1)
	equal(t, "the button after a click on Mofu", r.labelUnderCursor(), "Play Mofu")
	locked := view.StopBox(3)
	r.clickAt(locked.X+1, locked.Y+1)
	equal(t, "after a click on a shadow", r.labelUnderCursor(), "Play Mofu")
}

func TestALostFightGoesOnWithoutTheDuel(t *testing.T) {
	r := newRig(t)
	r.openAdventureAtLastRival()
	r.goToMatch()
	r.beatRival()
	r.goToMatch()

	p, _ := r.Top().(*play.Match)
	hero := *p.Setup
	hero.Seats[0].Who = match.CPU(3)
	p.Runner.Players = cpu.NewRunner(&hero, p.Round).Players
	fight := p.Round.Fight
	r.until("a wound", func() bool { return fight().Health < fight().FullHealth })
	p.Runner.Players[0] = holder{Held: logic.Down}
	r.awaitMenu()
	r.wait(shell.LateTicks)
	r.wantPromptFor("Save clip")
	r.openReview()
	r.wantScreen("Review")
	r.choose("Back", "Continue")
	equal(t, "the giant's health", r.round().Fight().Health, fight().Health)

	r = r.relaunch()
	r.choose("Adventure")
	equal(t, "the twist", r.roadMap().Twist, "The giant")
	equal(t, "the run", r.figures(1), "0 / 1, 1")
	r.goToMatch()
	equal(t, "the mode", r.Arena().Setup.Mode, match.Boss)
}

func TestASecondPadJoinsAsAMateAndBothEarnTheStars(t *testing.T) {
	r := newRig(t)
	r.join(padA, padB)
	for seat, name := range []string{"Ann", "Bo"} {
		id, _ := r.App.roster.AddPerson(name, loadout.NewKit(logic.Mofu))
		r.App.roster.Sit(seat, id)
	}
	r.choose("Adventure")
	r.pad(padB, "south")
	equal(t, "heroes after the second pad's Confirm", len(r.roadMap().Heroes), 2)
	r.pad(padB, "east")
	equal(t, "heroes after its Back", len(r.roadMap().Heroes), 1)
	r.pad(padB, "south")
	r.setRoad("Mate's game", "Blocks")

	shown := r.roadMap()
	coats := []logic.Coat{shown.Heroes[0].Outfit.Coat, shown.Heroes[1].Outfit.Coat, shown.Stops[0].Rival.Outfit.Coat}
	equal(t, "coats among three Mofus", len(slices.Compact(slices.Sorted(slices.Values(coats)))), 3)

	r.goToMatch()
	equal(t, "names", r.Arena().Names, [logic.MaxSeats]string{"Ann", "Bo", "Mofu", "Double"})
	equal(t, "the mate's game", r.Arena().Setup.Seats[1].Rules.Game, match.Tetro)
	r.countDown()
	r.pad(padB, "dpup")
	r.wait(shell.LateTicks)
	equal(t, "pieces after the mate's drop", [2]int32{r.round().Status[0].Pieces, r.round().Status[1].Pieces}, [2]int32{0, 1})

	r.playAs(match.CPU(3), match.CPU(3), match.Idle, match.Idle)
	ann := r.journeyOf("Ann")
	equal(t, "Ann's next rival", ann.Run.At, 1)
	equal(t, "Bo's journey", r.journeyOf("Bo"), ann)
}

func TestAMateJoinsWithANewPadOrWithoutOne(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	r.choose("Adventure")
	r.join(padB)
	equal(t, "heroes with a new pad", len(r.roadMap().Heroes), 2)
	r.unplug(padB)
	equal(t, "heroes once it is unplugged", len(r.roadMap().Heroes), 1)

	r.choose("Bring a mate", "Guest")
	equal(t, "heroes with a mate at the keys", len(r.roadMap().Heroes), 2)
	r.choose("Go without P2")
	equal(t, "heroes after the button", len(r.roadMap().Heroes), 1)
}

func TestThePauseMenuListsTheGoals(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.goToMatch()
	r.until("three seconds", func() bool { return r.round().Clock() == 3*logic.TicksPerSecond })
	r.keys("Escape")
	rows := r.Menu().Table.Rows
	equal(t, "the goals", strings.Join(slices.Concat(rows...), "; "), "Make a chain of 2; 0 / 2; Win within 2:30; 0:03")
}

func TestALossOffersTheReviewAndALesson(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.goToMatch()
	r.loseToRival()
	r.choose("Review")
	r.wantScreen("Review")
	r.choose("Back", "Take a lesson")
	equal(t, "the lesson for somebody who filled the third column", r.class().ID, "headroom")
	r.keys("Escape")
	r.choose("Back")
	r.wantScreen("Continue?")
}

func TestGivingUpCostsAContinue(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.goToMatch()
	r.until("a pair", func() bool { return r.round().Status[0].Pieces > 0 })
	r = r.relaunch()
	r.choose("Adventure")
	equal(t, "the run", r.figures(1), "0 / 8, 1")
}

func TestEachPersonHasTheirOwnAdventure(t *testing.T) {
	r := newRig(t)
	r.App.roster.AddPerson("Ann", loadout.NewKit(logic.Horu))
	r.choose("Adventure")
	r.goToMatch()
	r.beatRival()
	r.goToMap()
	equal(t, "the guest's run", r.figures(1), "1 / 8, 0")
	r.keys("Tab")
	r.choose("Who is playing?", "Ann", "Back")
	equal(t, "Ann's", r.figures(1), "0 / 8, 0")
	equal(t, "her next rival", r.labelUnderCursor(), "Play Mofu")
}

func TestLadderProgressIsAHeadStart(t *testing.T) {
	r := newRig(t)
	r.Settings.Adventure.Beaten[match.Tetro] = 2
	r.choose("Adventure")
	equal(t, "in Rensa", r.labelUnderCursor(), "Play Mofu")
	r.setRoad("Game", "Blocks")
	equal(t, "in Blocks", r.labelUnderCursor(), "Play Hibana")
	equal(t, "the stars of rivals who were skipped", r.roadMap().Stars, 0)
	r.goToMatch()
	seats := r.Arena().Setup.Seats
	equal(t, "games", [2]match.Game{seats[0].Rules.Game, seats[1].Rules.Game}, [2]match.Game{match.Tetro, match.Puyo})
	equal(t, "versus", r.Settings.Versus, settings.Default().Versus)
}

func TestARivalTakesASeatInVersus(t *testing.T) {
	r := newRig(t)
	r.choose("Versus CPU")
	r.set("P2", "Hibana 3")
	r.set("P2: Character", "Horu")
	r = r.relaunch()
	r.choose("Versus CPU", "Start")
	equal(t, "player", r.Arena().Setup.Seats[1].Who.String(), "horu:3")
	equal(t, "looks", r.Arena().Setup.Cast()[1], logic.Horu)
}

func TestBackOnTheResultsOfTheLastFightLeadsToTheEnding(t *testing.T) {
	r := newRig(t)
	r.openAdventureAtLastRival()
	r.goToMatch()
	r.beatRival()
	r.goToMatch()
	r.winFight(1)
	r.wait(5 * logic.TicksPerSecond)
	r.keys("Escape")
	r.wantScreen("You beat Gekka!")
}
