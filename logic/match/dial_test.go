package match_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

func TestTheDialScalesAttacksAndCarriesTheRest(t *testing.T) {
	for step, want := range map[match.Dial][]int32{1: {7, 8}, 2: {4, 4}, 3: {3, 3}, 4: {2, 2}, 5: {1, 1}} {
		setup := versus("puyo:classic")
		setup.Seats[0].Dial = step
		r := newRig(t, setup)
		for range want {
			r.setField(0, oneLink(3)...)
			r.until(logic.EventSpawn, 0, down, 0)
		}
		r.wantAmounts(logic.EventSend, 0, want...)
	}
}

func TestTheDialsRowsAddToAHandicap(t *testing.T) {
	for _, c := range []struct {
		dial           match.Dial
		handicap, rows int32
	}{{2, 0, 0}, {4, 0, 1}, {5, 2, 5}, {5, 7, match.MaxGarbageRows}} {
		setup := versus("puyo:tsu")
		setup.Seats[1].Dial, setup.Seats[1].GarbageRows = c.dial, c.handicap
		wantEqual(t, "garbage", newRig(t, setup).state(1).Field.Holding(puyo.Garbage).Count(), int(c.rows)*puyo.Width)
	}
}

func TestAnEvenDialChangesNothing(t *testing.T) {
	for _, seats := range versusPairings() {
		plain := setupOf(match.Versus, seats...)
		plain.Seats[0].Who, plain.Seats[1].Who = match.CPU(2), match.CPU(2)
		even := *plain
		even.Seats[0].Dial, even.Seats[1].Dial = match.EvenDial, match.EvenDial
		_, a := record(plain, 1, 4000)
		if _, b := record(&even, 1, 4000); !same(a, b) {
			t.Errorf("%v plays otherwise", seats)
		}
	}
}

// The full figures are in docs/performance.md.
func TestHelpWins(t *testing.T) {
	const rounds = 10
	for _, seats := range equalPairings() {
		setup, wins := setupOf(match.Versus, seats...), 0
		setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(2), match.CPU(2)
		setup.Seats[0].Dial, setup.Seats[1].Dial = match.LeastHelp, match.MostHelp
		for seed := range uint64(rounds) {
			if _, r := record(setup, seed, match.MaxRoundTicks); r.Winner == 2 {
				wins++
			}
		}
		if wins < rounds-2 {
			t.Errorf("%v: the helped side won %d of %d", seats, wins, rounds)
		}
	}
}

func TestARaceIsWonAtItsDepthOrByStayingAlive(t *testing.T) {
	setup := versus("drill:arcade")
	setup.Seats[0].Who, setup.Seats[1].Who, setup.Seats[1].Dial = match.Idle, match.CPU(4), match.MostHelp
	_, r := record(setup, 1, match.MaxRoundTicks)
	wantEqual(t, "winner", r.Winner, 2)
	wantEqual(t, "depth", r.Board[1].(*drill.Board).Depth(), 120)

	setup.Seats[0].Who, setup.Seats[1].Who, setup.Seats[0].Rules.Drill.Lives = match.Idle, match.Idle, 1
	for r = match.NewRound(setup, 1); !r.Over; {
		r.Step(match.Pads{}, nil)
	}
	wantEqual(t, "outcomes", [2]logic.Outcome{r.Status[0].Outcome, r.Status[1].Outcome}, [2]logic.Outcome{logic.Lost, logic.Playing})
	wantEqual(t, "the one who is left", r.Winner, 2)
}

func TestEachDiggerBeatsTheLevelBelow(t *testing.T) {
	for level := 2; level <= match.CPULevels; level++ {
		setup := versus("drill:arcade")
		setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(level-1), match.CPU(level)
		for seed := range uint64(5) {
			_, r := record(setup, seed, match.MaxRoundTicks)
			wantEqual(t, "winner", r.Winner, 2)
		}
	}
}
