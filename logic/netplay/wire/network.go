package wire

import (
	"rensa/logic"
	"rensa/logic/netplay"
)

// The wire has room for one host. An invite gets through only once the host has its reply.
const (
	Address = "192.168.1.23"
	Invite  = "RENSA-INVITE-IMAGINARY"
	Reply   = "RENSA-REPLY-IMAGINARY"
)

var errNobody = logic.Errorf("online.no_answer", "nobody answers: check the address, that the host is waiting, and that both firewalls allow Rensa")

type door struct {
	wire                    *Wire
	name, code              string
	plain, invited, blocked []*End
	shut                    bool
}

// Host implements netplay.Network.
func (w *Wire) Host(name string) (netplay.Door, error) {
	w.door = &door{wire: w, name: name}
	w.Opened = w.Opened + 1
	return w.door, nil
}

// Waiting reports whether a host takes guests.
func (w *Wire) Waiting() bool { return w.door != nil && !w.door.shut }

// Dial implements netplay.Network.
func (w *Wire) Dial(address string) (netplay.Call, error) {
	w.Opened++
	if !w.Waiting() || address != Address {
		return nil, errNobody
	}
	near, far := w.Pair()
	w.door.plain = append(w.door.plain, far)
	return near, nil
}

// Use implements netplay.Network.
func (w *Wire) Use(invite string, _ netplay.Servers) (netplay.Call, error) {
	w.Opened++
	if !w.Waiting() || invite != Invite {
		return nil, errNobody
	}
	near, far := w.Pair()
	w.door.blocked = append(w.door.blocked, far)
	return near, nil
}

func (d *door) Arrival() (link netplay.Link, invited bool) {
	for _, queue := range [...]*[]*End{&d.invited, &d.plain} {
		if len(*queue) > 0 {
			link = (*queue)[0]
			*queue = (*queue)[1:]
			return link, queue == &d.invited
		}
	}
	return nil, false
}

func (d *door) Addresses() []string    { return []string{Address} }
func (d *door) Invite(netplay.Servers) { d.code = Invite }
func (d *door) Code() (string, error)  { return d.code, nil }
func (d *door) Shut()                  { d.shut = true }
func (d *door) Close()                 { d.shut = true }

func (d *door) Reply(code string) error {
	if code != Reply {
		return errNobody
	}
	d.invited = append(d.invited, d.blocked...)
	d.blocked = nil
	return nil
}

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
	return []netplay.Found{{Name: s.wire.door.name, Address: Address}}
}

func (search) Close() {}
