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
	deal   func() match.Runner // makes a new round with its players
	length int32               // ticks of play after which it starts over; 0 to play to the end
	Still  bool                // the shell does not step it, because its screen does
}

// NewDemo returns a demo whose rounds come from deal. Each lasts length ticks, or to its end if length is 0.
func NewDemo(sh *Shell, setup *match.Setup, length int32, deal func() match.Runner) *Demo {
	d := &Demo{Arena: view.Arena{Setup: setup, Mode: view.Demo{}, Moved: true}, deal: deal, length: length}
	sh.LabelArena(&d.Arena)
	d.restart()
	return d
}

// restart deals a new round and skips its countdown.
func (d *Demo) restart() {
	d.runner = d.deal()
	d.BeginRound(d.runner.Round)
	for d.Round.Clock() < 0 {
		d.Round.Step(match.Pads{}, nil)
	}
}

// Ended reports whether the end of the round has been shown for long enough.
func (d *Demo) Ended() bool { return d.SinceOver >= NextRoundTicks }

// Step plays one tick.
func (d *Demo) Step(out *logic.Events) {
	switch {
	case d.Ended(), d.length > 0 && d.Round.Clock() >= d.length:
		d.restart()
	case d.Round.Over:
		d.SinceOver++
	default:
		d.runner.Step(out)
	}
}
