package match

import "rensa/logic"

// Pads is one tick's buttons, by seat.
type Pads [logic.MaxSeats]logic.Pad

// Runner plays a round. It is the only place that asks players for buttons.
type Runner struct {
	Round    *Round
	Players  [logic.MaxSeats]logic.Player
	Deadline logic.Deadline // cuts the CPUs' thought short; nil unless a person waits
}

// Step plays one tick, and returns the buttons for whoever records them.
func (r *Runner) Step(out *logic.Events) (pads Pads) {
	for seat := range r.Round.Boards() {
		pads[seat] = r.Ask(seat)
	}
	r.Round.Step(pads, out)
	return pads
}

// Ask returns one seat's buttons for the coming tick.
func (r *Runner) Ask(seat int) logic.Pad {
	view := r.Round.View(seat)
	view.Deadline = r.Deadline
	return r.Players[seat].Buttons(view).Only(logic.GameButtons)
}
