package app

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/versus"
	"rensa/logic/app/view"
	"rensa/logic/boss"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
)

// toGiants goes from the title through the line-up to the choice of a giant.
func (r *rig) toGiants() {
	r.tb.Helper()
	r.choose("Party", "Boss fight")
	r.startLineup()
	r.wantScreen("Choose a giant")
	r.wait(seating.SettleTicks)
}

// endFight plays a fight for some seconds, ends it by the given change, and waits until its results answer.
func (r *rig) endFight(seconds int32, end func(*boss.State)) {
	r.tb.Helper()
	r.until("the moment", func() bool { return r.round().Clock() >= seconds*logic.TicksPerSecond-1 })
	end(r.round().Fight())
	r.until("the results", r.onPodium)
	r.wait(play.RevealTicks + 1)
}

func (r *rig) winFight(seconds int32) {
	r.tb.Helper()
	r.endFight(seconds, func(fight *boss.State) { fight.Health = 0 })
}

// loseFight loses the last heart when the giant has some health left.
func (r *rig) loseFight(seconds, healthLeft int32) {
	r.tb.Helper()
	r.endFight(seconds, func(fight *boss.State) {
		fight.Health = healthLeft
		fight.Hearts = 0
	})
}

// arriveAt waits until a page answers, after the celebration of any reward that lies over it.
func (r *rig) arriveAt(page string) {
	r.tb.Helper()
	r.wait(seating.SettleTicks)
	r.passRewards()
	r.wait(seating.SettleTicks)
	r.wantScreen(page)
}

func (r *rig) effort() view.Effort { return view.PraiseOf(r.Menu()).Effort }

func (r *rig) wantButtons(want string) {
	r.tb.Helper()
	equal(r.tb, "the buttons", strings.Join(r.buttonLabels(), ", "), want)
}

func TestOneToFourPadsReachAFightInFivePresses(t *testing.T) {
	for pads := 1; pads <= logic.MaxSeats; pads++ {
		r := guests(t, []int{padA, padB, padC, padD}[:pads]...)
		r.pad(padA, "dpright", "start", "start", "start", "start")
		setup := r.Arena().Setup
		must(t, setup.Check())
		equal(t, "the terms", setup.Boss, boss.Terms{Giant: logic.Mofu, Difficulty: logic.Easy})
		equal(t, "boards", setup.Boards(), pads)
		equal(t, "people", setup.People(), pads)
	}
}

func TestSomebodyAloneFindsTheFightAndKeepsTheirMates(t *testing.T) {
	r := newRig(t)
	before := r.Settings.Versus
	r.choose("Play alone", "Boss fight")
	r.wantCards("P1")
	r.choose("Add a CPU")
	equal(t, "the games", r.valuesOf("P2's game"), "Rensa, Blocks")
	r.set("P2's game", "Blocks")
	r.startLineup()
	r.set("Difficulty", "Hard")

	r = r.relaunch()
	equal(t, "the choices of Versus", r.Settings.Versus, before)
	r.keys("Enter", "Enter")
	r.wantCards("P1, CPU 3")
	r.keys("Enter", "Right", "Enter")
	setup := r.Arena().Setup
	equal(t, "the terms", setup.Boss, boss.Terms{Giant: logic.Keko, Difficulty: logic.Hard})
	equal(t, "the mate's game", setup.Seats[1].Rules.Game, match.Tetro)
}

func TestALoneCPUMateMakesWayForAFamily(t *testing.T) {
	r := guests(t, padA, padB)
	r.Settings.Boss.Players[2] = match.CPU(3)
	r.choose("Party", "Boss fight")
	r.wantCards("P1, P2")
	r.unplug(padB)
	r.wantCards("P1")
}

func TestAPadThatComesOrGoesAmongTheGiantsChangesTheTeam(t *testing.T) {
	r := guests(t, padA, padB)
	r.toGiants()
	r.join(padC)
	r.wantCards("P1, P2, P3")
	r.pad(padA, "start")
	r.unplug(padB)
	r.wantCards("P1, P2")
}

func TestOnePressUndoesAStrayBackAmongTheGiants(t *testing.T) {
	r := guests(t, padA, padB)
	r.choose("Party", "Boss fight")
	r.pad(padB, "dpup")
	r.wait(versus.AwayTicks)
	r.pad(padA, "start", "start")
	r.wait(seating.SettleTicks)
	r.pad(padB, "east")
	r.wantScreen("Boss fight")
	r.pad(padA, "start")
	r.wantScreen("Choose a giant")
}

func TestTheRunWaitsUntilEverybodyHasADevice(t *testing.T) {
	r := family(t, "Dad", "Maya", "Emi", "Ken")
	r.toGiants()
	r.choose("All eight")
	for _, slot := range []int{padB, padC, padD} {
		r.unplug(slot)
	}
	equal(t, "the fight is locked", r.item("Fight Mofu").Disabled, true)
	equal(t, "the page says why", r.Menu().Remark(), "Ken needs a pad: only two can share the keyboard.")
	r.seat(padB, input.Device{Model: "Maya", Serial: "Maya"})
	equal(t, "the fight is locked after a pad's return", r.item("Fight Mofu").Disabled, false)
}

