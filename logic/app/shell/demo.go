package shell

import (
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
)

// Demo is a round that plays by itself, over and over, in silence.
type Demo struct {
	view.Arena
	runner match.Runner
	deal   func() match.Runner // a new round with its players
	length int32               // ticks of control after which it starts over; 0 to play to the end
	Still  bool                // its screen steps it, when a person plays
}

// NewDemo returns a demo whose rounds come from deal, and start over after length ticks, or at their end with 0.
func NewDemo(sh *Shell, setup *match.Setup, length int32, deal func() match.Runner) *Demo {
	d := &Demo{Arena: view.Arena{Setup: setup, Mode: view.Demo{}, Moved: true}, deal: deal, length: length}
	sh.LabelArena(&d.Arena)
	d.restart()
	return d
}

func (d *Demo) restart() {
	d.runner = d.deal()
	for d.BeginRound(d.runner.Round); d.Round.Clock() < 0; {
		d.Round.Step(match.Pads{}, nil)
	}
}

// Step plays one tick.
func (d *Demo) Step(out *logic.Events) {
	switch {
	case d.SinceOver >= NextRoundTicks, d.length > 0 && d.Round.Clock() >= d.length:
		d.restart()
	case d.Round.Over:
		d.SinceOver++
	default:
		d.runner.Step(out)
	}
}
