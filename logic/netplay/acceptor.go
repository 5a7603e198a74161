package netplay

import (
	"errors"
	"slices"

	"rensa/logic"
)

const (
	// maxCallers is how many would-be guests without an invite code may wait for the host's answer at a time.
	maxCallers = 4
	// helloTicks is how long a would-be guest has to send their first two messages: the hello and their card.
	helloTicks = 15 * logic.TicksPerSecond
)

// Acceptor decides which of a host's callers, the programs that have connected to it, becomes the guest. A caller with
// the secret from the host's invite code is let in at once, and any other needs the host's yes.
type Acceptor struct {
	Seated *Session // the session with the guest, or nil until one is let in

	listener Listener
	config   Config
	callers  []caller // the longest waiting first
}

type caller struct {
	*Session
	invited bool // the caller has the invite's secret
}

// NewAcceptor starts to take the would-be guests who connect to a listener.
func NewAcceptor(listener Listener, config Config) *Acceptor {
	return &Acceptor{listener: listener, config: config}
}

// Tick takes a new caller, and reads what the waiting ones have sent. It returns an error if a caller was turned
// away for having another release. The host can go on waiting after that.
func (a *Acceptor) Tick() (turnedAway error) {
	a.takeNewCaller()

	for _, c := range a.callers {
		c.Tick(nil, nil)
		switch {
		case c.Err != nil:
			if errors.As(c.Err, new(releaseError)) {
				turnedAway = c.Err
			}
		case c.gotCard && c.invited && a.Seated == nil:
			a.seat(c.Session)
		case !c.gotCard && c.age > helloTicks:
			c.Leave()
		}
	}

	a.callers = slices.DeleteFunc(a.callers, func(c caller) bool { return c.Err != nil || c.Seated })
	return turnedAway
}

func (a *Acceptor) takeNewCaller() {
	link, invited := a.listener.Accept()
	if link == nil {
		return
	}
	c := caller{newSession(link, a.config, HostSeat), invited}
	a.callers = append(a.callers, c)

	tooMany := len(a.callers) > maxCallers && !invited
	if a.Seated != nil || tooMany {
		c.refuse()
	}
}

// Pending returns the caller who has waited longest for the host's answer, or nil if nobody waits.
func (a *Acceptor) Pending() *Session {
	for _, c := range a.callers {
		if c.gotCard && c.Err == nil && !c.Seated {
			return c.Session
		}
	}
	return nil
}

// Answer lets a pending caller in, or turns them away.
func (a *Acceptor) Answer(pending *Session, yes bool) {
	switch {
	case !yes:
		pending.refuse()
	case pending.Err == nil:
		a.seat(pending)
	}
}

// seat makes a caller the guest, and refuses all others.
func (a *Acceptor) seat(guest *Session) {
	a.listener.StopAccepting()
	a.Seated = guest
	guest.Seated = true
	guest.greet()

	for _, c := range a.callers {
		if c.Session != guest {
			c.refuse()
		}
	}
}

// Close ends every session, and closes the listener.
func (a *Acceptor) Close() {
	for _, c := range a.callers {
		c.Leave()
	}
	if a.Seated != nil {
		a.Seated.Leave()
	}
	a.listener.Close()
}
