package network

import (
	"bytes"
	"context"
	"errors"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"

	"rensa/logic"
	"rensa/logic/nat"
	"rensa/logic/netplay"
)

const (
	// callTime is how long a typed address is dialled. It leaves time to answer the operating system's question
	// whether Rensa may use the network.
	callTime = 20 * time.Second
	// replyAfter is how long an invite goes unanswered before the guest makes a reply code.
	replyAfter = 3 * time.Second
)

var (
	hostName = regexp.MustCompile(`^[\w.:%-]{1,253}$`)

	errRelayDialled = logic.Errorf("online.relay_dialled",
		"that looks like a relay, which only the host names: join by the host's invite or address")
	errNoAnswer = logic.Errorf("online.no_answer",
		"nobody answers: check the address, that the host is waiting, and that both firewalls allow Rensa")
	errNoWay = logic.Errorf("online.no_way",
		"the two routers cannot be crossed: swap who hosts, have the host forward UDP port 47367, or use a VPN or a relay")
)

// call is a guest's attempt to reach a host, and then the connection to it. It implements netplay.Call.
type call struct {
	*link
	invite invite                       // holds only addresses if the guest typed an address
	reply  atomic.Pointer[string]       // nil until the reply code is ready
	stun   atomic.Pointer[serverClient] // nil until a STUN server is asked for this computer's public address
}

// DialInvite implements netplay.Network.
func (n *Network) DialInvite(code string, servers nat.Servers) (netplay.Call, error) {
	i, err := parseInvite(code)
	if err != nil {
		return nil, err
	}
	if offline() {
		return nil, errOffline
	}

	c := &call{link: newLink(), invite: i}
	n.closing.Go(func() { c.fail(c.connectAndRun(inviteTime, errNoWay, servers.STUN)) })
	return c, nil
}

// Dial implements netplay.Network.
func (n *Network) Dial(address string) (netplay.Call, error) {
	if strings.Contains(address, "@") {
		// An address with an @ is a relay's. It gets an error of its own, because the usual one would quote the relay's
		// password.
		return nil, errRelayDialled
	}
	host, port, err := splitAddress(address)
	if err != nil || port == 0 || !hostName.MatchString(host) {
		return nil, logic.Errorf("address.invalid",
			"%.40q is neither an address, such as 192.168.1.5, nor an invite code, which begins with RENSA-INVITE", address)
	}
	if offline() {
		return nil, errOffline
	}

	c := &call{link: newLink()}
	n.closing.Go(func() {
		c.invite.addresses = lookUp(c.open, host, port)
		if c.invite.addresses == nil {
			c.fail(logic.Errorf("address.not_found", "no computer has the address %s: check its spelling", host))
			return
		}
		c.fail(c.connectAndRun(callTime, errNoAnswer, ""))
	})
	return c, nil
}

// lookUp returns the addresses of a host. It returns nil if that fails, as the resolver's error would not help a player.
func lookUp(ctx context.Context, host string, port uint16) []netip.AddrPort {
	found, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", host)
	var addresses []netip.AddrPort
	for _, ip := range found {
		at := netip.AddrPortFrom(ip.Unmap(), port)
		if isUnicast(at) {
			addresses = append(addresses, at)
		}
	}
	return addresses
}

func (c *call) Answered() bool { return c.conn.Load() != nil }

func (c *call) Reply() string {
	if code := c.reply.Load(); code != nil {
		return *code
	}
	return ""
}

// byInvite reports whether the guest has used an invite, and not typed an address.
func (c *call) byInvite() bool { return !c.invite.secret.isZero() }

