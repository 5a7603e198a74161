package netplay

import (
	"rensa/logic"
	"rensa/logic/match"
)

// A lateEvent is an event that is shown some ticks after it happened, because it waited for the rival's buttons.
// In Swap all boards change places by the own clock, so its board may have changed places in the meantime.
type lateEvent struct {
	logic.Event
	front match.Game // the game that was in front for the event's seat, if the event is of a board
}

func newLateEvent(e logic.Event, known *match.Round) lateEvent {
	late := lateEvent{Event: e}
	if late.isOfABoard() {
		late.front = known.FrontGame(int(e.Seat) - 1)
	}
	return late
}

// isOfABoard reports whether the event belongs to one board, and not to a whole seat or to the round.
func (e lateEvent) isOfABoard() bool {
	return e.Seat > 0 && e.Kind != logic.EventReceive && e.Kind != logic.EventRoundEnd
}

// asShownIn returns the event with Back saying where its board stands in the round on show.
func (e lateEvent) asShownIn(shown *match.Round) logic.Event {
	if e.isOfABoard() && shown.FrontGame(int(e.Seat)-1) != e.front {
		e.Back = !e.Back
	}
	return e.Event
}
