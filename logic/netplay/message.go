package netplay

import (
	"encoding/json"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// protocol is the version number of the messages and packets. Whatever else changes, every release must be able to read
// the first message, the hello, so that it can tell its player why the two cannot play.
const protocol = 1

// maxReleaseLength is how many characters are kept of the name of a release or of a rule set from the other side.
const maxReleaseLength = 40

// message is sent as one line of JSON, with one of its fields set.
type message struct {
	Hello   *hello `json:"hello,omitempty"`
	Card    *Card  `json:"card,omitempty"`
	Offer   *offer `json:"offer,omitempty"`
	Ready   *ready `json:"ready,omitempty"`
	Begin   *begin `json:"begin,omitempty"`
	Abandon bool   `json:"abandon,omitempty"` // ends the match
	Bye     string `json:"bye,omitempty"`     // ends the session, and gives the reason
}

// hello is each side's first message. The guest sends it at once, and the host once it has let the guest in.
type hello struct {
	Protocol int    `json:"protocol"`
	Release  string `json:"release"`
}

// offer is the host's set-up for the next match.
type offer struct {
	Revision int32           `json:"revision"`        // goes up when more than looks and names has changed
	Setup    json.RawMessage `json:"setup,omitempty"` // left out while the two cards do not go together
	Fixed    bool            `json:"fixed,omitempty"`
}

// ready says which round a side is ready for, and with which revision of the host's set-up. The zero value says that it
// is not ready.
type ready struct {
	Round    uint16 `json:"round"`
	Revision int32  `json:"revision"`
}

// begin is the host's word that a round starts.
type begin struct {
	Seed  uint64 `json:"seed"`
	First bool   `json:"first,omitempty"` // the round is the first of a match
}

// These are the reasons that a message can give in its Bye field for ending the session.
const (
	byeLeft     = "left"
	byeRefused  = "refused"
	byeDiverged = "diverged"
)

// The errors with which a session ends.
var (
	ErrLeft     = logic.Errorf("online.left", "the other player has left")
	ErrLost     = logic.Errorf("online.lost", "the line was lost: check both connections and join again")
	ErrRefused  = logic.Errorf("online.refused", "the host said no: ask them, and try again")
	ErrDiverged = logic.Errorf("online.diverged",
		"the two games no longer agree, which is a fault in Rensa: join again, and please report it with both players' replays")
	ErrGarbled = logic.Errorf("online.garbled",
		"the other program does not speak as Rensa does: both players need the same, unchanged release")
)

// releaseError ends a session between two different releases.
type releaseError struct{ error }

func (e releaseError) Unwrap() error { return e.error }

// readSetup decodes the set-up of an offer, and reports whether it may be played online, as only a duel may.
func readSetup(line []byte) (setup match.Setup, ok bool) {
	setup, err := replay.DecodeSetup(line)
	if err != nil || !setup.IsDuel() || setup.Lag != Lag {
		return match.Setup{}, false
	}
	for i := range setup.Playing() {
		seat := &setup.Seats[i]
		if seat.Who == match.Bot {
			return match.Setup{}, false
		}
		seat.Name = Tidy(seat.Name)
		seat.Rules.Name = tidy(seat.Rules.Name, maxReleaseLength)
	}
	return setup, true
}

// greet sends this side's first two messages.
func (s *Session) greet() {
	s.sendHello()
	s.send(message{Card: &s.Cards[s.Seat]})
}

func (s *Session) sendHello() {
	s.send(message{Hello: &hello{Protocol: protocol, Release: s.config.Release}})
}

func (s *Session) send(m message) {
	data, err := json.Marshal(m)
	if err != nil {
		s.end(err)
		return
	}
	if s.Err == nil {
		s.link.SendMessage(data)
	}
}

// receiveMessages acts on the messages that have come. An error means that the session is over.
func (s *Session) receiveMessages() error {
	for range messagesPerTick {
		data := s.link.ReceiveMessage()
		if data == nil {
			return s.link.Err()
		}
		if len(data) > MaxMessage {
			return ErrGarbled
		}

		var m message
		if err := json.Unmarshal(data, &m); err != nil {
			return ErrGarbled
		}
		if err := s.handleMessage(&m); err != nil {
			return err
		}
	}
	return nil
}

// handleMessage holds the other side to the order of the protocol's messages: Hello, then Card, and those of the lobby
// only once the guest has been let in. Bye may come at any time.
func (s *Session) handleMessage(m *message) error {
	switch {
	case m.Bye != "":
		return byeError(m.Bye)
	case m.Hello != nil && !s.gotHello:
		return s.handleHello(m.Hello)
	case m.Card != nil && s.gotHello && m.Card.Kit.Check() == nil:
		s.handleCard(*m.Card)
		return nil
	case !s.Seated:
		return ErrGarbled
	}

	allowed := s.handleLobbyMessage(m)
	if !allowed {
		return ErrGarbled
	}
	return nil
}

func byeError(reason string) error {
	switch reason {
	case byeRefused:
		return ErrRefused
	case byeDiverged:
		return ErrDiverged
	default:
		return ErrLeft
	}
}

func (s *Session) handleHello(h *hello) error {
	if h.Protocol == protocol && h.Release == s.config.Release {
		s.gotHello = true
		return nil
	}

	if s.Seat == HostSeat {
		// The guest needs the host's hello message in order to name both releases in its own error.
		s.sendHello()
	}
	return releaseError{logic.Errorf("online.release",
		"the other player has Rensa %s and this is %s: both need the same release, so get the newer one",
		tidy(h.Release, maxReleaseLength), s.config.Release)}
}

func (s *Session) handleCard(card Card) {
	card.Name = Tidy(card.Name)
	s.Cards[s.OtherSeat()] = card
	s.gotCard = true
	s.Changes++

	// A host sends its card only to a guest whom it has let in.
	if s.Seat == GuestSeat {
		s.Seated = true
	}
}
