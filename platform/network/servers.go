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
	"rensa/logic/nat"
)

const (
	serverTime = 4 * time.Second // how long a server has to answer
	// remapEvery is the time between the requests that keep the way back from a server open. No router forgets that way
	// so soon.
	remapEvery = 10 * time.Second
)

// serverClient talks to a STUN server, which tells a computer its public address, or to a TURN server,
// which relays packets.
type serverClient struct{ *turn.Client }

func newServerClient(conn net.PacketConn, config turn.ClientConfig) (*serverClient, error) {
	config.Conn = conn
	config.RequestedAddressFamily = turn.RequestedAddressFamilyIPv4
	config.LoggerFactory = &logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled}
	client, err := turn.NewClient(&config)
	return &serverClient{client}, err
}

// handle gives the client a packet, which it ignores unless its server sent it. A nil client ignores every packet.
func (c *serverClient) handle(data []byte, from netip.AddrPort) {
	if c != nil {
		_, _ = c.HandleInbound(data, net.UDPAddrFromAddrPort(from))
	}
}

// resolve finds a server's IPv4 address, since routers translate only IPv4 addresses.
func resolve(ctx context.Context, server nat.Server) (string, error) {
	found, err := net.DefaultResolver.LookupNetIP(ctx, "ip4", server.Host)
	if err != nil {
		return "", err
	}
	return netip.AddrPortFrom(found[0].Unmap(), server.Port).String(), nil
}

// findPublic asks a STUN server for the address that the socket has on the internet. It then keeps that address valid
// in the background, until done returns true.
//
// The client that talks to the server is put in the argument store. The caller must hand that client the socket's
// packets that are not QUIC's.
func (s *socket) findPublic(
	ctx context.Context, name string, store *atomic.Pointer[serverClient], done func() bool,
) (netip.AddrPort, error) {
	asking, cancel := context.WithTimeout(ctx, serverTime)
	defer cancel()
	errSilent := logic.Errorf("server.stun_silent",
		"the STUN server %s does not answer, so the code may work on the home network only: check the connection, or name another server",
		name)

	server, err := nat.ParseSTUN(name)
	if err != nil {
		return netip.AddrPort{}, err
	}
	address, err := resolve(asking, server)
	if err != nil {
		return netip.AddrPort{}, errSilent
	}
	c, err := newServerClient(s.Conn, turn.ClientConfig{STUNServerAddr: address})
	if err != nil {
		return netip.AddrPort{}, err
	}
	store.Store(c)

	keepClient := context.AfterFunc(asking, c.Close)
	public, err := c.SendBindingRequest()
	inTime := keepClient()
	if !inTime || err != nil || !isUnicast(addrPort(public)) {
		return netip.AddrPort{}, errSilent
	}

	go c.keepMapping(ctx, done)
	return addrPort(public), nil
}

// keepMapping asks the server again and again, so that the router goes on letting its packets in.
func (c *serverClient) keepMapping(ctx context.Context, done func() bool) {
	stopWatching := context.AfterFunc(ctx, c.Close)
	defer stopWatching()
	for sleep(ctx, remapEvery) && !done() {
		_, _ = c.SendBindingRequest() // The answer does not matter.
	}
}

// relayed is a connection that sends and receives at an address on a TURN server.
type relayed struct {
	net.PacketConn
	client *serverClient
	own    net.PacketConn // the socket on this computer that talks to the server
}

func (r *relayed) Close() error {
	defer r.client.Close()
	return errors.Join(r.PacketConn.Close(), r.own.Close())
}

// openRelay gets an address at a TURN server, and keeps the way there open until the socket closes.
func openRelay(ctx context.Context, name string, from netip.Addr) (*socket, error) {
	server, err := nat.ParseTURN(name)
	if err != nil {
		return nil, err
	}
	relay, err := allocate(ctx, server, from)
	if err != nil {
		return nil, logic.Errorf("server.relay_failed",
			"the relay %s cannot be used, so the code is without it: check its address, name and password (%w)",
			server.Host, rootCause(err))
	}

	s := newSocket(relay)
	// The TURN library renews the relay's address only every five minutes, and a router may forget the way back after
	// half a minute.
	go relay.client.keepMapping(s.ctx, func() bool { return false })
	return s, nil
}

// allocate asks a TURN server for an address to relay from.
func allocate(ctx context.Context, server nat.Server, from netip.Addr) (*relayed, error) {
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

	config := turn.ClientConfig{
		STUNServerAddr: address,
		TURNServerAddr: address,
		Username:       server.User,
		Password:       server.Password,
	}
	c, err := newServerClient(ignoreSendErrors(own, newSendHistory()), config)
	if err != nil {
		_ = own.Close()
		return nil, err
	}

	// Packets are read here, because the TURN library's own loop would end at the first stray packet.
	go readAll(own, c.handle)
	conn, err := c.AllocateWithContext(ctx)
	if err != nil {
		c.Close()
		_ = own.Close()
		return nil, err
	}
	return &relayed{PacketConn: conn, client: c, own: own}, nil
}
