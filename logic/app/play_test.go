package app

import (
	"errors"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/replay"
)

func TestAMatchIsAtMostThreePressesFromLaunch(t *testing.T) {
	r := newRig(t)
	r.keys("Enter", "Enter")
	r.wantScreen("play")
	equal(t, "people", r.Arena().Setup.People(), 2)

	r = newRig(t)
	r.plug(padA, "common")
	r.pad(padA, "south", "south", "south")
	r.wantScreen("play")
}

func TestFirstToTwoFromCountdownToRematch(t *testing.T) {
	r := newRig(t)
	r.keys("Enter", "Enter")
	equal(t, "music in the countdown", r.Sound().Track, logic.NoTrack)
	r.countDown()
	equal(t, "beats of the countdown", r.count(logic.EventCountdown), 4)
	equal(t, "music in the round", r.Sound().Track, logic.FestivalTrack)

	for round, loser := range []int{input.RightKeys, input.LeftKeys, input.RightKeys} {
		equal(t, "match winner", r.Arena().MatchWinner(), 0)
		r.lose(loser)
		equal(t, "round winner", r.round().Winner, 2-loser)
		equal(t, "replays", len(r.files), round+1)
		must(t, r.newest().Verify())
	}
	equal(t, "ends of a match", r.count(logic.EventMatchEnd), 1)
	r.awaitMenu()
	r.wantScreen("P1 wins!")
	equal(t, "row of rounds", [3]string(r.Menu().Table.Rows[1]), [3]string{"2", "Rounds", "1"})

	r.keys("Enter")
	r.wantScreen("play")
	equal(t, "tally", r.Arena().Tally, match.Tally{})
	equal(t, "in the countdown", r.round().Clock() < 0, true)
}

func TestLateMovesAreNotChoices(t *testing.T) {
	r, setup := newRig(t), twoPeople()
	setup.FirstTo = 1
	r.join(padA, padB)
	r.begin(setup)
	r.lose(padA)
	r.keys("Space")
	r.pad(padB, "south", "east")
	r.wantScreen("play")
	equal(t, "still over", r.round().Over, true)
	r.awaitMenu()
	r.pad(padB, "east")
	r.wantScreen("P2 wins!")
	r.pad(padB, "start")
	equal(t, "over after Start", r.round().Over, false)
}

func TestPauseStopsPlayAndMusic(t *testing.T) {
	for _, keys := range [][2]string{{"P", "P"}, {"Escape", "Escape"}, {"P", "Enter"}, {"P", "Backspace"}} {
		r := newRig(t)
		r.begin(twoPeople())
		tick := r.round().Tick
		r.keys(keys[0])
		r.wait(100)
		r.wantScreen("Paused")
		equal(t, "tick", r.round().Tick, tick)
		equal(t, "music paused", r.Sound().Paused, true)
		r.keys(keys[1])
		r.countIn()
		r.wait(5)
		equal(t, "tick after resuming", r.round().Tick, tick+5)
		equal(t, "pauses and resumes", [2]int{r.count(logic.EventPause), r.count(logic.EventResume)}, [2]int{1, 1})
	}
}

func TestTheOtherPlayersLateTurnsLeaveThePauseAlone(t *testing.T) {
	r := newRig(t)
	r.join(padA, padB)
	r.begin(twoPeople())
	round := r.round()
	r.pad(padA, "start")
	r.pad(padB, "east", "dpdown", "south")
	r.keys("Space")
	r.wantScreen("Paused")
	equal(t, "round", r.round(), round)
	r.pad(padA, "east")
	r.wantScreen("play")
}

func TestBackFromSeatsAndOptionsReturnsToThePause(t *testing.T) {
	r := newRig(t)
	r.begin(twoPeople())
	r.keys("P")
	for screen, hushed := range map[string]bool{"Seats": true, "Options": false} {
		r.choose(screen)
		equal(t, "music paused in "+screen, r.Sound().Paused, hushed)
		r.keys("Escape")
		r.wait(5)
		r.wantScreen("Paused")
	}
}

func TestRNeverWipesALiveMatchUnconfirmed(t *testing.T) {
	r := newRig(t)
	r.begin(twoPeople())
	r.lose(input.LeftKeys)
	for _, keys := range [][]string{{"R", "Escape"}, {"R", "Space", "P"}, {"P", "R", "Escape", "Escape"}} {
		r.wait(shell.NextRoundTicks / 2)
		round := r.round()
		r.keys(keys...)
		r.wantScreen("play")
		equal(t, "round", r.round(), round)
		equal(t, "P2's wins", r.Arena().Tally.Seats[1].Wins, 1)
	}
	r.countDown()
	r.keys("Space", "R", "R")
	r.wantScreen("play")
	equal(t, "tally after R twice", r.Arena().Tally, match.Tally{})
	equal(t, "replays, with the round given up", len(r.files), 2)
}

func TestFocusLossPausesOnlyPeople(t *testing.T) {
	for who, want := range map[match.Who]string{match.Human: "Paused", match.Random: "play"} {
		r := newRig(t)
		r.begin(setupOf(match.Versus, match.Puyo, who, match.Idle))
		r.in.Interrupted = true
		r.tick()
		r.wantScreen(want)
		r.in.Hidden = true
		r.tick()
		r.wantScreen("Paused")
	}
}

func TestPlayWithNoPersonRematchesByItself(t *testing.T) {
	r := newRig(t)
	var archive replay.Replay
	r.Play(setupOf(match.Versus, match.Puyo, match.Random, match.Idle), 7, &archive)
	r.until("a second match", func() bool { return r.count(logic.EventMatchEnd) == 2 })
	must(t, archive.Verify())
	equal(t, "archived rounds", len(archive.Rounds), r.count(logic.EventRoundEnd))
	equal(t, "seed of the third", archive.Rounds[2].Seed, 9)
	r.clickAt(0, 0)
	r.choose("Quit to title")
	r.wantScreen("title")
}

