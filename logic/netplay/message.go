package netplay

import (
	"encoding/json"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// protocol numbers the meaning of messages and packets. The hello must stay readable to every release.
const protocol = 1

const maxRelease = 40 // characters of its name

// message is one of these.
type message struct {
	Hello   *hello `json:"hello,omitempty"`
	Card    *Card  `json:"card,omitempty"`
	Offer   *offer `json:"offer,omitempty"` // from the host
	Ready   *ready `json:"ready,omitempty"`
	Begin   *begin `json:"begin,omitempty"` // from the host
	Abandon bool   `json:"abandon,omitempty"`
	Bye     string `json:"bye,omitempty"`
}

type hello struct {
	Protocol int    `json:"protocol"`
	Release  string `json:"release"`
}

type offer struct {
	Revision int32           `json:"revision"`        // goes up when more than looks and names has changed
	Setup    json.RawMessage `json:"setup,omitempty"` // none while the cards do not go together
	Fixed    bool            `json:"fixed,omitempty"`
}

// ready says for what a side is ready, or with the zero value that it is not.
type ready struct {
	Round    uint16 `json:"round"`
	Revision int32  `json:"revision"`
}

type begin struct {
	Seed  uint64 `json:"seed"`
	First bool   `json:"first,omitempty"` // of a match
}

// The reasons for a bye.
const (
	byeLeft     = "left"
	byeRefused  = "refused"
	byeDiverged = "diverged"
)

// Why a session ends.
var (
	ErrLeft     = logic.Errorf("online.left", "the other player has left")
	ErrLost     = logic.Errorf("online.lost", "the line was lost: check both connections and join again")
	ErrRefused  = logic.Errorf("online.refused", "the host said no: ask them, and try again")
	ErrDiverged = logic.Errorf("online.diverged", "the two games no longer agree, which is a fault in Rensa: join again, and please report it with both players' replays")
	ErrGarbled  = logic.Errorf("online.garbled", "the other program does not speak as Rensa does: both players need the same, unchanged release")
)

// readSetup takes only what is fair to play online.
func readSetup(line []byte) (setup match.Setup, ok bool) {
	setup, err := replay.DecodeSetup(line)
	for i := range setup.Playing() {
		seat := &setup.Seats[i]
		seat.Name, seat.Rules.Name = Tidy(seat.Name), tidy(seat.Rules.Name, maxRelease)
	}
	return setup, err == nil && setup.Mode == match.Versus && setup.Lag == Lag && setup.Seats[0].Who != match.Bot && setup.Seats[1].Who != match.Bot
}

func (s *Session) receive() error {
	for range messagesPerTick {
		data := s.link.Receive()
		if data == nil {
			return s.link.Err()
		}
		var m message
		if len(data) > MaxMessage || json.Unmarshal(data, &m) != nil {
			return ErrGarbled
		} else if err := s.take(&m); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) take(m *message) error {
	switch {
	case m.Bye == byeRefused:
		return ErrRefused
	case m.Bye == byeDiverged:
		return ErrDiverged
	case m.Bye != "":
		return ErrLeft
	case m.Hello != nil && !s.greeted:
		return s.takeHello(m.Hello)
	case m.Card != nil && s.greeted && m.Card.Kit.Check() == nil:
		m.Card.Name = Tidy(m.Card.Name)
		s.Cards[s.OtherSeat()] = *m.Card
		s.known = true
		s.Seated = s.Seated || s.Seat == GuestSeat
		s.Changes++
	case !s.Seated || !s.negotiate(m):
		return ErrGarbled
	}
	return nil
}

func (s *Session) takeHello(h *hello) error {
	s.greeted = h.Protocol == protocol && h.Release == s.config.Release
	if s.greeted {
		return nil
	} else if s.Seat == HostSeat {
		s.send(message{Hello: &hello{protocol, s.config.Release}})
	}
	return releaseError{logic.Errorf("online.release", "the other player has Rensa %s and this is %s: both need the same release, so get the newer one", tidy(h.Release, maxRelease), s.config.Release)}
}
