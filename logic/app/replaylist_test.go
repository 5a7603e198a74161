package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic/app/view"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
)

func (r *rig) replayList() *view.ReplayList {
	r.tb.Helper()
	list, isList := r.Menu().Content.(*view.ReplayList)
	if !isList {
		r.tb.Fatalf("%q is not the list of replays", r.screen())
	}
	return list
}

// listedScores returns the score of each match in view.
func (r *rig) listedScores() string {
	var scores []string
	for i := range r.replayList().Matches.Rows {
		scores = append(scores, r.Menu().Items[i].Value)
	}
	return strings.Join(scores, " ")
}

// storeRound saves a round in which a seat gives up after some ticks, or which is left there if the seat is -1.
// It stands in for a round that was played, and cannot be watched.
func (r *rig) storeRound(setup match.Setup, seed uint64, loser int) {
	round := match.NewRound(&setup, seed)
	recording := replay.NewRecording(seed)
	round.Step(match.Pads{}, nil)
	if loser >= 0 {
		round.Concede(loser, nil)
	}
	recording.Note(round, match.Pads{})
	r.SaveReplay(&replay.Replay{Setup: setup, Rounds: []*replay.Recording{recording}})
}

// storeMatch has the set-up's players play a whole match, and saves each round as the game does.
func (r *rig) storeMatch(setup match.Setup, seed uint64) (tally match.Tally) {
	for ; tally.Winner(setup.FirstTo) == 0; seed++ {
		round := match.NewRound(&setup, seed)
		recording := replay.NewRecording(seed)
		for runner := cpu.NewRunner(&setup, round); !round.Over; {
			recording.Note(round, runner.Step(nil))
		}
		tally.Add(round)
		r.SaveReplay(&replay.Replay{Setup: setup, Rounds: []*replay.Recording{recording}})
	}
	return tally
}

func firstToTwo(first, second match.Who) match.Setup {
	setup := setupOf(match.Versus, match.Puyo, first, second)
	setup.FirstTo = 2
	return setup
}

func TestTheListJoinsTheRoundsOfAMatchAndOfNoOther(t *testing.T) {
	const unfinished = -1
	type round struct {
		seed  uint64
		loser int
		other bool // it has other players
	}
	cases := map[string]struct {
		rounds []round
		want   string // the newest first
	}{
		"one match":             {[]round{{1, 1, false}, {2, 0, false}, {3, 1, false}}, "2-1"},
		"a rematch":             {[]round{{1, 1, false}, {2, 1, false}, {3, 0, false}, {4, 1, false}, {5, 0, false}}, "1-2 2-0"},
		"a restart":             {[]round{{1, 1, false}, {2, unfinished, false}, {3, 0, false}, {4, 0, false}}, "0-2 1-0"},
		"a match of other days": {[]round{{1, 1, false}, {70, 1, false}}, "1-0 1-0"},
		"other players":         {[]round{{1, 1, false}, {2, 1, true}}, "1-0 1-0"},
	}
	for name, c := range cases {
		r := newRig(t)
		for _, round := range c.rounds {
			setup := firstToTwo(match.Human, match.Human)
			if round.other {
				setup.Seats[1].Name = "Ben"
			}
			r.storeRound(setup, round.seed, round.loser)
		}
		r.choose("Replays")
		equal(t, name, r.listedScores(), c.want)
	}
}

func TestTheListSaysWhoWonAndTheBestChainAndPlaysAnyRound(t *testing.T) {
	r := newRig(t)
	tally := r.storeMatch(firstToTwo(match.Random, match.CPU(3)), 5)
	r.choose("Replays")
	r.wait(5)
	best := max(tally.Seats[0].BestChain, tally.Seats[1].BestChain)
	equal(t, "result", r.replayList().Matches.Rows[0].Result, fmt.Sprint("CPU 3 won · Best chain: ", best))
	equal(t, "rounds", r.replayList().Rounds.Total, int(tally.Rounds))

	r.keys("Right", "Down")
	equal(t, "the round's file", r.Menu().Remark(), "replay 1")
	r.keys("Enter")
	r.wantScreen("replay")
	equal(t, "the round that plays", r.round().Seed, 6)
	equal(t, "wins before it", r.Arena().Tally.Seats[1].Wins, 1)
}

func TestKeepingAMatchKeepsEachOfItsRounds(t *testing.T) {
	r := newRig(t)
	r.storeMatch(firstToTwo(match.Random, match.Random), 1)
	r.choose("Replays")
	r.keys("Enter", "Escape")
	r.choose("Keep", "Stop watching")
	equal(t, "mark", r.replayList().Matches.Rows[0].Kept, "Kept")
	equal(t, "a round is not kept", slices.ContainsFunc(r.files, func(f replay.File) bool { return !f.Kept }), false)
	r.keys("Tab")
	equal(t, "a round is kept after Tab", slices.ContainsFunc(r.files, func(f replay.File) bool { return f.Kept }), false)
}

func TestTheListShowsItsFolderOnceThereIsOne(t *testing.T) {
	r := newRig(t)
	r.choose("Replays")
	equal(t, "disabled without replays", r.item("Open folder").Disabled, true)
	r.keys("Right", "Up", "Right Bracket", "Tab", "Escape")

	r.storeRound(twoPeople(), 1, 0)
	r.choose("Replays", "Open folder")
	equal(t, "shown", strings.Join(r.folders, " "), "home/replays")
}

func TestTheListReadsOnlyAsFarAsItIsScrolledAndNamesBadFiles(t *testing.T) {
	r, archive := recordedRig(t, setupOf(match.Versus, match.Puyo, match.Random, match.Idle), 1)
	for range 200 {
		r.SaveReplay(archive)
	}
	archive.Rounds[0].Seed++
	delete(r.replays, "replay 199")
	r.choose("Replays")
	equal(t, "files read", r.loads, len(r.replayList().Matches.Rows)+1)
	r.keys("Enter")
	equal(t, "an altered one is refused", r.noticed("differs from its recording at tick"), true)
	r.keys("Down", "Right", "Right Bracket", "Enter")
	r.wantRemark("replay 199 is cut short")
	r.wantScreen("Replays")

	for range 199 {
		r.keys("Down")
	}
	list := r.replayList().Matches
	equal(t, "the last row", list.Rows[list.Chosen].When, "replay 0")
	r.keys("Down")
	equal(t, "below the last row", r.Menu().Items[r.Menu().Cursor].Label, "Open folder")
}

func (r *rig) dropFile(path string) {
	r.in.Dropped = path
	r.tick()
	r.in.Dropped = ""
}

func TestADroppedReplayPlaysInPlaceOfAnotherButNeverInterruptsAGame(t *testing.T) {
	r := newRig(t)
	r.storeMatch(firstToTwo(match.Random, match.Random), 1)
	r.dropFile("holiday.jpg")
	r.wantScreen("title")
	equal(t, "a bad file is named", r.noticed("holiday.jpg"), true)

	r.dropFile("replay 0")
	r.wantScreen("replay")
	r.keys("Escape")
	r.dropFile("replay 1")
	r.wantScreen("replay")
	equal(t, "seed", r.round().Seed, 2)
	r.keys("Escape")
	r.choose("Stop watching")
	r.wantScreen("title")

	r.begin(twoPeople())
	r.dropFile("replay 0")
	r.wantScreen("play")
	equal(t, "told why", r.noticed("Leave this game first"), true)
}