func TestAFightIsNeverOfferedRulesWithFever(t *testing.T) {
	r := newRig(t)
	r.Settings.Versus.Rules[match.Puyo] = "fever"
	r.toGiants()
	r.choose("Mofu")
	must(t, r.Arena().Setup.Check())

	r.ToTitle()
	must(t, r.Show("boss-rules"))
	r.set("Rensa rules", "Tsu")
	equal(t, "the rules", r.valuesOf("Rensa rules"), "Tsu, Classic")
}

func TestAWinEarnsMedalsAndABestButNoRecordOfVersus(t *testing.T) {
	r := family(t, "Dad", "Maya")
	r.toGiants()
	r.choose("Mofu")
	r.winFight(2)
	equal(t, "the first win", r.effort(), view.Effort{Time: "0:02", Continues: "No continues", NewBest: true})
	r.wantButtons("Next giant, Fight again, Review, Watch replay, Choose a giant, Quit to title, Save clip")

	r.choose("Fight again")
	r.winFight(3)
	equal(t, "a slower win", r.effort(), view.Effort{Time: "0:03", Continues: "No continues", Best: "Team best: 0:02"})
	r.choose("Next giant")
	equal(t, "the next giant", r.Arena().Setup.Boss.Giant, logic.Keko)

	r = r.relaunch()
	stored := r.stored()
	for _, name := range []string{"Dad", "Maya"} {
		medals := stored.BossesBeaten(stored.IDOf(name))
		equal(t, name+"'s medal", len(medals) == 1 && medals.Has(logic.Mofu, logic.Easy), true)
	}
	equal(t, "matches", len(stored.Matches), 0)
	equal(t, "tallies", stored.HasTallies(), false)
}

func TestThePageOfGiantsOpensOnTheFirstThatSomebodyLacks(t *testing.T) {
	r := family(t, "Dad", "Maya")
	beat := func(giant logic.Character, level logic.Difficulty, name string) {
		r.App.roster.Commit(people.Change{BeatBoss: &people.BeatBoss{
			Team:       []people.Player{{Person: r.App.roster.IDOf(name)}},
			Challenge:  people.Challenge{Giant: giant, Difficulty: level},
			BossResult: people.BossResult{Beaten: 1},
		}})
	}
	beat(logic.Mofu, logic.Hard, "Dad")
	beat(logic.Mofu, logic.Normal, "Maya")
	beat(logic.Keko, logic.Easy, "Dad")
	must(t, r.Show("boss"))
	r.arriveAt("Boss fight")
	r.startLineup()

	giants := view.GiantsOf(r.Menu())
	equal(t, "medals", [2]int(giants.Medals[:2]), [2]int{2, 0})
	equal(t, "the chosen giant", giants.Chosen.Who, logic.Keko)
	equal(t, "the best", giants.Chosen.Best, "No win together yet")
}

func TestGoingOnKeepsTheWoundsAndCountsAContinue(t *testing.T) {
	r := newRig(t)
	r.toGiants()
	r.choose("Pachi")
	full := r.round().Fight().FullHealth
	r.loseFight(2, 1)
	equal(t, "what is left", r.Menu().Body, "Pachi has 1% left.")
	r.wantButtons("Go on, Start again, Review, Watch replay, Choose a giant, Quit to title, Save clip")
	equal(t, "medals after a loss", len(r.App.roster.BossesBeaten(people.Guest)), 0)

	r.choose("Start again")
	equal(t, "health at a new start", r.round().Fight().Health, full)
	r.loseFight(2, 10)
	r.choose("Go on")
	equal(t, "health after going on", r.round().Fight().Health, 10)
	equal(t, "hearts after going on", r.round().Fight().Hearts, boss.Hearts)
	r.winFight(1)
	equal(t, "the effort", r.effort(), view.Effort{Time: "0:03", Continues: "1 continue", NewBest: true})

	r.choose("Fight again")
	equal(t, "health in the next fight", r.round().Fight().Health, full)
}

func TestNoSinglePressCostsATeamTheGiantsWounds(t *testing.T) {
	r := guests(t, padA, padB)
	r.toGiants()
	r.choose("Mofu")
	r.loseFight(1, 10)
	for _, label := range []string{"Start again", "Choose a giant", "Quit to title"} {
		r.choose(label)
		r.wantScreen("Give this fight up?")
		r.keys("Enter")
		r.wantScreen("Out of hearts")
	}
	r.wait(seating.SettleTicks)
	r.pad(padB, "east")
	r.choose("Give up")
	r.wantScreen("Choose a giant")
}

func TestAnArchiveHoldsOnlyTheTriesThatItCanPlayAgain(t *testing.T) {
	r := newRig(t)
	setup := setupOf(match.Boss, match.Puyo, match.Human)
	setup.Boss.Giant = logic.Horu
	var archive replay.Replay
	r.Play(setup, 1, &archive)
	r.loseFight(1, 10)
	r.choose("Go on")
	equal(t, "health after going on", r.round().Fight().Health, 10)
	equal(t, "rounds", len(archive.Rounds), 1)
	equal(t, "the archive's terms", archive.Setup.Boss, setup.Boss)
}

