package match_test

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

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

// wrongBoards counts the ticks at which P1's board would differ if P2's last 20 pads were missing.
func wrongBoards(setup *match.Setup) (wrong int) {
	const missing = 20
	setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(3), match.CPU(3)
	setup.Seats[1].GarbageRows = 4
	rec, _ := record(setup, 2, 100*logic.TicksPerSecond)
	known, truth := match.NewRound(setup, 2), match.NewRound(setup, 2)
	for ahead := known.Clone(); truth.Tick < rec.Ticks; {
		truth.Step(match.Pads{rec.Pad(0, truth.Tick), rec.Pad(1, truth.Tick)}, nil)
		if truth.Tick > missing {
			known.Step(match.Pads{rec.Pad(0, known.Tick), rec.Pad(1, known.Tick)}, nil)
		}
		for ahead.CopyFrom(known); ahead.Tick < truth.Tick; {
			ahead.StepAhead(match.Pads{rec.Pad(0, ahead.Tick)}, nil)
		}
		if ahead.Ledger(0).Fallen != truth.Ledger(0).Fallen {
			wrong++
		}
	}
	return wrong
}

func TestWithinTheLagTheRivalsPadsCannotReachABoard(t *testing.T) {
	setup := versus("tetro:swift")
	without := wrongBoards(setup)
	setup.Lag = 20
	if with := wrongBoards(setup); without == 0 || with > 0 {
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
	if !slices.Equal(trays, []string{"{0 4}", "{0 0}"}) || shown.Tick != ahead.Tick || shown.Generation != 0 {
		t.Errorf("the trays are %v, at tick %d of generation %d", trays, shown.Tick, shown.Generation)
	}
}
