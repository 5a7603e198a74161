package app

import (
	"rensa/logic"
	"rensa/logic/match"
)

// demo is a round that plays by itself, over and over, in silence.
type demo struct {
	Arena
	runner match.Runner
	deal   func() match.Runner // a new round with its players
	length int32               // ticks of control after which it starts over; 0 to play to the end
	still  bool                // its screen steps it, when a person plays
}

func newDemo(sh *shell, setup *match.Setup, length int32, deal func() match.Runner) *demo {
	d := &demo{Arena: Arena{Setup: setup, Demo: true, Moved: true}, deal: deal, length: length}
	d.label(sh)
	d.restart()
	return d
}

func (d *demo) restart() {
	d.runner = d.deal()
	for d.begin(d.runner.Round); d.Round.Clock() < 0; {
		d.Round.Step(match.Pads{}, nil)
	}
}

func (d *demo) step(out *logic.Events) {
	switch {
	case d.SinceOver >= nextRoundTicks, d.length > 0 && d.Round.Clock() >= d.length:
		d.restart()
	case d.Round.Over:
		d.SinceOver++
	default:
		d.runner.Step(out)
	}
}
