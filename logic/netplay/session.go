package netplay

import (
	"encoding/json"
	"errors"

	"rensa/logic"
	"rensa/logic/match"
)

// The seats.
const (
	HostSeat = iota
	GuestSeat
)

// otherSeat is the seat at the other end of a link, which joins the host and one guest.
func otherSeat(seat int) int {
	if seat == HostSeat {
		return GuestSeat
	}
	return HostSeat
}

const (
	// LostTicks is the silence after which a line is given up.
	LostTicks = 30 * logic.TicksPerSecond

	heartbeatTicks = 6 // between packets, outside a round
	// No flood can make a tick long.
	messagesPerTick, packetsPerTick = 8, 64
)

// Config is what one side brings to a session.
type Config struct {
	Release string // both must have the same
	Card    Card
	// Runner makes the own player for a round.
	Runner func(setup *match.Setup, shown *match.Round, seat int) match.Runner

	// The rest is for the host only.

	// Terms makes the set-up from the two cards. A stage that it leaves open changes from match to match.
	Terms func(cards [logic.MaxSeats]Card) match.Setup
	Fixed bool   // it takes neither game nor handicap from the cards
	Seed  uint64 // of the first round; each later one has the next
}

// Session is one side of an evening with one other player.
type Session struct {
	Seat   int
	Seated bool  // the host has let the guest in
	Err    error // why it has ended
	lobby

	InMatch bool
	Setup   *match.Setup // of the match that is on, or else the last; or nil
	Tally   match.Tally
	Duel    *Duel // its latest round

	Silence int32 // ticks since the last packet

	config  Config
	link    Link
	greeted bool // by a program of the same release
	known   bool // its card has come
	rounds  uint16
	counted bool // the latest round is in the tally
	pauses  [logic.MaxSeats]uint8
	trouble int32 // rises while play waits for the line
	age     int32
	buffer  []byte
}

// Join starts a guest's session.
func Join(link Link, c Config) *Session {
	s := newSession(link, c, GuestSeat)
	s.greet()
	return s
}

func newSession(link Link, c Config, seat int) *Session {
	s := &Session{Seat: seat, config: c, link: link, buffer: make([]byte, 0, MaxPacket)}
	s.Cards[seat] = c.Card
	s.Fixed = c.Fixed
	s.tour = logic.Festival
	return s
}

// OtherSeat is the seat of the player at the other end of the link.
func (s *Session) OtherSeat() int { return otherSeat(s.Seat) }

func (s *Session) greet() {
	s.send(message{Hello: &hello{protocol, s.config.Release}})
	s.send(message{Card: &s.Cards[s.Seat]})
}

func (s *Session) send(m message) {
	if data, err := json.Marshal(m); err != nil {
		s.end(err)
	} else if s.Err == nil {
		s.link.Send(data)
	}
}

// Tick plays a sixtieth of a second.
func (s *Session) Tick(deadline logic.Deadline, out *logic.Events) {
	if s.Err != nil {
		return
	}
	s.age++
	err := s.collect()
	if err == nil {
		err = s.receive()
	}
	if err != nil {
		s.finish(err, out)
		return
	}
	if !s.Seated {
		return
	}
	if s.Seat == HostSeat {
		s.preside()
	}
	if s.InMatch {
		s.play(deadline, out)
	}
	if s.Duel != nil && s.Duel.diverged() {
		s.part(byeDiverged, ErrDiverged)
		return
	}
	s.post()
}

func (s *Session) collect() error {
	if s.Seated {
		s.Silence++
	}
	for range packetsPerTick {
		data := s.link.Collect()
		if data == nil {
			break
		}
		p, ok := parsePacket(data)
		if !s.greeted {
			continue // another release may have other packets, and is told so by its hello
		} else if !ok || s.Duel != nil && p.round == s.rounds && !s.Duel.hear(&p) {
			return ErrGarbled
		}
		s.Silence = 0
		if later(p.pauses, s.pauses[s.OtherSeat()]) {
			s.pauses[s.OtherSeat()] = p.pauses
		}
	}
	if s.Silence >= LostTicks {
		return ErrLost
	}
	return nil
}

func (s *Session) play(deadline logic.Deadline, out *logic.Events) {
	d := s.Duel
	d.Runner.Deadline = deadline
	paused := s.Paused(HostSeat) || s.Paused(GuestSeat)
	d.step(paused, out)
	s.trouble = max(s.trouble-1, 0)
	if d.Waited > 0 && !paused && d.Shown.Clock() > 0 {
		s.trouble = min(s.trouble+logic.TicksPerSecond/2, 5*logic.TicksPerSecond)
	}
	s.count()
}

// count enters a round that has ended.
func (s *Session) count() {
	if !s.Duel.Known.Over || s.counted {
		return
	}
	s.counted = true
	s.Tally.Add(s.Duel.Known)
	if s.Decided() {
		s.InMatch, s.tour = false, s.tour.Next()
	}
}

// Decided reports whether the last match has a winner.
func (s *Session) Decided() bool { return s.Setup != nil && s.Tally.Winner(s.Setup.FirstTo) != 0 }

func (s *Session) post() {
	if owed := s.counted && s.Duel != nil && !s.Duel.Agreed(); !s.InMatch && !owed && s.age%heartbeatTicks != 0 {
		return
	}
	p := packet{round: s.rounds, pauses: s.pauses[s.Seat]}
	if s.Duel != nil {
		s.Duel.report(&p)
	}
	s.link.Post(p.appendTo(s.buffer))
}

// finish plays the ticks that were still in hand, as they may hold a verdict.
func (s *Session) finish(err error, out *logic.Events) {
	if s.InMatch && !errors.Is(err, ErrDiverged) {
		s.Duel.confirm(s.Duel.inHand(), out)
		s.count()
	}
	s.end(err)
}

func (s *Session) part(reason string, err error) {
	s.send(message{Bye: reason})
	s.end(err)
}

func (s *Session) end(err error) {
	if s.Err == nil {
		s.Err = err
		s.InMatch = false
		s.link.Close()
	}
}

// Leave ends the session, unless it has ended.
func (s *Session) Leave() { s.part(byeLeft, ErrLeft) }

// Pause stops both boards, or lets them go on as far as this side is concerned.
func (s *Session) Pause(paused bool) {
	if paused != s.Paused(s.Seat) {
		s.pauses[s.Seat]++
	}
}

// Paused reports whether a seat holds play up.
func (s *Session) Paused(seat int) bool { return s.pauses[seat]%2 == 1 }
