package netplay

// These names serve the online screens until those use Flow.
type (
	Door      = Listener
	Duel      = Round
	Reception = Acceptor
)

// Receive is NewAcceptor.
func Receive(door Door, c Config) *Reception { return NewAcceptor(door, c) }

// Knocking is Pending.
func (a *Acceptor) Knocking() *Session { return a.Pending() }
