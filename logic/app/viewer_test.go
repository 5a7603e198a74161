package app

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/replays"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// recordedRig has played and stored some rounds, and is back at the title.
func recordedRig(t *testing.T, setup match.Setup, rounds int) (*rig, *replay.Replay) {
	r, archive := newRig(t), new(replay.Replay)
	r.Play(setup, 1, archive)
	r.until("the rounds", func() bool { return len(r.files) == rounds })
	return r.relaunch(), archive
}

func viewerRig(t *testing.T) *rig {
	r, _ := recordedRig(t, setupOf(match.Versus, match.Puyo, match.Random, match.Random), 1)
	r.choose("Replays")
	r.keys("Enter")
	r.wantScreen("replay")
	return r
}

func TestPauseSpeedStepAndSeek(t *testing.T) {
	r := viewerRig(t)
	advances := func(what string, want int32, do func()) {
		t.Helper()
		before := r.round().Tick
		do()
		equal(t, what, r.round().Tick-before, want)
	}
	play := func() { r.wait(40) }
	advances("normal speed", 40, play)
	r.keys("Up", "Up", "Up", "Up")
	advances("top speed", 320, play)
	r.keys("Down", "Down", "Down", "Down", "Down", "Down")
	advances("lowest speed", 10, play)
	advances("seeking back", -replays.SeekTicks, func() { r.keys("Left") })
	advances("seeking on", replays.SeekTicks, func() { r.keys("Right") })
	r.keys("Enter")
	advances("stopped", 0, play)
	advances("a frame back", -1, func() { r.keys("Left") })

	r.keys("Right Bracket")
	equal(t, "a pair has just appeared", r.state(0).Control.Piece.Y == 11 || r.state(1).Control.Piece.Y == 11, true)
	field, tick := r.state(0).Field, r.round().Tick
	r.keys("Right Bracket")
	advances("a piece back", tick-r.round().Tick, func() { r.keys("Left Bracket") })
	equal(t, "field", r.state(0).Field, field)
}

func TestTheViewerByMouse(t *testing.T) {
	r := viewerRig(t)
	r.clickAt(0, 0)
	r.set("Speed", "1/2×")
	r.choose("Stand still", "Resume")
	transport := r.transport()
	equal(t, "transport", *transport, view.Transport{Ticks: transport.Ticks, Speed: view.NormalSpeed / 2, Stopped: true})
	r.clickAt(view.Timeline.X+view.Timeline.W/2, view.Timeline.Y)
	equal(t, "tick after a click", r.round().Tick, transport.Ticks/2)
	r.in.Pointer.Wheel = -1
	r.tick()
	equal(t, "the wheel steps on", r.round().Tick > transport.Ticks/2, true)

	r.in.Pointer.Held = true
	r.clickAt(view.Timeline.X, view.Timeline.Y)
	r.in.Pointer.X, r.in.Pointer.Y = logic.ScreenWidth, logic.ScreenHeight
	r.tick()
	equal(t, "over after dragging past the end", r.round().Over, true)
	equal(t, "the winner's tally", r.Arena().Tally.Seats[r.round().Winner-1].Wins, 1)
}

func TestAMatchIsWatchedRoundByRound(t *testing.T) {
	r, archive := recordedRig(t, setupOf(match.Versus, match.Puyo, match.Random, match.Random), 2)
	r.Watch(archive)
	r.until("both ends", func() bool { return r.count(logic.EventRoundEnd) == 2 })
	equal(t, "wins", r.Arena().Tally.Seats[0].Wins+r.Arena().Tally.Seats[1].Wins, 2)
	r.keys("P")
	equal(t, "a take-over of what is over", r.item("Take over from P1").Disabled, true)
	r.set("Round", "1 / 2")
	equal(t, "seed", r.round().Seed, 1)
}

func TestATakeOverGivesAReplayThatVerifies(t *testing.T) {
	for _, rival := range []string{"Presses its keys", "Person", "CPU 1"} {
		r := viewerRig(t)
		r.wait(333)
		r.keys("P")
		r.set("The other board then", rival)
		r.choose("Take over from P2")
		r.wantScreen("Paused")
		r.keys("Enter")
		r.countIn()
		r.keys("Right")
		equal(t, rival+": tick", r.round().Tick, 334)
		r.lose(input.RightKeys)
		equal(t, rival+": replays", len(r.files), 2)
		must(t, r.newest().Verify())

		r.awaitMenu()
		r.choose("Rematch")
		equal(t, rival+": tick of the rematch", r.round().Tick, 333)
		r.Close()
		equal(t, rival+": replays after leaving it untouched", len(r.files), 2)
	}
}

