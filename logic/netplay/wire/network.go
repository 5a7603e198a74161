package wire

import (
	"rensa/logic"
	"rensa/logic/nat"
	"rensa/logic/netplay"
)

// The imaginary network has one host at a time, with this address and these codes. A guest with the invite code gets
// through only once the host has been given the guest's reply code.
const (
	Address = "192.168.1.23"
	Invite  = "RENSA-INVITE-IMAGINARY"
	Reply   = "RENSA-REPLY-IMAGINARY"
)

var errNobody = logic.Errorf("online.no_answer",
	"nobody answers: check the address, that the host is waiting, and that both firewalls allow Rensa")

// listener implements netplay.Listener.
type listener struct {
	name     string
	code     string // "" until Invite is called
	refusing bool

	// These queues hold the host's ends of the links that have not been accepted yet.
	dialled []*End // from guests who typed the address
	blocked []*End // from guests with the invite, until the host has the reply
	invited []*End // from guests with the invite, once the host has the reply
}

// Host implements netplay.Network.
func (w *Wire) Host(name string) (netplay.Listener, error) {
	w.listener = &listener{name: name}
	w.Opened++
	return w.listener, nil
}

// Waiting reports whether a host takes guests.
func (w *Wire) Waiting() bool { return w.listener != nil && !w.listener.refusing }

// Dial implements netplay.Network.
func (w *Wire) Dial(address string) (netplay.Call, error) {
	w.Opened++
	if !w.Waiting() || address != Address {
		return nil, errNobody
	}
	near, far := w.Pair()
	w.listener.dialled = append(w.listener.dialled, far)
	return near, nil
}

// DialInvite implements netplay.Network.
func (w *Wire) DialInvite(invite string, _ nat.Servers) (netplay.Call, error) {
	w.Opened++
	if !w.Waiting() || invite != Invite {
		return nil, errNobody
	}
	near, far := w.Pair()
	w.listener.blocked = append(w.listener.blocked, far)
	return near, nil
}

func (l *listener) Accept() (link netplay.Link, invited bool) {
	switch {
	case len(l.invited) > 0:
		link = l.invited[0]
		l.invited = l.invited[1:]
		return link, true
	case len(l.dialled) > 0:
		link = l.dialled[0]
		l.dialled = l.dialled[1:]
		return link, false
	default:
		return nil, false
	}
}

func (l *listener) Addresses() []string   { return []string{Address} }
func (l *listener) Invite(nat.Servers)    { l.code = Invite }
func (l *listener) Code() (string, error) { return l.code, nil }
func (l *listener) StopAccepting()        { l.refusing = true }
func (l *listener) Close()                { l.refusing = true }

func (l *listener) Reply(code string) error {
	if code != Reply {
		return errNobody
	}
	l.invited = append(l.invited, l.blocked...)
	l.blocked = nil
	return nil
}

// search implements netplay.Search.
type search struct{ wire *Wire }

// Search implements netplay.Network.
func (w *Wire) Search() (netplay.Search, error) {
	w.Opened++
	return search{w}, nil
}

func (s search) Found() []netplay.Found {
	if !s.wire.Waiting() {
		return nil
	}
	return []netplay.Found{{Name: s.wire.listener.name, Address: Address}}
}

func (search) Close() {}
