// Package netplay is the online protocol: who is let in, the lobby, and rounds in which one's own board never
// waits for the line. It has no socket and no clock, and is polled once a tick.
package netplay

// The most that a link carries at a time, in bytes.
const (
	MaxMessage = 32 << 10
	MaxPacket  = headerSize + 2*maxUnheard
)

// Link is a line to one other program. No method waits.
type Link interface {
	// Send delivers a message once and in order.
	Send(message []byte)
	// Receive returns the next message, or nil.
	Receive() []byte
	// Post sends a copy of a packet, which may be lost, repeated or overtaken.
	Post(packet []byte)
	// Collect returns the next packet, or nil.
	Collect() []byte
	// Ping is the round trip in milliseconds.
	Ping() int32
	// Err says why no more will come, once every message has been received.
	Err() error
	// Close ends the line after what has been sent.
	Close()
}

// Network opens lines. Until one of its methods is called it has no socket.
type Network interface {
	// Host waits for guests, and gives its name to those who search the home network.
	Host(name string) (Door, error)
	Search() (Search, error)
	Dial(address string) (Call, error)
	// Use calls whoever made an invite code.
	Use(invite string, servers Servers) (Call, error)
}

// Door is where a host's guests arrive.
type Door interface {
	// Arrival returns a new line, or nil, and whether the invite's secret came over it.
	Arrival() (link Link, invited bool)
	// Addresses are what a guest can type.
	Addresses() []string
	// Invite starts to make the invite code, unless it has been started.
	Invite(Servers)
	// Code is "" until the invite is ready. With a problem it is still good, but reaches less far.
	Code() (code string, problem error)
	// Reply takes the guest's reply code, and opens a way for them.
	Reply(code string) error
	// Shut turns away whoever comes from now on.
	Shut()
	// Close ends its lines too.
	Close()
}

// Search looks for hosts on the home network.
type Search interface {
	Found() []Found
	Close()
}

// Found is a host that waits.
type Found struct{ Name, Address string }

// Call is a line that can be used while it is still being dialled.
type Call interface {
	Link
	Answered() bool
	// Reply is a code for the host, once an invite has gone unanswered for a while, and until then "".
	Reply() string
}
