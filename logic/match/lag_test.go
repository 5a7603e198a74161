package match_test

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

var lagRounds = flag.Int("lagged", 6, "rounds of each pairing and number of seats on which the lag is tested")

// timeline is the ticks at which P2's waiting garbage, and the part of it that is due, first appear.
func timeline(setup *match.Setup) (sent, due int32) {
	setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(3), match.CPU(1)
	r := match.NewRound(setup, 1)
	for runner := runnerOf(setup, r); !r.Over && r.Tray(1).Due == 0; {
		runner.Step(nil)
		if sent == 0 && r.Tray(1).Total() > 0 {
			sent = r.Tick
		}
	}
	return sent, r.Tick
}

func TestLagDelaysOnlyWhatWouldComeSooner(t *testing.T) {
	for _, c := range []struct {
		seat     string
		popTicks int32
		later    int32
	}{{"tetro:modern", 0, 20}, {"puyo:classic", 30, 0}, {"puyo:classic", 20, 0}, {"puyo:classic", 6, 14}} {
		setup := versus(c.seat)
		setup.Seats[0].Rules.Puyo.PopTicks = c.popTicks
		sent, due := timeline(setup)
		setup.Lag = 20
		if sentOnline, dueOnline := timeline(setup); sent == 0 || sentOnline != sent || dueOnline != due+c.later {
			t.Errorf("%v: sent at %d and due at %d, but online at %d and %d", c, sent, due, sentOnline, dueOnline)
		}
	}
}

// A trial is a round at its start, with the buttons of all its ticks.
type trial struct {
	start *match.Round
	pads  []match.Pads
}

// trialOf lets a set-up's players play for up to the given ticks.
func trialOf(setup *match.Setup, seed uint64, ticks int32) trial {
	return trialWith(runnerOf, setup, seed, ticks)
}

// trialWith is trialOf with players of one's choice.
func trialWith(seatPlayers seater, setup *match.Setup, seed uint64, ticks int32) trial {
	r := match.NewRound(setup, seed)
	played := trial{start: r.Clone()}
	for runner := seatPlayers(setup, r); !r.Over && r.Tick < ticks; {
		played.pads = append(played.pads, runner.Step(nil))
	}
	return played
}

// wrongBoards counts the ticks after which a seat's whole board would differ if the last buttons of
// all other seats were missing. In their place go no buttons, as online, and every other time wrong ones.
func (tr trial) wrongBoards(seat int, missing int32) (wrong int) {
	known, ahead, truth := tr.start.Clone(), tr.start.Clone(), tr.start.Clone()
	for !truth.Over && int(truth.Tick) < len(tr.pads) {
		truth.Step(tr.pads[truth.Tick], nil)
		if truth.Tick > missing {
			known.Step(tr.pads[known.Tick], nil)
		}

		ahead.CopyFrom(known)
		for ahead.Tick < truth.Tick {
			var pads match.Pads
			if truth.Tick%2 == 1 {
				pads = tr.pads[int(ahead.Tick+truth.Tick)%len(tr.pads)]
			}
			pads[seat] = tr.pads[ahead.Tick][seat]
			ahead.StepAhead(pads, nil)
		}
		if !sameSeat(ahead, truth, seat) {
			wrong++
		}
	}
	return wrong
}

// sameSeat compares a seat's board in two rounds, and in Swap its other board and its combo too.
func sameSeat(a, b *match.Round, seat int) bool {
	sameBack := !a.IsSwap() || sameState(a.Back[seat], b.Back[seat]) && a.SwapCombo(seat) == b.SwapCombo(seat)
	return sameBack && sameState(a.Board[seat], b.Board[seat])
}

// sameState compares every field of two boards. It is much faster than reflect.DeepEqual.
func sameState(a, b logic.Board) bool {
	return reflect.ValueOf(a).Elem().Interface() == reflect.ValueOf(b).Elem().Interface()
}

