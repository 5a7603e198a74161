package netplay

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/nat"
	"rensa/logic/replay"
)

// Plan is what the user has asked for in going online. The zero value hosts, with a person playing.
type Plan struct {
	// A guest sets either Address or Invite. With neither, this side hosts.
	Address string  // the host's address
	Invite  *string // the host's invite code

	Servers  nat.Servers
	Who      match.Who         // who plays on this computer
	Archive  *replay.Replay    // gets every round, if it is set
	Announce func(code string) // is told this side's invite or reply code when that is ready, if it is set

	// Only a host uses the fields from here on.

	Terms      *match.Setup // a fixed set-up, in place of Config.Terms
	Seed       *uint64      // a fixed seed for the first round
	Accept     bool         // lets the first caller in without asking
	MakeInvite bool         // makes an invite at once
}

// Hosts reports whether the plan is a host's.
func (p *Plan) Hosts() bool { return p.Invite == nil && p.Address == "" }

// Phase is how far a Flow has come.
type Phase uint8

// The phases. A host begins with Listening, and a guest with Calling.
const (
	Listening Phase = iota // the host waits for a caller
	Asking                 // a caller waits for the host's answer
	Calling                // the guest waits to be let in
	Connected              // both sides are in the lobby or in a match
	Ended                  // Session.Err says why
)

// News is what has happened in one tick of a Flow, for a screen or a terminal to tell.
type News struct {
	TurnedAway  error // a caller had another release; the host goes on waiting
	NewCaller   bool  // Flow.Caller has changed to somebody who waits for an answer
	CodeReady   bool  // Flow.Code has been set
	Connected   bool  // the guest has been let in
	MatchBegan  bool  // RoundBegan is set too
	RoundBegan  bool
	RoundEnded  bool
	NotArchived bool // Plan.Archive could not take the round that has begun
}

// Flow takes one side through online play: it listens or calls, lets the guest in, offers the invite or the reply,
// and follows the lobby and the matches until the session ends.
//
// Its caller supplies the player's decisions. On each tick, it passes them to the Flow and to its Session, calls
// Tick, and shows the News.
type Flow struct {
	Plan
	// Session is nil for a host until a guest has been let in.
	Session *Session
	// Code is what the player may have to send to the other side: the host's invite, or the guest's reply.
	// It is "" until that is ready.
	Code string
	// CodeProblem says which server could not be used for an invite. The code works even so, but from fewer places.
	CodeProblem error

	listener Listener  // nil for a guest
	acceptor *Acceptor // nil for a guest
	pending  *Session  // the caller who waits for the host's answer, or nil
	call     Call      // nil for a host

	// These fields hold the state that News has reported so far, so that each change is reported once.
	connected bool
	setup     *match.Setup
	round     *Round
	roundOver bool

	matchRevision int32 // Session.Revision as it was when the latest match began
}

// Open starts to listen or to call, as the plan says. It sets the config's Seed, for which it calls newSeed once
// the network is open. The plan's Terms and Seed, if they are set, take precedence.
func Open(network Network, plan Plan, config Config, newSeed func() uint64) (*Flow, error) {
	f := &Flow{Plan: plan}
	if err := f.openNetwork(network, config.Card.Name); err != nil {
		return nil, err
	}

	config.Seed = newSeed()
	if plan.Seed != nil {
		config.Seed = *plan.Seed
	}
	if plan.Terms != nil {
		config.Terms = FixedTerms(*plan.Terms)
		config.Fixed = true
	}

	if !plan.Hosts() {
		f.Session = Join(f.call, config)
		return f, nil
	}
	f.acceptor = NewAcceptor(f.listener, config)
	if plan.MakeInvite {
		f.StartInvite()
	}
	return f, nil
}

func (f *Flow) openNetwork(network Network, name string) (err error) {
	switch {
	case f.Hosts():
		f.listener, err = network.Host(name)
	case f.Invite != nil:
		f.call, err = network.DialInvite(*f.Invite, f.Servers)
	default:
		f.call, err = network.Dial(f.Address)
	}
	return err
}

// Close says goodbye to the other side, and closes all that Open has opened.
func (f *Flow) Close() {
	if f.Hosts() {
		f.acceptor.Close()
	} else {
		f.Session.Leave()
	}
}

