package netplay

import (
	"errors"
	"slices"

	"rensa/logic"
)

const (
	maxCallers = 4
	helloTicks = 15 * logic.TicksPerSecond // that a caller has to say who they are
)

// Reception takes a host's callers until one is seated: by the invite's secret, or else by the host's yes.
type Reception struct {
	Seated *Session // once somebody is

	door    Door
	config  Config
	callers []caller
}

type caller struct {
	*Session
	invited bool
}

// Receive starts to take the callers at a door.
func Receive(door Door, c Config) *Reception { return &Reception{door: door, config: c} }

// Tick hears the callers out. Its error tells of one who has another release, and ends nothing.
func (r *Reception) Tick() (turnedAway error) {
	if link, invited := r.door.Arrival(); link != nil {
		c := caller{newSession(link, r.config, HostSeat), invited}
		r.callers = append(r.callers, c)
		if r.Seated != nil || len(r.callers) > maxCallers && !invited {
			c.refuse()
		}
	}
	for _, c := range r.callers {
		c.Tick(nil, nil)
		switch {
		case c.Err != nil:
			if errors.As(c.Err, new(releaseError)) {
				turnedAway = c.Err
			}
		case c.known && c.invited && r.Seated == nil:
			r.seat(c.Session)
		case !c.known && c.age > helloTicks:
			c.Leave()
		}
	}
	r.callers = slices.DeleteFunc(r.callers, func(c caller) bool { return c.Err != nil || c.Seated })
	return turnedAway
}

// Knocking returns whoever has waited longest for the host's answer, or nil.
func (r *Reception) Knocking() *Session {
	for _, c := range r.callers {
		if c.known && c.Err == nil && !c.Seated {
			return c.Session
		}
	}
	return nil
}

// Answer lets one who knocks in, or turns them away.
func (r *Reception) Answer(s *Session, yes bool) {
	if !yes {
		s.refuse()
	} else if s.Err == nil {
		r.seat(s)
	}
}

func (r *Reception) seat(s *Session) {
	r.door.Shut()
	r.Seated, s.Seated = s, true
	s.greet()
	for _, c := range r.callers {
		if c.Session != s {
			c.refuse()
		}
	}
}

// Close ends every session, and the door.
func (r *Reception) Close() {
	for _, c := range r.callers {
		c.Leave()
	}
	if r.Seated != nil {
		r.Seated.Leave()
	}
	r.door.Close()
}

func (s *Session) refuse() { s.part(byeRefused, ErrRefused) }

// releaseError is a meeting of two releases.
type releaseError struct{ error }

func (e releaseError) Unwrap() error { return e.error }