// lagPairings has every preset against itself, and every preset of Puyo and Blocks against the other game.
func lagPairings() (pairings [][]string) {
	for _, seat := range everySeat(match.Puyo, match.Tetro, match.Drill) {
		pairings = append(pairings, []string{seat})
	}
	puyos, blocks := everySeat(match.Puyo), everySeat(match.Tetro)
	for i := range max(len(puyos), len(blocks)) {
		pairings = append(pairings, []string{puyos[i%len(puyos)], blocks[i%len(blocks)]})
	}
	return pairings
}

// lagSetup is played by CPUs for seed 0, since they attack most, and else varied and played by mashers.
func lagSetup(seats []string, seed uint64) *match.Setup {
	setup := setupOf(match.Versus, seats...)
	setup.Lag = []int32{20, match.MaxLag, 7}[seed%3]
	if seed > 0 {
		vary(setup, seed)
	}
	for i := range setup.Playing() {
		seat := &setup.Seats[i]
		if seed == 0 {
			seat.Who = match.CPU(2 + i%2)
		}
		if seed%2 == 1 {
			seat.Rules.Puyo.PopTicks = 6 // shorter than any of the lags
		}
	}
	return setup
}

func TestNoBoardDependsOnAnotherSeatsLastLagTicks(t *testing.T) {
	t.Parallel()
	for _, count := range seatCounts() {
		var fallen int64
		for _, pairing := range lagPairings() {
			seats := repeatTo(count, pairing...)
			for seed := range uint64(*lagRounds) {
				setup := lagSetup(seats, seed)
				played := trialOf(setup, seed, 40*logic.TicksPerSecond)
				seat := int(seed) % count
				if wrong := played.wrongBoards(seat, setup.Lag); wrong > 0 {
					t.Errorf("%v, seed %d: the board of P%d is wrong in %d ticks", seats, seed, seat+1, wrong)
				}
				fallen += played.end().Ledger(seat).Fallen
			}
		}
		if fallen < 100 {
			t.Errorf("%d seats: only %d garbage fell, which is too little to show anything", count, fallen)
		}
	}
}

// end plays all of the trial's buttons.
func (tr trial) end() *match.Round {
	r := tr.start.Clone()
	for _, pads := range tr.pads {
		r.Step(pads, nil)
	}
	return r
}

func TestOnlyTheLagKeepsTheRivalsButtonsFromABoard(t *testing.T) {
	const missing = 20
	setup := versus("tetro:swift")
	setup.Seats[0].Who = match.CPU(3)
	setup.Seats[1].Who = match.CPU(3)
	setup.Seats[1].GarbageRows = 4
	without := trialOf(setup, 2, 100*logic.TicksPerSecond).wrongBoards(0, missing)
	setup.Lag = missing
	with := trialOf(setup, 2, 100*logic.TicksPerSecond).wrongBoards(0, missing)
	if without == 0 || with > 0 {
		t.Errorf("the board is wrong in %d ticks without a lag, and in %d with one", without, with)
	}
}

func TestASplicedTrayLacksWhatHasFallenSince(t *testing.T) {
	known := match.NewRound(versus("puyo:classic"), 1)
	known.SetTray(0, logic.Tray{Due: 4})
	ahead, shown := known.Clone(), known.Clone()
	var trays []string
	for ahead.Ledger(0).Fallen == 0 {
		ahead.StepAhead(match.Pads{{Held: logic.Down}}, nil)
		shown.Splice(known, ahead, 0)
		trays = append(trays, fmt.Sprint(shown.Tray(0)))
	}
	trays = slices.Compact(trays)
	if !slices.Equal(trays, []string{"{0 4 0}", "{0 0 0}"}) || shown.Tick != ahead.Tick || shown.Generation != 0 {
		t.Errorf("the trays are %v, at tick %d of generation %d", trays, shown.Tick, shown.Generation)
	}
}