func TestAutoRepeatIsPerPlayer(t *testing.T) {
	r := newRig(t)
	r.begin(twoPeople())
	r.keys("P")
	r.choose("Options", "Players and controls")
	r.set("P2: Auto-repeat delay", "3 frames")
	r.set("P2: Auto-repeat interval", "1 frame")
	r.choose("Back", "Back", "Restart", "Restart")
	r.countDown()
	r.in.Slots[input.LeftKeys].Pad, r.in.Slots[input.RightKeys].Pad = logic.Push(logic.Right), logic.Push(logic.Right)
	r.wait(5)
	equal(t, "columns", r.columns(), [2]int{3, 5})
	r.lose(input.LeftKeys)
	must(t, r.newest().Verify())
}

func TestVersusSetupReachesTheMatchAndIsRemembered(t *testing.T) {
	r := newRig(t)
	r.choose("Versus CPU")
	for _, c := range [][2]string{{"P2", "CPU 2"}, {"P2's game", "Blocks"}} {
		r.set(c[0], c[1])
	}
	r.choose("More")
	r.set("Rensa rules", "Tsu")
	r.set("First to", "3")
	r.set("Colours", "5")
	r.set("Hard drop", "On")
	r.choose("Garbage rows and colours")
	r.set("P1: Garbage rows", "2")
	r.set("P1: Colours", "3")
	equal(t, "colours for Blocks are disabled", r.item("P2: Colours").Disabled, true)

	r = r.relaunch()
	r.choose("Versus CPU", "Start")
	want := setupOf(match.Versus, match.Tetro, match.Human, match.CPU(2))
	want.FirstTo, want.Seats[0].GarbageRows = 3, 2
	want.Seats[0].Rules, _ = match.Preset(match.Puyo, "tsu")
	want.Seats[0].Rules.Puyo.Colours, want.Seats[0].Rules.Puyo.HardDrop = 3, true
	want.Seats[0].Dial, want.Seats[1].Dial = match.EvenDial, match.EvenDial
	want.Stage, want.Seats[0].Character, want.Seats[1].Character = logic.Festival, logic.Keko, logic.Hibana
	equal(t, "set-up", *r.Arena().Setup, want)
}

func TestRulesFilesAppearInTheSetup(t *testing.T) {
	r := newRig(t)
	house := match.Puyo.DefaultRules(match.Versus)
	house.Name, house.Puyo.FallTicks = "house.toml", 7
	r.rules, r.badRules = []match.Rules{house}, []error{errors.New("odd.toml: unknown key")}
	r.choose("Versus", "Back", "Versus")
	equal(t, "the bad file is told once", slices.Equal(r.warnings, []string{"odd.toml: unknown key"}), true)
	r.choose("More")
	r.set("Rensa rules", "house.toml")
	r.choose("Back", "Ready?")
	equal(t, "fall ticks", r.state(1).Rules.FallTicks, 7)

	r.rules = nil
	r = r.relaunch()
	r.choose("Versus", "More")
	equal(t, "rules once the file is gone", r.item("Rensa rules").Value, "Classic")
}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	for name, setup := range map[string]match.Setup{
		"two people": twoPeople(),
		"CPU":        setupOf(match.Versus, match.Puyo, match.Human, match.CPU(3)),
		"Blocks":     setupOf(match.Versus, match.Tetro, match.Human, match.CPU(3)),
		"Drill":      setupOf(match.Solo, match.Drill, match.Human),
	} {
		r := newRig(t)
		r.join(padA, padB)
		r.begin(setup)
		r.rumbled = make([]int, 0, 64)
		moves := [...]logic.Buttons{logic.Left, logic.Clockwise, logic.Right, logic.Down, logic.Right, logic.Anticlockwise, logic.Left}
		allocations := allocs.In(func() {
			for range 200 {
				r.in.Slots[padA+r.Ticks%2].Pad = logic.Push(moves[r.Ticks/3%7])
				r.Tick(&r.in)
				r.Sound()
				r.WindowOptions()
			}
		})
		equal(t, name+": allocations", allocations, 0)
		equal(t, name+": pieces were placed in a live round", r.round().Status[0].Pieces > 0 && !r.round().Over, true)
	}
}

func BenchmarkRoundStart(b *testing.B) {
	for _, game := range []match.Game{match.Puyo, match.Tetro} {
		b.Run(game.String(), func(b *testing.B) {
			r := newRig(b)
			r.Play(setupOf(match.Versus, game, match.CPU(5), match.CPU(5)), 1, nil)
			p, _ := r.Top().(*play.Match)
			b.ReportAllocs()
			for b.Loop() {
				p.Driver.NextRound(p)
			}
		})
	}
}

// askedDeadline counts how often a CPU looks at the time.
type askedDeadline struct{ times int }

func (d *askedDeadline) Passed() bool {
	d.times++
	return true
}

func TestOnlyAPersonHurriesACPU(t *testing.T) {
	for _, game := range []match.Game{match.Puyo, match.Tetro} {
		for _, rival := range []match.Who{match.Human, match.Idle} {
			r, deadline := newRig(t), new(askedDeadline)
			r.in.Deadline = deadline
			r.begin(setupOf(match.Versus, game, rival, match.CPU(5)))
			equal(t, game.String()+" against "+rival.String(), deadline.times > 0, rival == match.Human)
		}
	}
}