func TestAMasherLeavesNeitherTheResultsNorTheRun(t *testing.T) {
	r := guests(t, padA, padB)
	r.toGiants()
	r.choose("All eight", "Fight Mofu")
	r.countDown()
	r.round().Fight().Health = 0
	r.tick()
	r.mash(padB, play.FallTicks+3*play.RevealTicks)
	r.wantScreen("You did it!")

	r.pad(padA, "south")
	r.hammer(padB, "south")
	r.hammer(padB, "east")
	r.arriveAt("All eight")
	equal(t, "giants beaten", view.GiantRunOf(r.Menu()).Beaten, 1)
}

func TestTheRunAddsUpToItsEnding(t *testing.T) {
	r := newRig(t)
	r.toGiants()
	r.choose("All eight", "Fight Mofu")
	r.loseFight(2, 10)
	r.wantButtons("Go on, Start again, Back, Review, Watch replay, Save clip")
	r.choose("Go on")
	r.until("a second of play", func() bool { return r.round().Clock() == logic.TicksPerSecond })
	r.keys("R", "R")

	for giant := logic.Mofu; giant <= logic.Gekka; giant++ {
		if giant > logic.Mofu {
			r.arriveAt("All eight")
			r.keys("Enter")
		}
		equal(t, "the terms", r.Arena().Setup.Boss, boss.Terms{Giant: giant})
		r.winFight(1)
		r.keys("R")
		r.choose("Onwards")
	}
	r.arriveAt("All eight are beaten!")
	equal(t, "the effort", view.GiantRunOf(r.Menu()).Effort, view.Effort{Time: "0:11", Continues: "2 continues", NewBest: true})

	r.keys("Escape")
	giants := view.GiantsOf(r.Menu())
	equal(t, "the best", giants.Chosen.Best, "Best run: 0:11, 2 continues")
	equal(t, "medals", giants.Medals, [9]int{1, 1, 1, 1, 1, 1, 1, 1, 1})
}

func TestLeavingTheRunAsksFirstAndKeepsHowFarItCame(t *testing.T) {
	r := newRig(t)
	r.toGiants()
	r.choose("All eight")
	r.keys("Escape")
	r.wantScreen("Choose a giant")

	r.choose("All eight", "Fight Mofu")
	r.winFight(1)
	r.keys("Escape")
	r.arriveAt("All eight")
	r.keys("Escape")
	r.wantScreen("Stop the run?")
	r.keys("Enter")
	r.wantScreen("All eight")
	r.choose("Stop here", "Stop here")
	equal(t, "the best", view.GiantsOf(r.Menu()).Chosen.Best, "Best run: 1 of 8 giants")
}

func TestAFightWaitsForTheUnpluggedPadOfAMateWhoHasToppedOut(t *testing.T) {
	r := guests(t, padA, padB, padC)
	r.toGiants()
	r.choose("Mofu")
	fight := r.round().Fight()
	r.until("a top-out", func() bool { return fight.Seats[2].ReturnTicks > 0 }, func() { r.tap(padC, logic.HardDrop) })
	r.unplug(padC)
	r.wantScreen("Paused")
	r.pad(padA, "start")
	r.wantScreen("Paused")

	r.plug(padC, "common")
	r.wait(seating.SettleTicks)
	r.pad(padC, "west")
	r.pad(padA, "start")
	r.wantScreen("play")
	r.countIn()
	r.until("the board's return", func() bool { return fight.Seats[2].ReturnTicks == 0 })
	r.lose(padC)
	equal(t, "the end", fight.Phase, boss.Lost)
}

func TestAFightIsListedWatchedAndReviewedButNotTakenOver(t *testing.T) {
	r := newRig(t)
	r.Settings.Boss.Players[1] = match.CPU(1)
	r.toGiants()
	r.choose("Horu")
	r.lose(0)
	end := r.round().Tick
	r.until("the results", r.onPodium)
	r.onlyReplay()

	r.choose("Quit to title", "Replays")
	listed := r.Menu().Items[0]
	result := r.replayList().Matches.Rows[0].Result
	if !strings.HasSuffix(listed.Label, "P1 & CPU 1 vs Giant Horu") || !strings.HasPrefix(result, "Easy, lost") {
		t.Errorf("the fight is listed as %q, %q", listed.Label, result)
	}
	r.keys("Right Bracket")
	r.tick()
	equal(t, "Try it is locked", r.item("Try it").Disabled, true)
	r.keys("Escape")

	r.keys("Enter")
	r.until("the end", func() bool { return r.round().Over }, func() { r.keys("Right") })
	equal(t, "the last tick", r.round().Tick, end)
	r.until("the start", func() bool { return r.round().Clock() < 0 }, func() { r.keys("Left") })
	equal(t, "hearts after seeking back", r.round().Fight().Hearts, boss.Hearts)
	r.keys("Escape")
	r.wantButtons("Resume, Restart, Stand still, Speed, Save clip, Start a clip here, Review, Keep, Stop watching")
}
