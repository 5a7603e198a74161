package replay

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// Shadow is a rival that plays its recorded round again whatever it is sent, and so attacks as it did and when it did.
// Garbage can cancel its attacks, but passes through its board.
type Shadow struct {
	past   *Playback
	round  *match.Round
	seat   int
	events logic.Events // of the past
}

// NewShadow takes a seat of a round that has so far gone as recorded.
func NewShadow(rec *Recording, round *match.Round, seat int) *Shadow {
	return &Shadow{past: &Playback{Round: round.Clone(), Recording: rec}, round: round, seat: seat, events: logic.Events{List: make([]logic.Event, 0, 256)}}
}

// Buttons implements logic.Player.
func (s *Shadow) Buttons(logic.View) logic.Pad { return s.past.Recording.Pad(s.seat, s.round.Tick) }

// Step plays a tick of a runner in which the shadow has its seat. Whoever outlasts all its attacks wins.
func (s *Shadow) Step(runner *match.Runner, out *logic.Events) {
	r := s.round
	past := s.past.Round
	r.Follow(s.seat, past)
	s.events.Reset()
	if !s.past.Ended() {
		s.past.Recording.step(past, &s.events)
	}
	runner.Step(out)
	if slices.Contains(s.events.List, logic.Event{Kind: logic.EventSpawn, Seat: uint8(s.seat + 1)}) {
		tray := r.Tray(s.seat)
		tray.Due = min(tray.Due, past.Tray(s.seat).Due)
		r.SetTray(s.seat, tray)
	}
	spawned := slices.Contains(out.List, logic.Event{Kind: logic.EventSpawn, Seat: uint8(2 - s.seat)})
	if s.past.Ended() && !r.Over && spawned && !r.Status[s.seat].Chaining && r.Tray(1-s.seat).Total() == 0 {
		r.Concede(s.seat, out)
	}
}
