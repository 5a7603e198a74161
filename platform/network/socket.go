package network

import (
	"context"
	"net"
	"net/netip"
	"os"
	"slices"

	"github.com/quic-go/quic-go"

	"rensa/logic"
)

// socket is a UDP socket with QUIC on it.
type socket struct {
	*quic.Transport
	history *history
	ctx     context.Context // it is the socket's lifetime, which all its goroutines share
	stop    context.CancelFunc
}

func listen(at netip.AddrPort) (*socket, error) {
	conn, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(at))
	if err != nil {
		return nil, logic.Errorf("address.unusable", "cannot use the address %s (%w): check that it is this computer's, and that no other copy of Rensa hosts there", at, cause(err))
	}
	return newSocket(conn), nil
}

func newSocket(conn net.PacketConn) *socket {
	// The library has no other switches for these two. A few kilobytes a second need no large buffers.
	_ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true")
	// Only a failed send would tell the library that a network card cannot take several packets in one call.
	_ = os.Setenv("QUIC_GO_DISABLE_GSO", "true")

	s := &socket{history: newHistory()}
	s.Transport = &quic.Transport{
		Conn:                             forgiving(conn, s.history),
		DisableVersionNegotiationPackets: true,
		VerifySourceAddress:              func(net.Addr) bool { return true },
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	return s
}

func (s *socket) close() {
	s.stop()
	// Nothing is left to lose if these fail.
	_ = s.Close()
	_ = s.Conn.Close()
}

// send writes a packet that is not QUIC's.
func (s *socket) send(data []byte, to netip.AddrPort) {
	_, _ = s.Conn.WriteTo(data, net.UDPAddrFromAddrPort(to)) // It reports no failure.
}

// strays hands on each packet that is not QUIC's, until the socket closes.
func (s *socket) strays(take func(data []byte, from netip.AddrPort)) {
	buffer := make([]byte, 1500)
	for {
		n, from, err := s.ReadNonQUICPacket(s.ctx, buffer)
		if err != nil {
			return
		}
		take(buffer[:n], addrPort(from))
	}
}

// forgiving returns a connection on which a failed send is a lost packet. Every send fails while
// the Wi-Fi is away, and the QUIC and TURN libraries both give up at the first failure.
func forgiving(conn net.PacketConn, sent *history) net.PacketConn {
	plain := forgivingConn{conn, sent}
	if udp, isUDP := conn.(*net.UDPConn); isUDP {
		return forgivingUDP{udp, plain}
	}
	return plain
}

type forgivingConn struct {
	net.PacketConn
	sent *history
}

func (c forgivingConn) WriteTo(data []byte, to net.Addr) (int, error) {
	c.sent.send(data, addrPort(to), func(data []byte) {
		_, _ = c.PacketConn.WriteTo(data, to)
	})
	return len(data), nil
}

// forgivingUDP keeps the further methods of a real socket. With those, QUIC answers from the
// address that was called, which matters on a computer that has several.
type forgivingUDP struct {
	*net.UDPConn
	plain forgivingConn
}

func (c forgivingUDP) WriteTo(data []byte, to net.Addr) (int, error) {
	return c.plain.WriteTo(data, to)
}

func (c forgivingUDP) WriteMsgUDP(data, control []byte, to *net.UDPAddr) (int, int, error) {
	control = slices.Clone(control)
	c.plain.sent.send(data, addrPort(to), func(data []byte) {
		_, _, _ = c.UDPConn.WriteMsgUDP(data, control, to)
	})
	return len(data), len(control), nil
}