// Phase returns how far the flow has come.
func (f *Flow) Phase() Phase {
	switch {
	case f.Session == nil && f.pending != nil:
		return Asking
	case f.Session == nil:
		return Listening
	case f.Session.Err != nil:
		return Ended
	case f.Session.Seated:
		return Connected
	default:
		return Calling
	}
}

// Tick plays a sixtieth of a second. Its arguments are those of Session.Tick.
func (f *Flow) Tick(deadline logic.Deadline, out *logic.Events) News {
	var news News
	if f.Hosts() {
		f.takeCallers(&news)
	}
	if f.Session == nil || !f.Session.Seated {
		f.lookForCode(&news)
	}
	if f.Session != nil {
		f.Session.Tick(deadline, out)
		f.followSession(&news)
	}
	return news
}

// takeCallers goes on after a guest has been let in, so that a caller who was just too late is refused.
func (f *Flow) takeCallers(news *News) {
	news.TurnedAway = f.acceptor.Tick()

	before := f.pending
	f.pending = f.acceptor.Pending()
	if f.Accept {
		f.Answer(true)
	}
	news.NewCaller = f.pending != nil && f.pending != before

	f.Session = f.acceptor.Seated
}

func (f *Flow) lookForCode(news *News) {
	if f.Code != "" {
		return
	}
	if f.Hosts() {
		f.Code, f.CodeProblem = f.listener.Code()
	} else {
		f.Code = f.call.Reply()
	}

	news.CodeReady = f.Code != ""
	if news.CodeReady && f.Announce != nil {
		f.Announce(f.Code)
	}
}

// followSession notes what the session's tick has changed.
func (f *Flow) followSession(news *News) {
	s := f.Session
	news.Connected = s.Seated && !f.connected
	f.connected = s.Seated

	if s.Round != nil && s.Round != f.round {
		f.beginRound(news)
	}
	if f.round != nil && f.round.Known.Over && !f.roundOver {
		f.roundOver = true
		news.RoundEnded = true
	}
}

func (f *Flow) beginRound(news *News) {
	s := f.Session
	f.round = s.Round
	f.roundOver = false
	news.RoundBegan = true

	if s.Setup != f.setup {
		f.setup = s.Setup
		f.matchRevision = s.Revision
		news.MatchBegan = true
	}
	if f.Archive != nil {
		added := f.Archive.Add(s.Setup, f.round.Recording)
		news.NotArchived = !added
	}
}

// Addresses returns what a guest can type in order to call this host. It is for a host only.
func (f *Flow) Addresses() []string { return f.listener.Addresses() }

// StartInvite starts to make the invite, a code by which a guest outside the home network can call. Flow.Code holds it
// once it is ready. It is for a host only.
func (f *Flow) StartInvite() { f.listener.Invite(f.Servers) }

// UseReply takes the reply code that the guest has sent back for the invite. It is for a host only.
func (f *Flow) UseReply(code string) error { return f.listener.Reply(code) }

// Caller returns the card of whoever waits for the host's answer, and whether anybody does.
func (f *Flow) Caller() (card Card, waiting bool) {
	if f.pending == nil {
		return Card{}, false
	}
	return f.pending.Cards[GuestSeat], true
}

// Answer lets the waiting caller in, or turns them away. It does nothing if nobody waits.
func (f *Flow) Answer(yes bool) {
	if f.pending == nil {
		return
	}
	f.acceptor.Answer(f.pending, yes)
	f.pending = nil
}

// Answered reports whether a guest's call has reached the host's program. The host may have yet to let them in.
func (f *Flow) Answered() bool { return !f.Hosts() && f.call.Answered() }

// Abandoned reports whether the latest match was given up by either side, and the session goes on in the lobby.
func (f *Flow) Abandoned() bool {
	return f.round != nil && f.Session.Err == nil && !f.Session.InMatch && !f.Session.Decided()
}

// Settled reports whether the latest match has a winner, and the other side has come to the same result. From then on,
// this side can leave without costing the other its result.
func (f *Flow) Settled() bool { return f.round != nil && f.Session.Decided() && f.round.Agreed() }

// MayRematch reports whether another match can follow on the terms of the latest one.
// To ask for it, a side says that it is ready.
func (f *Flow) MayRematch() bool {
	return f.round != nil && f.Session.Err == nil && f.Session.Revision == f.matchRevision
}
