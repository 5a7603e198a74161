package replay

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// reservedEvents is room for the events of any tick, so that a step allocates nothing.
const reservedEvents = 256

// Shadows are the seats around one player that play their recorded round again whatever they are sent, and so attack
// as they did and when they did. New garbage can cancel their attacks, but never enters their boards.
type Shadows struct {
	round  *match.Round  // the round that is being played
	player int           // the one seat that is no shadow
	seats  logic.SeatSet // all the other seats

	past       *Playback // the recorded round, kept at the same tick
	pastEvents logic.Events

	unheard logic.Events // the events of a step whose caller wants none
}

// NewShadows takes every seat of a runner but the player's. The runner's round must so far have gone as recorded.
func NewShadows(rec *Recording, runner *match.Runner, player int) *Shadows {
	round := runner.Round
	s := &Shadows{
		round:      round,
		player:     player,
		seats:      logic.FirstSeats(round.Boards()).Without(player),
		past:       &Playback{Round: round.Clone(), Recording: rec},
		pastEvents: logic.Events{List: make([]logic.Event, 0, reservedEvents)},
		unheard:    logic.Events{List: make([]logic.Event, 0, reservedEvents)},
	}
	for seat := range s.seats.All() {
		runner.Players[seat] = Player{Recording: rec, Round: round, Seat: seat}
	}
	return s
}

// Step plays a tick of the runner in which the shadows have their seats. A player who survives all their attacks wins.
// The events may be nil.
func (s *Shadows) Step(runner *match.Runner, out *logic.Events) {
	if out == nil {
		s.unheard.Reset()
		out = &s.unheard
	}
	for seat := range s.seats.All() {
		s.round.Follow(seat, s.past.Round)
	}
	s.pastEvents.Reset()
	if !s.past.Ended() {
		s.past.Recording.step(s.past.Round, &s.pastEvents)
	}
	runner.Step(out)

	for seat := range s.seats.All() {
		if hasSpawn(&s.pastEvents, seat) {
			s.dropNewGarbage(seat)
		}
	}
	if s.outlasted(out) {
		for rival := range s.round.Rivals(s.player).All() {
			s.round.Concede(rival, out)
		}
	}
}

// dropNewGarbage forgets the due garbage that the recorded round did not have. The shadow's next
// piece has appeared, so that garbage would have fallen by now.
func (s *Shadows) dropNewGarbage(seat int) {
	tray := s.round.ExactTray(seat)
	tray.Due = min(tray.Due, s.past.Round.ExactTray(seat).Due)
	s.round.SetTray(seat, tray)
}

// outlasted reports whether the player's rivals have no attack left, and the player has just been given
// a new piece with no garbage waiting or held.
func (s *Shadows) outlasted(events *logic.Events) bool {
	if s.round.Over || !s.past.Ended() {
		return false
	}
	for rival := range s.round.Rivals(s.player).All() {
		if s.round.Status[rival].Chaining {
			return false
		}
	}
	return hasSpawn(events, s.player) && s.round.Tray(s.player) == logic.Tray{}
}

// hasSpawn reports whether a seat's next piece appears among the events.
func hasSpawn(events *logic.Events, seat int) bool {
	return slices.Contains(events.List, logic.Event{Kind: logic.EventSpawn, Seat: uint8(seat + 1)})
}
