package netplay

import (
	"errors"

	"rensa/logic"
	"rensa/logic/match"
)

// The seats of the two sides.
const (
	HostSeat = iota
	GuestSeat
)

// otherSeat returns the guest's seat for the host's, and the host's for the guest's.
func otherSeat(seat int) int {
	if seat == HostSeat {
		return GuestSeat
	}
	return HostSeat
}

const (
	// LostTicks is how long a connection may be silent before it is given up.
	LostTicks = 30 * logic.TicksPerSecond

	// heartbeatTicks is the time from one packet to the next outside a match.
	heartbeatTicks = 6

	// These are the most messages and packets that one tick reads, so that a flood cannot make a tick long.
	messagesPerTick = 8
	packetsPerTick  = 64
)

// Config is what one side brings to a session.
type Config struct {
	Release string // the program's version, which must be the same on both sides
	Card    Card
	// Runner makes this side's player for a round.
	Runner func(setup *match.Setup, shown *match.Round, seat int) match.Runner

	// Only the host uses the fields from here on.

	// Terms makes the set-up from the players' cards. If it leaves the stage open, the matches take the stages in turn.
	Terms func(cards [logic.MaxSeats]Card) match.Setup
	// Fixed tells the guest that Terms takes neither the games nor the handicaps from the cards.
	Fixed bool
	// Seed is the first round's seed. Each later round has the next number.
	Seed uint64
}

// Session is one side of the protocol on one connection. It lasts for any number of matches, with the lobby between
// them.
type Session struct {
	Seat   int   // the seat that is played on this computer
	Seated bool  // the host has let the guest in
	Err    error // why the session has ended, or nil
	lobby

	InMatch bool
	Setup   *match.Setup // the present or last match's set-up, or nil before the first
	Tally   match.Tally  // the rounds won in the present or last match
	Round   *Round       // the latest round of the present or last match, or nil

	config Config
	link   Link
	buffer []byte // reused for each outgoing packet

	gotHello     bool // the other side has said hello, and has the same release
	gotCard      bool
	roundsBegun  uint16
	roundCounted bool                  // the latest round is in the tally
	pauses       [logic.MaxSeats]uint8 // see packet.pauses

	age     int32 // in ticks
	silence int32 // ticks since the last packet came
	trouble int32 // rises while play waits for the rival; see stallTrouble
}

// Join starts a guest's session.
func Join(link Link, config Config) *Session {
	s := newSession(link, config, GuestSeat)
	s.greet()
	return s
}

func newSession(link Link, config Config, seat int) *Session {
	s := &Session{Seat: seat, config: config, link: link, buffer: make([]byte, 0, MaxPacket)}
	s.Cards[seat] = config.Card
	s.Fixed = config.Fixed
	s.nextStage = logic.Festival
	return s
}

// OtherSeat is the seat of the player at the other end of the link.
func (s *Session) OtherSeat() int { return otherSeat(s.Seat) }

// Tick plays a sixtieth of a second: it reads what has come, steps the round if one is on, and sends a packet.
// The deadline is for a CPU that plays this side, and the round's events go to out. Either may be nil.
func (s *Session) Tick(deadline logic.Deadline, out *logic.Events) {
	if s.Err != nil {
		return
	}
	s.age++

	if err := s.receive(); err != nil {
		s.playOutAndEnd(err, out)
		return
	}
	if !s.Seated {
		return
	}

	if s.Seat == HostSeat {
		s.hostTick()
	}
	if s.InMatch {
		s.play(deadline, out)
	}
	if s.Round != nil {
		agrees := s.Round.hashes.check(s.Round.Known)
		if !agrees {
			s.sayBye(byeDiverged, ErrDiverged)
			return
		}
	}
	s.sendPacket()
}

// receive reads the packets before the messages, so that pads which came together with a goodbye still count.
func (s *Session) receive() error {
	if err := s.receivePackets(); err != nil {
		return err
	}
	return s.receiveMessages()
}

