package match_test

import (
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/match"
	"rensa/logic/replay"
)

func TestCountdown(t *testing.T) {
	r := match.NewRound(versus("puyo:classic"), 1)
	var got []string
	for range 200 {
		var events logic.Events
		r.Step(match.Pads{}, &events)
		for _, e := range events.List {
			got = append(got, fmt.Sprintf("%d:%v,%d,%d", r.Tick, e.Kind, e.Seat, e.N))
		}
	}
	wantEqual(t, "tick:kind,seat,n", fmt.Sprint(got),
		"[1:countdown,0,3 40:countdown,0,2 80:countdown,0,1 120:countdown,0,0 120:spawn,1,0 120:spawn,2,0]")
	wantEqual(t, "clock", r.Clock(), 80)
}

func TestBothGamesOfAMixedRoundBeginInOneTick(t *testing.T) {
	r := &rig{Round: match.NewRound(setupOf(match.Versus, "puyo:tsu", "tetro:modern"), 1), t: t}
	r.until(logic.EventSpawn, 1, 0, 0)
	r.wantAmounts(logic.EventSpawn, 0, 0)
	wantEqual(t, "clock", r.Clock(), 0)
}

func TestIdleAgainstIdleDraws(t *testing.T) {
	for _, seat := range []string{"puyo:classic", "puyo:tsu", "puyo:solo", "tetro:modern", "tetro:classic"} {
		setup := versus(seat)
		setup.Seats[0].Who, setup.Seats[1].Who = match.Idle, match.Idle
		for seed := range uint64(20) {
			if _, r := record(setup, seed, match.MaxRoundTicks); !r.Over || r.Winner != 0 {
				t.Errorf("%s, seed %d: over %v, winner %d", seat, seed, r.Over, r.Winner)
			}
		}
	}
}

func TestRandomAgainstRandomIsEven(t *testing.T) {
	t.Parallel()
	const rounds = 10_000
	setup := versus("puyo:classic")
	var wins [3]int
	for seed := range uint64(rounds) {
		r := match.NewRound(setup, seed)
		for runner := runnerOf(setup, r); !r.Over; {
			if r.Tick == match.MaxRoundTicks {
				t.Fatalf("seed %d does not end", seed)
			}
			runner.Step(nil)
		}
		wins[r.Winner]++
	}
	t.Logf("P1 %d, P2 %d, drawn %d", wins[1], wins[2], wins[0])
	if wins[1] < rounds*48/100 || wins[1] > rounds*52/100 {
		t.Error("P1 does not win 48 to 52 rounds in 100")
	}
}

func TestTrainingIsNeverLost(t *testing.T) {
	_, r := record(setupOf(match.Training, "puyo:classic"), 1, 20_000)
	if r.Over || r.Status[0].Pieces < 100 {
		t.Errorf("over %v after %d pairs", r.Over, r.Status[0].Pieces)
	}
}

func TestTallyIsFirstToN(t *testing.T) {
	setup := versus("puyo:classic")
	var tally match.Tally
	var score int64
	for i, winner := range []int{2, 0, 1, 0, 2} {
		wantEqual(t, "winner too early", tally.Winner(setup.FirstTo), 0)
		_, r := record(setup, uint64(i), 720)
		r.Winner, r.Status[1].Score, r.Status[1].BestChain = winner, 100, int32(5-i)
		r.Over = true
		tally.Add(r)
		score += 100
	}
	wantEqual(t, "winner", tally.Winner(setup.FirstTo), 2)
	wantEqual(t, "result", tally.Result(setup.FirstTo), match.Result{Place: [logic.MaxSeats]uint8{2, 1}, Winners: logic.OnlySeat(1)})
	wantEqual(t, "wins", [2]int32{tally.Seats[0].Wins, tally.Seats[1].Wins}, [2]int32{1, 2})
	wantEqual(t, "rounds and ticks", [2]int32{tally.Rounds, tally.Ticks}, [2]int32{5, 5 * 600})
	wantEqual(t, "score", tally.Seats[1].Score, score)
	wantEqual(t, "best chain", tally.Seats[1].BestChain, 5)
}

func TestTicksDoNotAllocate(t *testing.T) {
	mixed := setupOf(match.Versus, repeatTo(logic.MaxSeats, "puyo:tsu", "tetro:modern")...)
	online := *mixed
	online.Lag = 20
	for _, setup := range []*match.Setup{versus("puyo:classic"), mixed, &online, setupOf(match.Solo, "drill:arcade")} {
		rounds := []*match.Round{match.NewRound(setup, 1), match.NewRound(setup, 1)} // the first warms up
		recordings := []*replay.Recording{replay.NewRecording(1), replay.NewRecording(1)}
		runner := runnerOf(setup, rounds[0])
		events := logic.Events{List: make([]logic.Event, 0, 1024)}
		allocations := allocs.In(func() {
			r, rec := rounds[0], recordings[0]
			runner.Round = r
			rounds = rounds[1:]
			recordings = recordings[1:]
			for !r.Over && r.Tick < 5000 {
				events.Reset()
				pads := runner.Step(&events)
				rec.Note(r, pads)
			}
		})
		wantEqual(t, "allocations in a round", allocations, 0)
	}
}
