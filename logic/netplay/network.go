package netplay

import "rensa/logic/nat"

// These are the largest message and the largest packet that a connection carries, in bytes.
const (
	MaxMessage = 32 << 10
	MaxPacket  = headerSize + padSize*maxUnacked
)

// Link is a connection to one other program. No method waits.
type Link interface {
	// SendMessage delivers a message once and in order.
	SendMessage(message []byte)
	// ReceiveMessage returns the next message, or nil if none has come.
	ReceiveMessage() []byte
	// SendPacket sends a copy of a packet, which may be lost, repeated or overtaken.
	SendPacket(packet []byte)
	// ReceivePacket returns the next packet, or nil if none has come.
	ReceivePacket() []byte
	// Ping returns the time of a round trip in milliseconds.
	Ping() int32
	// Err returns why the link has ended. It is nil until then, and until every message has been received.
	Err() error
	// Close ends the link once the messages that were sent have been delivered.
	Close()
}

// Network opens connections to other programs. It has no socket until one of its methods is called.
type Network interface {
	// Host starts to wait for guests. Those who search the home network are told the name.
	Host(name string) (Listener, error)
	// Search starts to look for hosts on the home network.
	Search() (Search, error)
	// Dial calls the host at an address.
	Dial(address string) (Call, error)
	// DialInvite calls the host who made an invite code.
	DialInvite(invite string, servers nat.Servers) (Call, error)
}

// Listener is the host's end of the network, at which guests connect.
//
// A guest outside the home network needs an invite: a code that holds the host's addresses and a secret. If the
// host's router blocks the guest's call, the guest sends back a reply code, which holds the guest's addresses.
type Listener interface {
	// Accept returns a new link, or nil if there is none. It also reports whether the guest has the invite's secret.
	Accept() (link Link, invited bool)
	// Addresses returns what a guest can type in order to call this host.
	Addresses() []string
	// Invite starts to make the invite code. Only the first call does anything.
	Invite(nat.Servers)
	// Code returns the invite code, or "" until it is ready. A problem means that a server could not be used, so
	// that the code works from fewer places.
	Code() (code string, problem error)
	// Reply takes the guest's reply code, and opens the host's router for that guest.
	Reply(code string) error
	// StopAccepting refuses every later caller, and leaves the existing links open.
	StopAccepting()
	// Close stops listening, and ends every link that was accepted.
	Close()
}

// Search looks for hosts on the home network until it is closed.
type Search interface {
	// Found returns the hosts that have answered lately.
	Found() []Found
	Close()
}

// Found is a host that waits for a guest.
type Found struct{ Name, Address string }

// Call is the guest's link to a host. Messages can be sent while it is still being dialled.
type Call interface {
	Link
	// Answered reports whether the host's program has been reached.
	Answered() bool
	// Reply returns the reply code once an invite has gone unanswered for a while, and "" until then.
	Reply() string
}
