package match

import "rensa/logic"

// Pads is one tick's buttons, by seat.
type Pads [logic.MaxSeats]logic.Pad

// Runner plays a round. It is the only place that asks players for buttons.
type Runner struct {
	Round    *Round
	Players  [logic.MaxSeats]logic.Player
	Deadline logic.Deadline // cuts the CPUs' thought short; nil unless a person waits
	Thinkers logic.SeatSet  // the seats of the CPUs, which share the time before the deadline
	Hurry    bool           // see logic.View

	watched [logic.MaxSeats]int // the rival whom each seat watches, as a number of seats after its own
}

// Step plays one tick, and returns the buttons for whoever records them.
func (r *Runner) Step(out *logic.Events) (pads Pads) {
	seats := r.Round.Boards()
	first := r.firstToAsk()
	for i := range seats {
		seat := (first + i) % seats
		pads[seat] = r.Ask(seat)
	}
	r.Round.Step(pads, out)
	return pads
}

// firstToAsk returns the seat to ask first in the coming tick. Whoever thinks first may use up the time before the
// deadline, so the CPUs that are still in the round take turns at it.
func (r *Runner) firstToAsk() int {
	thinkers := r.Thinkers & r.Round.exchange.alive
	if thinkers == 0 {
		return 0
	}

	first, _ := thinkers.First()
	for range int(r.Round.Tick) % thinkers.Count() {
		thinkers = thinkers.Without(first)
		first, _ = thinkers.First()
	}
	return first
}

// Ask returns one seat's buttons for the coming tick.
func (r *Runner) Ask(seat int) logic.Pad {
	view := r.Round.viewWatching(seat, r.watch(seat))
	view.Deadline = r.Deadline
	view.Hurry = r.Hurry
	return r.Players[seat].Buttons(view).Only(logic.GameButtons)
}

// watch returns the rival whom a seat watches in the coming tick, and remembers it.
func (r *Runner) watch(seat int) int {
	seats := r.Round.Boards()
	before := (seat + r.watched[seat]) % seats
	rival := r.Round.rivalToWatch(seat, before)
	r.watched[seat] = (rival - seat + seats) % seats
	return rival
}
