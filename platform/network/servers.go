package network

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/pion/logging"
	"github.com/pion/turn/v5"

	"rensa/logic"
	"rensa/logic/netplay"
)

const (
	serverTime = 4 * time.Second  // that a server has to answer
	remapEvery = 10 * time.Second // which no router forgets a mapping in
)

// mapper is a client of a STUN or TURN server.
type mapper struct{ *turn.Client }

func newMapper(conn net.PacketConn, config turn.ClientConfig) (*mapper, error) {
	config.Conn = conn
	config.RequestedAddressFamily = turn.RequestedAddressFamilyIPv4
	config.LoggerFactory = &logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled}
	client, err := turn.NewClient(&config)
	return &mapper{client}, err
}

// take hands it a packet. What is not its server's is of no concern.
func (m *mapper) take(data []byte, from netip.AddrPort) {
	if m != nil {
		_, _ = m.HandleInbound(data, net.UDPAddrFromAddrPort(from))
	}
}

// resolve finds a server's IPv4 address, since that is where routers translate.
func resolve(ctx context.Context, server netplay.Server) (string, error) {
	found, err := net.DefaultResolver.LookupNetIP(ctx, "ip4", server.Host)
	if err != nil {
		return "", err
	}
	return netip.AddrPortFrom(found[0].Unmap(), server.Port).String(), nil
}

// findPublic asks a STUN server where the socket seems to be, and keeps that so by asking again until enough.
// The socket's strays must go to the mapper that it stores.
func (s *socket) findPublic(ctx context.Context, name string, store *atomic.Pointer[mapper], enough func() bool) (netip.AddrPort, error) {
	asking, cancel := context.WithTimeout(ctx, serverTime)
	defer cancel()
	silent := logic.Errorf("server.stun_silent", "the STUN server %s does not answer, so the code may work on the home network only: check the connection, or name another server", name)
	server, err := netplay.ParseSTUN(name)
	if err != nil {
		return netip.AddrPort{}, err
	}
	address, err := resolve(asking, server)
	if err != nil {
		return netip.AddrPort{}, silent
	}
	m, err := newMapper(s.Conn, turn.ClientConfig{STUNServerAddr: address})
	if err != nil {
		return netip.AddrPort{}, err
	}
	store.Store(m)
	spare := context.AfterFunc(asking, m.Close)
	public, err := m.SendBindingRequest()
	if !spare() || err != nil || !oneComputer(addrPort(public)) {
		return netip.AddrPort{}, silent
	}
	go m.keepMapping(ctx, enough)
	return addrPort(public), nil
}

// keepMapping asks the server again and again, so that the router goes on letting its packets in.
func (m *mapper) keepMapping(ctx context.Context, enough func() bool) {
	stopWatching := context.AfterFunc(ctx, m.Close)
	defer stopWatching()
	for pause(ctx, remapEvery) && !enough() {
		_, _ = m.SendBindingRequest() // Only the asking counts.
	}
}

// relayed is an address at a TURN server, with the socket that leads there.
type relayed struct {
	net.PacketConn
	mapper *mapper
	own    net.PacketConn
}

func (r *relayed) Close() error {
	defer r.mapper.Close()
	return errors.Join(r.PacketConn.Close(), r.own.Close())
}

// openRelay gets an address at a TURN server, and keeps the way there open until the socket closes.
func openRelay(ctx context.Context, name string, from netip.Addr) (*socket, error) {
	server, err := netplay.ParseTURN(name)
	if err != nil {
		return nil, err
	}
	relay, err := allocate(ctx, server, from)
	if err != nil {
		return nil, logic.Errorf("server.relay_failed", "the relay %s cannot be used, so the code is without it: check its address, name and password (%w)", server.Host, cause(err))
	}
	s := newSocket(relay)
	// The library renews the address only every five minutes, and a router may forget after half a minute.
	go relay.mapper.keepMapping(s.ctx, func() bool { return false })
	return s, nil
}

func allocate(ctx context.Context, server netplay.Server, from netip.Addr) (*relayed, error) {
	ctx, cancel := context.WithTimeout(ctx, serverTime)
	defer cancel()
	address, err := resolve(ctx, server)
	if err != nil {
		return nil, err
	}
	own, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.AddrPortFrom(from, 0)))
	if err != nil {
		return nil, err
	}
	config := turn.ClientConfig{STUNServerAddr: address, TURNServerAddr: address, Username: server.User, Password: server.Password}
	m, err := newMapper(forgiving(own, newHistory()), config)
	if err != nil {
		_ = own.Close()
		return nil, err
	}
	// The library's own loop would end at the first stray packet.
	go readAll(own, m.take)
	conn, err := m.AllocateWithContext(ctx)
	if err != nil {
		m.Close()
		_ = own.Close()
		return nil, err
	}
	return &relayed{PacketConn: conn, mapper: m, own: own}, nil
}

// readAll hands on each packet until the socket closes.
func readAll(conn *net.UDPConn, take func(data []byte, from netip.AddrPort)) {
	for buffer := make([]byte, 1500); ; {
		if n, from, err := conn.ReadFrom(buffer); err == nil {
			take(buffer[:n], addrPort(from))
		} else if errors.Is(err, net.ErrClosed) {
			return
		}
	}
}
