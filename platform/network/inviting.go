package network

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"time"

	"rensa/logic/netplay"
)

const (
	inviteTime = 10 * time.Minute // that the two sides go on trying
	probeEvery = 500 * time.Millisecond
	relayDelay = 3 * time.Second // that the direct way has for itself
)

// issued is an invite that is ready.
type issued struct {
	code    string
	problem error
	relay   *socket // or nil
}

func (d *door) Invite(servers netplay.Servers) {
	d.inviting.Do(func() {
		d.lines.Go(func() { d.issued.Store(d.issue(servers)) })
	})
}

func (d *door) issue(servers netplay.Servers) *issued {
	var stunErr, turnErr error
	i := d.invite
	result := new(issued)
	i.addresses = d.addresses()
	if servers.STUN != "" {
		var public netip.AddrPort
		public, stunErr = d.findPublic(d.wanted, servers.STUN, &d.mapper, d.shut.Load)
		if stunErr == nil && !slices.Contains(i.addresses, public) {
			i.addresses = append(i.addresses, public)
		}
	}
	if servers.TURN != "" {
		result.relay, turnErr = openRelay(d.wanted, servers.TURN, addrPort(d.Conn.LocalAddr()).Addr())
		if turnErr == nil {
			i.addresses, turnErr = append(i.addresses, addrPort(result.relay.Conn.LocalAddr())), d.serve(result.relay)
		}
	}
	result.code, result.problem = i.code(), cmp.Or(turnErr, stunErr)
	return result
}

func (d *door) Code() (string, error) {
	if i := d.issued.Load(); i != nil {
		return i.code, i.problem
	}
	return "", nil
}

// Reply sends probes to the guest, so that the router, and then the relay, take the guest's packets for answers.
func (d *door) Reply(code string) error {
	addresses, err := d.invite.parseReply(code)
	if err != nil {
		return err
	}
	d.probing()
	ctx, cancel := context.WithTimeout(d.wanted, inviteTime)
	d.probing = cancel
	probe := func(s *socket, addresses []netip.AddrPort, delay time.Duration) {
		for ; pause(ctx, delay); delay = probeEvery {
			for _, at := range addresses {
				s.send(d.invite.probe(), at)
			}
		}
	}
	go probe(d.socket, addresses, 0)
	if i := d.issued.Load(); i != nil && i.relay != nil {
		// A relay on the internet has no way into a home, and coturn ends an allocation that tries one.
		public := !nearby(addrPort(i.relay.Conn.LocalAddr()).Addr())
		reachable := slices.DeleteFunc(slices.Clone(addresses), func(at netip.AddrPort) bool { return public && nearby(at.Addr()) || !at.Addr().Is4() })
		go probe(i.relay, reachable, relayDelay)
	}
	return nil
}
