package replay

import (
	"reflect"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
)

type still struct{}

func (still) Buttons(logic.View) logic.Pad { return logic.Pad{} }

// attacks lists the ticks at which the second seat has made garbage, with how much, until step ends the round.
func attacks(r *match.Round, step func(*logic.Events)) (made [][2]int32) {
	for !r.Over && r.Tick < 20_000 {
		step(new(logic.Events))
		if r.Status[1].Attack > 0 {
			made = append(made, [2]int32{r.Tick, r.Status[1].Attack})
		}
	}
	return made
}

func TestAShadowAttacksAsRecordedWhateverItIsSent(t *testing.T) {
	for _, seats := range [][]string{{"puyo:classic", "puyo:classic"}, {"puyo:tsu", "puyo:tsu"}, {"tetro:modern", "tetro:modern"}, {"puyo:tsu", "tetro:modern"}} {
		setup := setupOf(match.Versus, seats...)
		setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(2), match.CPU(3)
		rec, ended := record(setup, 3, 20_000)
		playback := NewPlayback(setup, rec)
		want := attacks(playback.Round, playback.Step)

		setup.Seats[0].Who = match.Rival(logic.Pachi, logic.GradeOf(4)) // who attacks early
		round := match.NewRound(setup, rec.Seed)
		runner := cpu.NewRunner(setup, round)
		shadow := NewShadows(rec, &runner, 0)
		got := attacks(round, func(out *logic.Events) { shadow.Step(&runner, out) })
		if both := min(len(got), len(want)); both == 0 || !slices.Equal(got[:both], want[:both]) {
			t.Errorf("%v: attacks %v, want %v", seats, got, want)
		}
		if outlasted := round.Tick >= ended.Tick; outlasted != (round.Winner == 1) || round.Ledger(0).Sent == 0 {
			t.Errorf("%v: winner %d at tick %d of %d, with %+v", seats, round.Winner, round.Tick, ended.Tick, round.Ledger(0))
		}
	}
}

func TestAShadowBeatsWhoeverDoesNothing(t *testing.T) {
	setup := versus("puyo:classic")
	setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(3), match.CPU(3)
	setup.Seats[0].GarbageRows = 1
	rec, _ := record(setup, 1, 20_000)
	round := match.NewRound(setup, rec.Seed)
	runner := match.Runner{Round: round, Players: [logic.MaxSeats]logic.Player{still{}}}
	shadow := NewShadows(rec, &runner, 0)
	attacks(round, func(out *logic.Events) { shadow.Step(&runner, out) })
	wantEqual(t, "winner", round.Winner, 2)
}

func TestThreeShadowsRepeatTheirRoundForAPlayerWhoRepeatsIt(t *testing.T) {
	setup := party(setupOf(match.Versus, "puyo:tsu", "tetro:modern", "puyo:tsu", "puyo:tsu"), 1, 2, 1, 2)
	rec, ended := record(setup, 1, 20_000)
	for player := range setup.Boards() {
		round := match.NewRound(setup, rec.Seed)
		runner := match.Runner{Round: round}
		runner.Players[player] = Player{Recording: rec, Round: round, Seat: player}
		shadows := NewShadows(rec, &runner, player)
		attacks(round, func(out *logic.Events) { shadows.Step(&runner, out) })
		wantEqual(t, "statuses", round.Status, ended.Status)
		wantEqual(t, "result", round.Result(), ended.Result())
	}
}

func TestWhoeverOutlastsAllShadowsWins(t *testing.T) {
	setup := party(setupOf(match.Versus, "puyo:tsu", "puyo:tsu", "puyo:tsu", "puyo:tsu"), 1, 2, 2, 1)
	rec, _ := record(setup, 1, 400)
	round := match.NewRound(setup, rec.Seed)
	runner := cpu.NewRunner(setup, round)
	shadows := NewShadows(rec, &runner, 3)
	attacks(round, func(out *logic.Events) { shadows.Step(&runner, out) })
	wantEqual(t, "winners", round.Result().Winners, logic.OnlySeat(0).With(3))
	wantEqual(t, "it ends with the next piece", round.Tick < rec.Ticks+3*logic.TicksPerSecond, true)
}

// A round that is skipped is played without events.
func TestShadowsPlayARoundOutWithoutEvents(t *testing.T) {
	setup := party(setupOf(match.Versus, "puyo:tsu", "puyo:tsu", "puyo:tsu", "puyo:tsu"), 1, 2, 2, 1)
	rec, _ := record(setup, 1, 400)
	for name, isOut := range map[string]bool{"the player plays on": false, "the player is out": true} {
		round := match.NewRound(setup, rec.Seed)
		runner := cpu.NewRunner(setup, round)
		shadows := NewShadows(rec, &runner, 3)
		if isOut {
			round.Concede(3, nil)
		}
		for !round.Over && round.Tick < match.MaxRoundTicks {
			shadows.Step(&runner, nil)
		}
		wantEqual(t, name, round.Over, true)
	}
}

// A shadow's lamps, seconds and swaps must come when they did, or its recorded buttons would steer other pieces.
func TestAShadowInFeverOrSwapKeepsItsRecordedBoards(t *testing.T) {
	for _, seat := range []string{"puyo:fever", "puyo:nonstop", "swap:tsu"} {
		setup := party(versus(seat))
		for i := range setup.Playing() {
			setup.Seats[i].Rules.Puyo.Fever.StartLamps = 6
		}
		rec, _ := record(setup, 2, 6000)
		past := NewPlayback(setup, rec)

		setup.Seats[0].Who = match.Rival(logic.Pachi, logic.GradeOf(2))
		round := match.NewRound(setup, rec.Seed)
		runner := cpu.NewRunner(setup, round)
		shadow := NewShadows(rec, &runner, 0)
		for !round.Over && !past.Ended() {
			shadow.Step(&runner, nil)
			past.Step(nil)
			if round.Tick%60 == 0 && !reflect.DeepEqual(round.Board[1], past.Round.Board[1]) {
				t.Fatalf("%s: the shadow's board differs at tick %d", seat, round.Tick)
			}
		}
		if round.Ledger(0).Made == 0 || round.Ledger(0) == past.Round.Ledger(0) {
			t.Errorf("%s: the player did nothing new, with %+v", seat, round.Ledger(0))
		}
	}
}
