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
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/settings"
)

// meet chooses a rival on the map, and skips the talk.
func (r *rig) meet(rival string) {
	r.choose(rival)
	r.wait(shell.LateTicks)
	r.choose("Skip")
}

// adventureMatch has the person win or lose a match against a CPU that only drops.
func (r *rig) adventureMatch(win bool) {
	for r.Arena().MatchWinner() == 0 {
		r.until("a round", func() bool { return !r.round().Over })
		p, _ := r.Top().(*play.Match)
		p.Runner.Players[1] = holder{Held: logic.Down.If(win)}
		r.until("its end", func() bool { return r.round().Over }, func() { r.in.Slots[input.LeftKeys].Pad.Pressed = logic.HardDrop.If(!win) })
	}
	r.until("what follows", func() bool { return r.Menu() != nil })
	r.wait(shell.LateTicks)
}

// hearOut reads a talk to its end, and returns who spoke.
func (r *rig) hearOut() (speakers []logic.Character) {
	for r.screen() == "talk" {
		r.wait(shell.LateTicks)
		speakers = append(speakers, view.TalkOf(r.Menu()).Speaking().Character)
		r.keys("Enter")
	}
	return speakers
}

// figures is a row of the map's table, without its label and its time.
func (r *rig) figures(row int) string {
	return strings.Join(r.Menu().Panels[len(r.Menu().Panels)-1].Table.Rows[row][1:3], ", ")
}

func TestAdventureFromTheFirstRivalToTheEnding(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.keys("Right") // the second is locked, so the cursor stays
	for step := range adventure.Step(adventure.Length) {
		r.wantScreen("Adventure")
		r.keys("Enter")
		if speakers := r.hearOut(); !slices.Contains(speakers, step.Rival()) || !slices.Contains(speakers, logic.DefaultCast[0]) {
			t.Errorf("before step %d, these spoke: %v", step, speakers)
		}
		setup := r.Arena().Setup
		equal(t, "rival", setup.Seats[1].Who, step.Who(logic.Easy))
		equal(t, "its looks", setup.Cast()[1], step.Rival())
		equal(t, "stage", setup.Stage, step.Stage())
		if step == 2 {
			r.adventureMatch(false)
			r.choose("Continue")
		}
		r.adventureMatch(true)
		if speakers := r.hearOut(); !slices.Contains(speakers, step.Rival()) {
			t.Errorf("after step %d, these spoke: %v", step, speakers)
		}
	}
	r.wantScreen("The End")
	equal(t, "the run", r.figures(1), "8 / 8, 1")

	r = r.relaunch()
	r.choose("Adventure")
	r.choose("Start over", "Start over")
	equal(t, "the new run", r.figures(1), "0 / 8, 0")
	equal(t, "the best", r.figures(2), "8 / 8, 1")
	r.meet("Gekka")
	r.adventureMatch(false)
	r.choose("Back")
	equal(t, "the run after a practice match", r.figures(1), "0 / 8, 0")
	r.set("Difficulty", "Hard")
	equal(t, "the best on another road", r.figures(2), "-, -")
}

func TestALossOffersTheReviewAndALesson(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.meet("Mofu")
	r.adventureMatch(false)
	r.choose("Review")
	r.wantScreen("Review")
	r.choose("Back", "Take a lesson")
	equal(t, "the lesson for somebody who made no chain", r.class().ID, "fall")
	r.keys("Escape")
	r.choose("Back to the list")
	r.wantScreen("Continue?")
}

func TestGivingUpCostsAContinue(t *testing.T) {
	r := newRig(t)
	r.choose("Adventure")
	r.meet("Mofu")
	r.until("a pair", func() bool { return r.round().Status[0].Pieces > 0 })
	r = r.relaunch()
	r.choose("Adventure")
	equal(t, "the run", r.figures(1), "0 / 8, 1")
}

func TestEachPersonHasTheirOwnAdventure(t *testing.T) {
	r := newRig(t)
	r.App.roster.AddPerson("Ann", loadout.NewKit(logic.Horu))
	r.choose("Adventure")
	r.meet("Mofu")
	r.adventureMatch(true)
	r.hearOut()
	equal(t, "the guest's run", r.figures(1), "1 / 8, 0")
	r.choose("Who is playing?", "Ann")
	equal(t, "Ann's", r.figures(1), "0 / 8, 0")
}

func TestLadderProgressIsAHeadStart(t *testing.T) {
	r := newRig(t)
	r.Settings.Adventure.Beaten[match.Tetro], r.Settings.Adventure.Difficulty = 2, logic.Easy
	r.choose("Adventure")
	equal(t, "in Rensa", r.item("Mofu").Value, "Next")
	r.set("Game", "Blocks")
	next := r.item("Hibana")
	equal(t, "in Blocks", next.Value, "Next")
	r.meet("Hibana")
	seats := r.Arena().Setup.Seats
	equal(t, "games", [logic.MaxSeats]match.Game{seats[0].Rules.Game, seats[1].Rules.Game}, [logic.MaxSeats]match.Game{match.Tetro, match.Puyo})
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
