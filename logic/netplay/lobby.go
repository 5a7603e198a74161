package netplay

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// lobby is what the two sides settle before a round.
//
// Each side sends its card. The host makes a set-up from both cards and sends it as an offer. Each side then says
// that it is ready, and names the round and the revision of the offer that it is ready for. Once both are ready for
// the same, the host sends a begin with the round's seed. The later rounds of a match begin in the same way.
type lobby struct {
	Cards [logic.MaxSeats]Card
	// Offer is the host's set-up for the next match. Unless Playable is true, it is the last playable one, or empty.
	Offer    match.Setup
	Playable bool
	// Fixed means that the host has chosen the games and the handicaps, so those on the cards are not used.
	Fixed bool
	// Revision goes up whenever the offer changes in a way that affects play.
	Revision int32
	// Changes goes up whenever anything changes that a screen would show of the lobby.
	Changes int32

	ready    [logic.MaxSeats]ready // what each seat last said that it is ready for
	wasReady bool                  // this side has been ready at some time since the last round began

	// Only the host uses composed and nextStage.
	composed  match.Setup // the offer as it was before it was encoded
	nextStage logic.Stage // the next match's stage, if the host's set-up leaves that open
}

// SetCard changes this side's card.
func (s *Session) SetCard(card Card) {
	if card == s.Cards[s.Seat] {
		return
	}
	s.Cards[s.Seat] = card
	s.send(message{Card: &card})
}

// readyForNext is the message by which a side says that it is ready for the next round of the host's present set-up.
func (s *Session) readyForNext() ready {
	return ready{Round: s.roundsBegun + 1, Revision: s.Revision}
}

// Ready reports whether a seat is ready for the next round. A change of the host's set-up that affects play undoes
// that.
func (s *Session) Ready(seat int) bool { return s.Playable && s.ready[seat] == s.readyForNext() }

// SetReady says whether this side is ready for the next round, which begins once both are.
// It does nothing during a round.
func (s *Session) SetReady(isReady bool) {
	inRound := s.InMatch && !s.roundCounted
	if isReady == s.Ready(s.Seat) || !s.Playable || inRound {
		return
	}

	s.ready[s.Seat] = ready{}
	if isReady {
		s.ready[s.Seat] = s.readyForNext()
		s.wasReady = true
	}
	s.Changes++
	s.send(message{Ready: &s.ready[s.Seat]})
}

// Abandon ends the match for both sides, without a winner.
func (s *Session) Abandon() {
	s.send(message{Abandon: true})
	s.returnToLobby()
}

func (s *Session) returnToLobby() {
	s.InMatch = false
	s.ready = [logic.MaxSeats]ready{}
	if s.Seat == HostSeat {
		// A ready message that is still on its way was meant for the old match. A new revision of the offer makes it
		// void.
		s.sendOffer(s.Revision + 1)
	}
}

// handleLobbyMessage acts on a message, and reports whether the other side was allowed to send it now.
func (s *Session) handleLobbyMessage(m *message) bool {
	s.Changes++
	fromHost := s.Seat == GuestSeat
	switch {
	case m.Ready != nil:
		s.ready[s.OtherSeat()] = *m.Ready
	case m.Abandon:
		s.returnToLobby()
	case m.Offer != nil && fromHost:
		return s.takeOffer(m.Offer)
	case m.Begin != nil && fromHost && s.wasReady && s.Playable:
		// It is enough that this side has been ready: its message that takes that back may have crossed the host's
		// begin message.
		s.beginRound(*m.Begin)
	default:
		return false
	}
	return true
}

// takeOffer stores the set-up that the host offers for the next match. It returns false if that cannot be played
// online.
func (s *Session) takeOffer(o *offer) bool {
	s.Revision = o.Revision
	s.Fixed = o.Fixed
	s.Playable = false
	if o.Setup == nil {
		return true
	}

	setup, ok := readSetup(o.Setup)
	if !ok {
		return false
	}
	s.Offer = setup
	s.Playable = true
	return true
}

// hostTick keeps the set-up that the host offers up to date between matches, and begins a round when both sides are
// ready.
func (s *Session) hostTick() {
	if !s.InMatch {
		s.updateOffer()
	}
	if !s.Ready(HostSeat) || !s.Ready(GuestSeat) {
		return
	}

	b := begin{Seed: s.config.Seed, First: !s.InMatch}
	s.config.Seed++
	s.send(message{Begin: &b})
	s.beginRound(b)
}

// updateOffer sends the guest a new set-up if the host's choices or one of the players' cards has changed it.
func (s *Session) updateOffer() {
	setup := s.config.Terms(s.Cards)
	setup.Lag = Lag
	if setup.Stage == logic.AnyStage {
		setup.Stage = s.nextStage
	}
	if setup == s.composed {
		return
	}

	// A change of names or looks alone keeps the revision, so that nobody has to say again that they are ready.
	revision := s.Revision
	if setup.Bare() != s.composed.Bare() {
		revision++
	}
	s.composed = setup
	s.sendOffer(revision)
}

// sendOffer sends the host's set-up. The host reads it back just as the guest will, so that both play the very same.
// A set-up that cannot be written or read back is left out, which tells the guest that there is nothing to play.
func (s *Session) sendOffer(revision int32) {
	o := offer{Revision: revision, Fixed: s.Fixed}
	o.Setup, _ = replay.EncodeSetup(&s.composed)
	if !s.takeOffer(&o) {
		o.Setup = nil
	}
	s.Changes++
	s.send(message{Offer: &o})
}

func (s *Session) beginRound(b begin) {
	s.roundsBegun++
	s.wasReady = false
	if b.First {
		s.Setup = new(s.Offer)
		s.Tally = match.Tally{}
		s.InMatch = true
	}
	if !s.InMatch {
		// The host began a later round of a match that this side had already abandoned.
		s.Round = nil
		return
	}

	s.Round = newRound(s.Setup, b.Seed, s.Seat)
	s.Round.Runner = s.config.Runner(s.Setup, s.Round.Shown, s.Seat)
	s.roundCounted = false
}