func TestARecordedRivalPlaysAsItDidAlsoInARematch(t *testing.T) {
	r := viewerRig(t)
	original := r.newest().Rounds[0]
	r.wait(200)
	r.keys("P")
	r.set("The other board then", "Presses its keys")
	r.choose("Take over from P1", "Restart", "Restart")
	r.lose(input.LeftKeys)
	taken := r.newest().Rounds[0]
	for tick := range taken.Ticks {
		if taken.Pad(1, tick) != original.Pad(1, tick) {
			t.Fatalf("P2 presses otherwise at tick %d", tick)
		}
	}
	r.awaitMenu()
	r.choose("Back")
	r.wait(9)
	r.wantScreen("replay")
	equal(t, "tick in the viewer", r.round().Tick, 200)
	r.keys("P")
	r.choose("Stop watching")
	equal(t, "cursor, under the new replay", r.Menu().Cursor, 1)
}

func TestASoloTakeOverIsNeverRanked(t *testing.T) {
	r, archive := recordedRig(t, setupOf(match.Solo, match.Tetro, match.Random), 1)
	r.Watch(archive)
	r.keys("P")
	r.choose("Take over from P1", "Resume")
	r.loseSolo()
	equal(t, "scored", r.round().Status[0].Score > 0, true)
	equal(t, "tables", len(r.scores.Tables), 0)
}

func TestDrillStepsBySeconds(t *testing.T) {
	r := newRig(t)
	r.begin(setupOf(match.Solo, match.Drill, match.Random))
	r.wait(200)
	r = r.relaunch()
	r.Watch(r.newest())
	r.keys("Right Bracket", "Right Bracket", "Left Bracket")
	equal(t, "tick", r.round().Tick, logic.TicksPerSecond)
}

// teamViewerRig watches the stored round of two against two.
func teamViewerRig(t *testing.T) *rig {
	setup := versusOf(match.Random, match.Random, match.Random, match.Random)
	for seat, team := range match.TeamsOf([]int{1, 2, 2, 1}) {
		setup.Seats[seat].Team = team
	}
	r, _ := recordedRig(t, setup, 1)
	r.choose("Replays", "P1 & P4 vs P2 & P3")
	r.wantScreen("replay")
	return r
}

func TestTheViewerCountsAWinForEachMateAndOffersNoSeatThatIsOut(t *testing.T) {
	r := teamViewerRig(t)
	r.until("a knock-out", func() bool { return r.count(logic.EventTopOut) > 0 })
	r.keys("P")
	for seat, label := range []string{"P1", "P2", "P3", "P4"} {
		equal(t, label+" is locked", r.item("Take over from "+label).Disabled, r.round().IsOut(seat))
	}
	r.choose("Resume")
	r.until("the end", func() bool { return r.round().Over })
	for seat, totals := range r.Arena().Tally.Seats {
		equal(t, "a win is counted", totals.Wins == 1, r.round().Result().Winners.Has(seat))
	}
}

func TestTheLastOfFourSeatsIsTakenOver(t *testing.T) {
	for others, saved := range map[string]int{"Send their attacks": 0, "Press their keys": 1, "CPU 2": 1} {
		r := teamViewerRig(t)
		r.wait(333)
		r.keys("P")
		r.set("The other boards then", others)
		r.choose("Take over from P4", "Resume")
		r.countIn()
		equal(t, "people", r.Arena().Setup.People(), 1)

		pieces := r.round().Status[3].Pieces
		r.lose(input.SharedKeys)
		equal(t, "the person's drops", r.round().Status[3].Pieces > pieces && r.round().IsOut(3), true)
		equal(t, "new replays", len(r.files)-1, saved)
		must(t, r.replays[r.files[0].Name].Verify())
		r.awaitMenu()
	}
}

func TestEachOfFourSeatsCanBeReviewed(t *testing.T) {
	r := teamViewerRig(t)
	r.keys("P")
	r.choose("Review", "More")
	r.set("Player", "P4")
	equal(t, "whose graph", r.reviewPage().Graph.Title, "P4: chance to win")
}
