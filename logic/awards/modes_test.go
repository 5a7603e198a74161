package awards

import (
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// playedFor has two CPUs play for some seconds, and returns the figures, the round and its events.
func playedFor(rules match.Rules, seconds int32) (*Figures, *match.Round, []logic.Event) {
	setup := match.Setup{FirstTo: 1}
	for seat := range setup.Boards() {
		setup.Seats[seat] = match.Seat{Rules: rules, Who: match.CPU(2 + seat)}
	}
	runner := cpu.NewRunner(&setup, match.NewRound(&setup, 1))
	recording := replay.NewRecording(1)
	var all []logic.Event
	for !runner.Round.Over && runner.Round.Clock() < seconds*logic.TicksPerSecond {
		var events logic.Events
		pads := runner.Step(&events)
		recording.Note(runner.Round, pads)
		all = append(all, events.List...)
	}

	var f Figures
	f.Add(&setup, recording)
	return &f, runner.Round, all
}

func TestAnEndlessFeverCountsItsSeedsButNotWhatItThrowsAway(t *testing.T) {
	rules, _ := match.Preset(match.Puyo, "nonstop")
	f, _, events := playedFor(rules, 30)

	var chains, links, shattered int64
	for _, e := range events {
		switch {
		case e.Seat != 1:
		case e.Kind == logic.EventShatter:
			shattered++
		case e.Kind == logic.EventPop && e.N == 1:
			chains++
			links++
		case e.Kind == logic.EventPop:
			links++
		}
	}
	if chains < 2 || f.Seeds(0) != chains || f.Fevers(0) != 0 {
		t.Errorf("%d seeds and %d fevers, want %d and none", f.Seeds(0), f.Fevers(0), chains)
	}
	if popped := f.counts[0].popped; popped < 4*links || popped >= shattered {
		t.Errorf("%d puyos popped in %d links, and %d shattered", popped, links, shattered)
	}
}

func TestSwapCountsBothBoards(t *testing.T) {
	rules := match.Swap.DefaultRules(match.Versus)
	rules.Swap.Seconds = 10
	f, round, _ := playedFor(rules, 60)
	for seat := range round.Boards() {
		c := f.counts[seat]
		chain := round.BoardOf(seat, match.Puyo).Status().BestChain
		combo := round.BoardOf(seat, match.Tetro).Status().BestChain
		if c.popped == 0 || c.lines == 0 || c.bestChain != int64(chain) || c.bestCombo != int64(combo) {
			t.Errorf("seat %d has %+v, with a chain of %d and a combo of %d", seat, c, chain, combo)
		}
		if c.bestSwapCombo != int64(round.SwapCombo(seat).Best) {
			t.Errorf("seat %d has a swap combo of %d, want %d", seat, c.bestSwapCombo, round.SwapCombo(seat).Best)
		}
	}
}
