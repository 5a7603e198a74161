package puyobot

import (
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// hasty keeps a level's hands and tactics, with a search that is quick to test.
func hasty(level int, seed uint64, seat int) *bot {
	l := levelOf(level)
	l.searchSize = searchSize{width: 2, depth: 3, ahead: 1, fresh: 1, work: usualWork}
	return newBot(l, logic.NewRand(seed, logic.PlayerStream+logic.Stream(seat)))
}

// checkLandings plays some of a round, and returns how many pairs locked.
func checkLandings(t rapid.TB, r *match.Round, bots [2]*bot, pairs int32) int {
	for !r.Over && r.Status[0].Pieces < pairs {
		before := r.Status
		step(r, [logic.MaxSeats]logic.Player{bots[0], bots[1]})
		for seat, b := range bots {
			landed := boardOf(r, seat).Visible().Control.Piece
			if r.Status[seat].Pieces > before[seat].Pieces && (b.hand.pieces != before[seat].Pieces || landed.Move() != b.hand.move) {
				t.Fatalf("seed %d tick %d: %+v landed, but %+v was meant in%s",
					r.Seed, r.Tick, landed, b.hand.move.Of(landed), pictureOf(b.hand.field))
			}
		}
	}
	return int(r.Status[0].Pieces + r.Status[1].Pieces)
}

func TestPairsLandWhereMeant(t *testing.T) {
	player := hasty
	if *rounds > 0 {
		player = botOf
	}
	for name, rules := range versusPresets() {
		for level := 1; level <= strongest; level++ {
			placed := 0
			for seed := uint64(1); placed < sized(50, *rounds*10); seed++ {
				r := match.NewRound(setupOf(match.Versus, rules), seed)
				placed += checkLandings(t, r, [2]*bot{player(level, seed, 0), player(level, seed, 1)}, 50)
			}
			t.Logf("%s, level %d: all %d pairs landed where meant", name, level, placed)
		}
	}
}

// Soft drop locks at once in tsu, and here the pair hangs over a tall column
// while the search still runs.
func TestPairDoesNotLockDuringThought(t *testing.T) {
	r := match.NewRound(setupOf(match.Versus, puyo.Tsu()), 1)
	checkLandings(t, r, [2]*bot{botOf(strongest, 1, 0), botOf(strongest, 1, 1)}, 6)
}

func TestPairsLandWhereMeantUnderAnyRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom([]puyo.Rules{puyo.Classic(), puyo.Tsu()}).Draw(t, "preset")
		for _, param := range rules.Params() {
			// Set refuses what a value does not allow, and the preset's own stays.
			n := rapid.SampledFrom([]int64{-1, 0, 1, 2, 3, 5, 40}).Draw(t, param.Key)
			for _, v := range []logic.Value{logic.Int(n), logic.Bool(n > 1), logic.List(logic.Int(n))} {
				_ = param.Set(v)
			}
		}
		setup := setupOf(match.Versus, rules)
		setup.Seats[0].GarbageRows = rapid.Int32Range(0, match.MaxGarbageRows).Draw(t, "handicap")
		seed, level := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, strongest).Draw(t, "level")
		checkLandings(t, match.NewRound(setup, seed), [2]*bot{hasty(level, seed, 0), hasty(1, seed, 1)}, 8)
	})
}

func TestStrongestLevelDoesNotHesitate(t *testing.T) {
	r := match.NewRound(setupOf(match.Versus, puyo.Tsu()), 1)
	players := [logic.MaxSeats]logic.Player{botOf(strongest, 1, 0), idle{}}
	for r.Status[0].Pieces < 4 {
		state := boardOf(r, 0).Visible()
		if pads := step(r, players); state.Phase == puyo.Steering && state.Control.Age == 0 && pads[0].Active() == 0 {
			t.Errorf("nothing was pressed as pair %d appeared", state.Pieces+1)
		}
	}
}

func TestSameSeedGivesSameButtons(t *testing.T) {
	r := match.NewRound(setupOf(match.Versus, puyo.Classic()), 3)
	players, twin := [logic.MaxSeats]logic.Player{botOf(4, 3, 0), botOf(3, 3, 1)}, botOf(4, 3, 0)
	for r.Status[0].Pieces < 20 && !r.Over {
		before := *boardOf(r, 0)
		pad := twin.Buttons(r.View(0))
		changed := *boardOf(r, 0) != before
		if pads := step(r, players); pad != pads[0] || changed {
			t.Fatalf("tick %d: %v and %v were pressed, or the board changed", r.Tick, pad, pads[0])
		}
	}
}

func TestMemoryIsSmallAndFixed(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	players := [logic.MaxSeats]logic.Player{botOf(strongest, 1, 0), idle{}}
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 1<<20 {
		t.Errorf("a player takes %d bytes", bytes)
	}
	r := match.NewRound(setupOf(match.Versus, puyo.Classic()), 1)
	allocations := allocs.In(func() {
		r.AddGarbage(0, 4)
		for range 90 {
			step(r, players)
		}
	})
	if allocations != 0 || r.Status[0].Pieces == 0 {
		t.Errorf("%v allocations in %d pairs", allocations, r.Status[0].Pieces)
	}
}

func TestPlaysAgainstAnotherGame(t *testing.T) {
	setup := setupOf(match.Versus, puyo.Classic())
	blocks, err := match.Preset(match.Tetro, match.Tetro.DefaultRules(match.Versus).Name)
	if err != nil {
		t.Fatal(err)
	}
	setup.Seats[1].Rules = blocks
	r := match.NewRound(setup, 1)
	playUntil(t, r, [logic.MaxSeats]logic.Player{botOf(4, 1, 0), idle{}}, never)
	if r.Winner != 1 || r.Ledger(1).Received == 0 {
		t.Errorf("seat %d won, and %d lines were sent", r.Winner, r.Ledger(1).Received)
	}
}

// passed is a deadline that has always passed.
type passed struct{}

func (passed) Passed() bool { return true }

func TestShortOfTimeItThinksLessAndStillPlays(t *testing.T) {
	for name, rules := range versusPresets() {
		r, b := match.NewRound(setupOf(match.Solo, rules), 1), botOf(strongest, 1, 0)
		most := 0
		for !r.Over && r.Status[0].Pieces < 60 {
			view := r.View(0)
			view.Deadline = passed{}
			r.Step(match.Pads{b.Buttons(view)}, nil)
			most = max(most, int(b.planner.search.work))
		}
		if most > usualWork/8 || r.Over || r.Status[0].BestChain < 3 {
			t.Errorf("%s: up to %d work in a tick, and then %+v", name, most, r.Status[0])
		}
	}
}
