package netplay

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// lobby is what the two sides settle before a round.
type lobby struct {
	Cards [logic.MaxSeats]Card
	// Offer is the host's set-up for the next match. It is the last good one, or empty, unless Playable.
	Offer    match.Setup
	Playable bool
	Fixed    bool  // it takes neither game nor handicap from the cards
	Revision int32 // of its terms
	Changes  int32 // counts all that a picture of the lobby would show

	composed match.Setup // as Terms gave it
	ready    [logic.MaxSeats]ready
	willing  bool // this side has been ready since the last round began
	tour     logic.Stage
}

// SetCard changes the own card.
func (s *Session) SetCard(card Card) {
	if card != s.Cards[s.Seat] {
		s.Cards[s.Seat] = card
		s.send(message{Card: &card})
	}
}

func (s *Session) next() ready { return ready{s.rounds + 1, s.Revision} }

// Ready reports whether a seat waits for the next round. A change of the terms undoes that.
func (s *Session) Ready(seat int) bool { return s.Playable && s.ready[seat] == s.next() }

// SetReady asks for the next round, which begins once both have. It does nothing during one.
func (s *Session) SetReady(is bool) {
	if is == s.Ready(s.Seat) || !s.Playable || s.InMatch && !s.counted {
		return
	}
	s.ready[s.Seat] = (ready{})
	if is {
		s.ready[s.Seat] = s.next()
		s.willing = true
	}
	s.Changes++
	s.send(message{Ready: &s.ready[s.Seat]})
}

// Abandon ends the match for both, without a winner.
func (s *Session) Abandon() {
	s.send(message{Abandon: true})
	s.abandon()
}

func (s *Session) abandon() {
	s.InMatch = false
	s.ready = [logic.MaxSeats]ready{}
	if s.Seat == HostSeat {
		s.offer(true) // a ready that is still on its way was meant for the old match
	}
}

// negotiate takes a message of the lobby, and reports whether it was in order.
func (s *Session) negotiate(m *message) bool {
	s.Changes++
	switch {
	case m.Ready != nil:
		s.ready[s.OtherSeat()] = *m.Ready
	case m.Abandon:
		s.abandon()
	case m.Offer != nil && s.Seat == GuestSeat:
		return s.takeOffer(m.Offer)
	case m.Begin != nil && s.Seat == GuestSeat && s.willing && s.Playable:
		s.begin(*m.Begin)
	default:
		return false
	}
	return true
}

func (s *Session) takeOffer(o *offer) bool {
	s.Revision = o.Revision
	s.Fixed = o.Fixed
	s.Playable = false
	if o.Setup == nil {
		return true
	}
	if setup, ok := readSetup(o.Setup); ok {
		s.Offer = setup
		s.Playable = true
	}
	return s.Playable
}

// preside keeps the offer up to date between matches, and begins a round when both are ready.
func (s *Session) preside() {
	if !s.InMatch {
		setup := s.config.Terms(s.Cards)
		setup.Lag = Lag
		if setup.Stage == logic.AnyStage {
			setup.Stage = s.tour
		}
		if was := s.composed; setup != was {
			s.composed = setup
			s.offer(setup.Bare() != was.Bare())
		}
	}
	if s.Ready(HostSeat) && s.Ready(GuestSeat) {
		b := begin{Seed: s.config.Seed, First: !s.InMatch}
		s.config.Seed++
		s.send(message{Begin: &b})
		s.begin(b)
	}
}

// offer sends the set-up. The host too plays it as it reads back, so that both have the very same.
func (s *Session) offer(revised bool) {
	o := offer{Revision: s.Revision, Fixed: s.Fixed}
	if revised {
		o.Revision++
	}
	o.Setup, _ = replay.EncodeSetup(&s.composed) // what cannot be written or read back is offered as unplayable
	if !s.takeOffer(&o) {
		o.Setup = nil
	}
	s.Changes++
	s.send(message{Offer: &o})
}

func (s *Session) begin(b begin) {
	s.rounds = s.rounds + 1
	s.willing = false
	if b.First {
		s.Setup = new(s.Offer)
		s.Tally = match.Tally{}
		s.InMatch = true
	} else if !s.InMatch { // it crossed an abandon on the way
		s.Duel = nil
		return
	}
	s.Duel = newDuel(s.Setup, b.Seed, s.Seat)
	s.counted = false
	s.Duel.Runner = s.config.Runner(s.Setup, s.Duel.Shown, s.Seat)
}
