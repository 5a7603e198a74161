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
	"rensa/logic/netplay"
)

const (
	callTime   = 20 * time.Second // for an address, which leaves time to answer the system's question about the network
	replyAfter = 3 * time.Second
)

var (
	hostName = regexp.MustCompile(`^[\w.:%-]{1,253}$`)

	errRelayDialled = logic.Errorf("online.relay_dialled", "that looks like a relay, which only the host names: join by the host's invite or address")
	errNoAnswer     = logic.Errorf("online.no_answer", "nobody answers: check the address, that the host is waiting, and that both firewalls allow Rensa")
	errNoWay        = logic.Errorf("online.no_way", "the two routers cannot be crossed: swap who hosts, have the host forward UDP port 47367, or use a VPN or a relay")
)

// call implements netplay.Call.
type call struct {
	*link
	invite invite // without a secret and a key, if an address was typed
	reply  atomic.Pointer[string]
	mapper atomic.Pointer[mapper]
}

// IsCode tells a code, good or bad, from an address.
func IsCode(text string) bool {
	kind, _ := findCode(text)
	return kind != ""
}

// Use implements netplay.Network.
func (n *Network) Use(code string, servers netplay.Servers) (netplay.Call, error) {
	i, err := parseInvite(code)
	if err != nil {
		return nil, err
	}
	if offline() {
		return nil, errOffline
	}
	c := &call{link: newLink(), invite: i}
	n.closing.Go(func() { c.fail(c.place(inviteTime, errNoWay, servers.STUN)) })
	return c, nil
}

// Dial implements netplay.Network.
func (n *Network) Dial(address string) (netplay.Call, error) {
	if strings.Contains(address, "@") {
		return nil, errRelayDialled // The message below would repeat its password.
	}
	c := &call{link: newLink()}
	host, port, err := splitAddress(address)
	if err != nil || port == 0 || !hostName.MatchString(host) {
		return nil, logic.Errorf("address.invalid", "%.40q is neither an address, such as 192.168.1.5, nor an invite code, which begins with RENSA-INVITE", address)
	}
	if offline() {
		return nil, errOffline
	}
	n.closing.Go(func() {
		found, _ := net.DefaultResolver.LookupNetIP(c.wanted, "ip", host) // the message below says all that is of use
		for _, ip := range found {
			if at := netip.AddrPortFrom(ip.Unmap(), port); oneComputer(at) {
				c.invite.addresses = append(c.invite.addresses, at)
			}
		}
		if c.invite.addresses == nil {
			c.fail(logic.Errorf("address.not_found", "no computer has the address %s: check its spelling", host))
			return
		}
		c.fail(c.place(callTime, errNoAnswer, ""))
	})
	return c, nil
}

func (c *call) Answered() bool { return c.conn.Load() != nil }

func (c *call) Reply() string {
	if code := c.reply.Load(); code != nil {
		return *code
	}
	return ""
}

// place connects, and carries the line to its end.
func (c *call) place(patience time.Duration, unanswered error, stun string) error {
	from := everywhere
	if addresses := c.invite.addresses; allLoopback(addresses) {
		// A socket that stays on this computer makes no firewall ask. Of localhost's addresses, IPv4's comes first.
		from = slices.MinFunc(addresses, netip.AddrPort.Compare).Addr()
		stun = ""
	}
	s, err := listen(netip.AddrPortFrom(from, 0))
	if err != nil {
		return err
	}
	defer s.close()
	ctx, cancel := context.WithTimeoutCause(c.wanted, patience, unanswered)
	if c.invite.secret != (token{}) {
		go c.makeReply(ctx, s, stun)
	}
	conn, err := c.connect(ctx, s)
	cancel()
	if err != nil {
		return err
	}
	stream, err := conn.OpenStream()
	if err == nil {
		_, err = stream.Write(c.invite.secret[:])
	}
	if err != nil {
		return netplay.ErrLost
	}
	c.run(s, conn, stream)
	return netplay.ErrLeft
}

// connect dials every address until one answers. A probe of the host's shows a further one, where its router changes ports.
func (c *call) connect(ctx context.Context, s *socket) (*quic.Conn, error) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	var (
		mutex    sync.Mutex
		dialling []netip.AddrPort
		answered = make(chan *quic.Conn)
	)
	add := func(at netip.AddrPort) {
		mutex.Lock()
		defer mutex.Unlock()
		if ctx.Err() == nil && !slices.Contains(dialling, at) && len(dialling) < 2*maxAddresses {
			dialling = append(dialling, at)
			go c.redial(ctx, s, at, answered, end)
		}
	}
	for _, at := range c.invite.addresses {
		add(at)
	}
	probe := c.invite.probe()
	go s.strays(func(data []byte, from netip.AddrPort) {
		if c.invite.secret != (token{}) && bytes.Equal(data, probe) {
			add(from)
		} else {
			c.mapper.Load().take(data, from)
		}
	})
	select {
	case conn := <-answered:
		return conn, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func (c *call) redial(ctx context.Context, s *socket, at netip.AddrPort, answered chan<- *quic.Conn, end context.CancelCauseFunc) {
	for delay := time.Duration(0); pause(ctx, delay); delay = probeEvery {
		conn, err := s.Dial(ctx, net.UDPAddrFromAddrPort(at), guestTLS(c.invite.key), quicConfig())
		refusal, _ := errors.AsType[*quic.TransportError](err)
		switch {
		case err == nil:
			select {
			case answered <- conn:
			case <-ctx.Done():
				_ = conn.CloseWithError(closedPlainly, "") // another address was quicker
			}
			return
		case errors.Is(err, errOtherHost):
			end(errOtherHost)
		case refusal != nil && refusal.ErrorCode == quic.ConnectionRefused:
			end(errBusy)
		}
	}
}

// makeReply waits first, so that no server hears of a guest whom the host answers at once.
func (c *call) makeReply(ctx context.Context, s *socket, stun string) {
	if !pause(ctx, replyAfter) {
		return
	}
	addresses := s.addresses()
	if stun != "" {
		// Without a public address the reply can still cross a firewall, so it is worth sending.
		if public, err := s.findPublic(ctx, stun, &c.mapper, c.Answered); err == nil && !slices.Contains(addresses, public) {
			addresses = append(addresses, public)
		}
	}
	c.reply.Store(new(c.invite.reply(addresses)))
}
