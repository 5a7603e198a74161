package network

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"time"

	"rensa/logic/nat"
)

// A home router lets a packet in only if it looks like the answer to one that went out. So the guest dials every
// address in the invite, and the host sends small packets, called probes, to every address in the guest's reply.
// Each router then takes the other side's packets for answers.
const (
	inviteTime = 10 * time.Minute // how long the two sides go on trying
	probeEvery = 500 * time.Millisecond
	relayDelay = 3 * time.Second // how long the direct way is tried before the relay is used too
)

// issuedInvite is an invite whose code is ready.
type issuedInvite struct {
	code    string
	problem error   // a server that could not be used, or nil
	relay   *socket // nil without a relay
}

func (l *listener) Invite(servers nat.Servers) {
	l.inviteOnce.Do(func() {
		l.running.Go(func() { l.issued.Store(l.issue(servers)) })
	})
}

// issue makes the invite from this computer's own addresses, its public one, and that of a relay. It blocks while it
// asks the STUN and TURN servers for the last two.
func (l *listener) issue(servers nat.Servers) *issuedInvite {
	i := l.invite
	i.addresses = l.addresses()

	var stunErr error
	if servers.STUN != "" {
		var public netip.AddrPort
		public, stunErr = l.findPublic(l.open, servers.STUN, &l.stun, l.refusing.Load)
		if stunErr == nil && !slices.Contains(i.addresses, public) {
			i.addresses = append(i.addresses, public)
		}
	}

	var relay *socket
	var relayErr error
	if servers.TURN != "" {
		relay, relayErr = openRelay(l.open, servers.TURN, l.localAddress().Addr())
		if relayErr == nil {
			i.addresses = append(i.addresses, relay.localAddress())
			relayErr = l.serve(relay)
		}
	}

	return &issuedInvite{code: i.code(), problem: cmp.Or(relayErr, stunErr), relay: relay}
}

func (l *listener) Code() (string, error) {
	issued := l.issued.Load()
	if issued == nil {
		return "", nil
	}
	return issued.code, issued.problem
}

// relay returns the socket at the relay, or nil if there is none yet.
func (l *listener) relay() *socket {
	issued := l.issued.Load()
	if issued == nil {
		return nil
	}
	return issued.relay
}

// Reply takes the guest's reply code, and starts to send small packets that open the way to the guest: directly, and a
// little later through the relay.
func (l *listener) Reply(code string) error {
	addresses, err := l.invite.parseReply(code)
	if err != nil {
		return err
	}

	l.stopProbing()
	ctx, cancel := context.WithTimeout(l.open, inviteTime)
	l.stopProbing = cancel

	go l.sendProbes(ctx, l.socket, addresses, 0)
	if relay := l.relay(); relay != nil {
		go l.sendProbes(ctx, relay, reachableFrom(relay, addresses), relayDelay)
	}
	return nil
}

// sendProbes waits for the delay, and then probes the addresses again and again until the context ends.
func (l *listener) sendProbes(ctx context.Context, from *socket, addresses []netip.AddrPort, delay time.Duration) {
	for sleep(ctx, delay) {
		for _, at := range addresses {
			from.send(l.invite.probe(), at)
		}
		delay = probeEvery
	}
}

// reachableFrom returns the addresses that a relay can send to. A relay on the internet has no way into a home
// network, and the TURN server coturn drops a client that asks it to try.
func reachableFrom(relay *socket, addresses []netip.AddrPort) []netip.AddrPort {
	onInternet := !isLocal(relay.localAddress().Addr())
	var reachable []netip.AddrPort
	for _, at := range addresses {
		outOfReach := onInternet && isLocal(at.Addr())
		if at.Addr().Is4() && !outOfReach {
			reachable = append(reachable, at)
		}
	}
	return reachable
}
