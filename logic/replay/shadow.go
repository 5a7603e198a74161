package replay

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// reservedEvents is room for the events of any tick, so that a step allocates nothing.
const reservedEvents = 256

// Shadow is a rival that plays its recorded round again whatever it is sent, and so attacks as
// it did and when it did. New garbage can cancel its attacks, but never enters its board.
type Shadow struct {
	round *match.Round // the round that is being played
	seat  int

	past       *Playback // the recorded round, kept at the same tick
	pastEvents logic.Events
}

// NewShadow takes a seat of a round that has so far gone as recorded.
func NewShadow(rec *Recording, round *match.Round, seat int) *Shadow {
	return &Shadow{
		round:      round,
		seat:       seat,
		past:       &Playback{Round: round.Clone(), Recording: rec},
		pastEvents: logic.Events{List: make([]logic.Event, 0, reservedEvents)},
	}
}

// Buttons implements logic.Player.
func (s *Shadow) Buttons(logic.View) logic.Pad { return s.past.Recording.Pad(s.seat, s.round.Tick) }

// Step plays a tick of a runner in which the shadow has its seat. A player who survives all the shadow's attacks wins.
func (s *Shadow) Step(runner *match.Runner, out *logic.Events) {
	s.round.Follow(s.seat, s.past.Round)
	s.pastEvents.Reset()
	if !s.past.Ended() {
		s.past.Recording.step(s.past.Round, &s.pastEvents)
	}
	runner.Step(out)

	if hasSpawn(&s.pastEvents, s.seat) {
		s.dropNewGarbage()
	}
	if s.outlasted(out) {
		s.round.Concede(s.seat, out)
	}
}

// dropNewGarbage forgets the due garbage that the recorded round did not have. The shadow's next
// piece has appeared, so that garbage would have fallen by now.
func (s *Shadow) dropNewGarbage() {
	tray := s.round.Tray(s.seat)
	tray.Due = min(tray.Due, s.past.Round.Tray(s.seat).Due)
	s.round.SetTray(s.seat, tray)
}

// outlasted reports whether the shadow has no attack left, and its rival has just been given
// a new piece with no garbage waiting.
func (s *Shadow) outlasted(events *logic.Events) bool {
	if s.round.Over || !s.past.Ended() || s.round.Status[s.seat].Chaining {
		return false
	}
	rival := s.round.Rival(s.seat)
	return hasSpawn(events, rival) && s.round.Tray(rival).Total() == 0
}

// hasSpawn reports whether a seat's next piece appears among the events.
func hasSpawn(events *logic.Events, seat int) bool {
	return slices.Contains(events.List, logic.Event{Kind: logic.EventSpawn, Seat: uint8(seat + 1)})
}