// connectAndRun connects to the host, runs the link to its end, and returns why it ended.
// It returns errTimeout if the host has not answered within the timeout.
func (c *call) connectAndRun(timeout time.Duration, errTimeout error, stunServer string) error {
	from := everywhere
	if allLoopback(c.invite.addresses) {
		// A socket that is bound to a loopback address makes no firewall ask for permission. Of localhost's addresses,
		// the IPv4 one sorts first.
		from = slices.MinFunc(c.invite.addresses, netip.AddrPort.Compare).Addr()
		stunServer = ""
	}
	s, err := listen(netip.AddrPortFrom(from, 0))
	if err != nil {
		return err
	}
	defer s.close()

	ctx, cancel := context.WithTimeoutCause(c.open, timeout, errTimeout)
	if c.byInvite() {
		go c.makeReply(ctx, s, stunServer)
	}
	conn, err := c.connect(ctx, s)
	cancel()
	if err != nil {
		return err
	}

	stream, err := conn.OpenStream()
	if err != nil {
		return netplay.ErrLost
	}
	if _, err := stream.Write(c.invite.secret[:]); err != nil {
		return netplay.ErrLost
	}
	c.run(s, conn, stream)
	return netplay.ErrLeft
}

// connect dials all of the host's addresses at once, and returns the first connection that is made. It also dials any
// address from which one of the host's probe packets arrives, since the host's router may change ports.
func (c *call) connect(ctx context.Context, s *socket) (*quic.Conn, error) {
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)

	d := &dialler{socket: s, key: c.invite.key, answered: make(chan *quic.Conn), giveUp: giveUp}
	for _, at := range c.invite.addresses {
		d.add(ctx, at)
	}

	probe := c.invite.probe()
	go s.readNonQUIC(func(data []byte, from netip.AddrPort) {
		if c.byInvite() && bytes.Equal(data, probe) {
			d.add(ctx, from)
		} else {
			c.stun.Load().handle(data, from)
		}
	})

	select {
	case conn := <-d.answered:
		return conn, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// dialler dials several addresses of one host side by side.
type dialler struct {
	socket   *socket
	key      token // the hash of the key that the host must have, or zero for any key
	answered chan *quic.Conn
	giveUp   context.CancelCauseFunc // ends the dialling of every address

	mutex     sync.Mutex
	addresses []netip.AddrPort
}

// add starts to dial an address, unless that is being dialled already or there are too many.
func (d *dialler) add(ctx context.Context, at netip.AddrPort) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if ctx.Err() != nil || slices.Contains(d.addresses, at) || len(d.addresses) >= 2*maxAddresses {
		return
	}
	d.addresses = append(d.addresses, at)
	go d.keepDialling(ctx, at)
}

// keepDialling dials one address again and again, until it answers or the context ends.
func (d *dialler) keepDialling(ctx context.Context, at netip.AddrPort) {
	var delay time.Duration
	for sleep(ctx, delay) {
		delay = probeEvery
		conn, err := d.socket.Dial(ctx, net.UDPAddrFromAddrPort(at), guestTLS(d.key), quicConfig())
		refusal, _ := errors.AsType[*quic.TransportError](err)
		switch {
		case err == nil:
			select {
			case d.answered <- conn:
			case <-ctx.Done():
				// This connection is not needed, because another address answered first.
				_ = conn.CloseWithError(closedPlainly, "")
			}
			return
		case errors.Is(err, errOtherHost):
			d.giveUp(errOtherHost)
		case refusal != nil && refusal.ErrorCode == quic.ConnectionRefused:
			d.giveUp(errBusy)
		}
	}
}

// makeReply makes the code that tells the host where this guest is.
// It waits first, so that no server hears of a guest whom the host answers at once.
func (c *call) makeReply(ctx context.Context, s *socket, stunServer string) {
	if !sleep(ctx, replyAfter) {
		return
	}

	addresses := s.addresses()
	if stunServer != "" {
		// Without a public address the reply code can still help to cross a firewall, so it is made even if findPublic
		// fails.
		public, err := s.findPublic(ctx, stunServer, &c.stun, c.Answered)
		if err == nil && !slices.Contains(addresses, public) {
			addresses = append(addresses, public)
		}
	}
	c.reply.Store(new(c.invite.reply(addresses)))
}