func (s *Session) receivePackets() error {
	if s.Seated {
		s.silence++
	}
	for range packetsPerTick {
		data := s.link.ReceivePacket()
		if data == nil {
			break
		}
		if !s.gotHello {
			// The packets of another release may look different. Its hello message will end the session with a better
			// error.
			continue
		}
		if err := s.handlePacket(data); err != nil {
			return err
		}
	}

	if s.silence >= LostTicks {
		return ErrLost
	}
	return nil
}

func (s *Session) handlePacket(data []byte) error {
	p, ok := parsePacket(data)
	if !ok {
		return ErrGarbled
	}
	if s.Round != nil && p.round == s.roundsBegun {
		if !s.Round.plausible(&p) {
			return ErrGarbled
		}
		s.Round.readPacket(&p)
	}

	s.silence = 0
	if later(p.pauses, s.pauses[s.OtherSeat()]) {
		s.pauses[s.OtherSeat()] = p.pauses
	}
	return nil
}

// sendPacket sends a packet on every tick of a match, and after the match until the rival has confirmed how it ended.
// At other times it sends one only every heartbeatTicks, to show that this side is there.
func (s *Session) sendPacket() {
	unconfirmed := s.roundCounted && s.Round != nil && !s.Round.Agreed()
	heartbeatDue := s.age%heartbeatTicks == 0
	if !s.InMatch && !unconfirmed && !heartbeatDue {
		return
	}

	p := packet{round: s.roundsBegun, pauses: s.pauses[s.Seat]}
	if s.Round != nil {
		s.Round.fillPacket(&p)
	}
	s.link.SendPacket(p.appendTo(s.buffer))
}

func (s *Session) play(deadline logic.Deadline, out *logic.Events) {
	round := s.Round
	paused := s.Paused(HostSeat) || s.Paused(GuestSeat)
	round.Runner.Deadline = deadline
	round.step(paused, out)

	stalled := round.Waited > 0 && !paused && round.Shown.Clock() > 0
	s.noteTrouble(stalled)
	s.countRound()
}

// countRound adds the round to the tally once it is over, and ends the match if that decides it.
func (s *Session) countRound() {
	if !s.Round.Known.Over || s.roundCounted {
		return
	}
	s.roundCounted = true
	s.Tally.Add(s.Round.Known)
	if s.Decided() {
		s.InMatch = false
		s.nextStage = s.nextStage.Next()
	}
}

// Decided reports whether the last match has a winner.
func (s *Session) Decided() bool { return s.Setup != nil && s.Tally.Winner(s.Setup.FirstTo) != 0 }

// Pause starts or ends this side's pause. Both boards stand still while either side has paused.
func (s *Session) Pause(paused bool) {
	if paused != s.Paused(s.Seat) {
		s.pauses[s.Seat]++
	}
}

// Paused reports whether a seat has paused.
func (s *Session) Paused(seat int) bool { return s.pauses[seat]%2 == 1 }

// Leave says goodbye and ends the session. It does nothing if the session has ended.
func (s *Session) Leave() { s.sayBye(byeLeft, ErrLeft) }

func (s *Session) refuse() { s.sayBye(byeRefused, ErrRefused) }

func (s *Session) sayBye(reason string, err error) {
	s.send(message{Bye: reason})
	s.end(err)
}

// playOutAndEnd ends the session. It first plays every tick for which both pads have come, since those may decide the
// round.
func (s *Session) playOutAndEnd(err error, out *logic.Events) {
	if s.InMatch && !errors.Is(err, ErrDiverged) {
		s.Round.confirm(s.Round.confirmable(), out)
		s.countRound()
	}
	s.end(err)
}

// end closes the connection. Only the first error is kept.
func (s *Session) end(err error) {
	if s.Err != nil {
		return
	}
	s.Err = err
	s.InMatch = false
	s.link.Close()
}
