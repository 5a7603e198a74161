package network

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"slices"

	"github.com/quic-go/quic-go"

	"rensa/logic"
)

// maxDatagram is the size of the buffers that packets are read into, in bytes.
const maxDatagram = 1500

// socket is a UDP socket with QUIC on it.
type socket struct {
	*quic.Transport
	history *sendHistory
	ctx     context.Context // ends when the socket closes
	stop    context.CancelFunc
}

func listen(at netip.AddrPort) (*socket, error) {
	conn, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(at))
	if err != nil {
		return nil, logic.Errorf("address.unusable",
			"cannot use the address %s (%w): check that it is this computer's, and that no other copy of Rensa hosts there",
			at, rootCause(err))
	}
	return newSocket(conn), nil
}

func newSocket(conn net.PacketConn) *socket {
	// The QUIC library takes these two settings only from the environment.
	// A few kilobytes a second need no large buffers.
	_ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true")
	// Sending several packets in one call (GSO) is switched off. Only a failed send would tell the QUIC library that a
	// network card cannot do it, and this package hides failed sends.
	_ = os.Setenv("QUIC_GO_DISABLE_GSO", "true")

	s := &socket{history: newSendHistory()}
	s.Transport = &quic.Transport{
		Conn:                             ignoreSendErrors(conn, s.history),
		DisableVersionNegotiationPackets: true,
		VerifySourceAddress:              func(net.Addr) bool { return true },
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	return s
}

func (s *socket) localAddress() netip.AddrPort { return addrPort(s.Conn.LocalAddr()) }

func (s *socket) close() {
	s.stop()
	// Errors from closing are ignored, because nothing is left to lose.
	_ = s.Close()
	_ = s.Conn.Close()
}

// send writes a packet that is not QUIC's.
func (s *socket) send(data []byte, to netip.AddrPort) {
	// There is no error to handle, because the connection comes from ignoreSendErrors.
	_, _ = s.Conn.WriteTo(data, net.UDPAddrFromAddrPort(to))
}

// readNonQUIC hands on each packet that is not QUIC's, until the socket closes.
func (s *socket) readNonQUIC(handle func(data []byte, from netip.AddrPort)) {
	buffer := make([]byte, maxDatagram)
	for {
		n, from, err := s.ReadNonQUICPacket(s.ctx, buffer)
		if err != nil {
			return
		}
		handle(buffer[:n], addrPort(from))
	}
}

// readAll hands on each packet of a plain UDP socket, until that closes.
func readAll(conn *net.UDPConn, handle func(data []byte, from netip.AddrPort)) {
	buffer := make([]byte, maxDatagram)
	for {
		n, from, err := conn.ReadFrom(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil {
			handle(buffer[:n], addrPort(from))
		}
	}
}

// ignoreSendErrors returns a connection on which a failed send is a lost packet. Every send fails while
// the Wi-Fi is away, and the QUIC and TURN libraries both give up at the first failure.
func ignoreSendErrors(conn net.PacketConn, sent *sendHistory) net.PacketConn {
	plain := lossyConn{conn, sent}
	if udp, isUDP := conn.(*net.UDPConn); isUDP {
		return lossyUDP{udp, plain}
	}
	return plain
}

// lossyConn reports every send as a success, and notes it in a history.
type lossyConn struct {
	net.PacketConn
	sent *sendHistory
}

func (c lossyConn) WriteTo(data []byte, to net.Addr) (int, error) {
	c.sent.send(data, addrPort(to), func(data []byte) {
		_, _ = c.PacketConn.WriteTo(data, to)
	})
	return len(data), nil
}

// lossyUDP is a lossyConn that keeps the further methods of a real UDP socket. With those, QUIC answers from
// the address that was called, which matters on a computer that has several.
type lossyUDP struct {
	*net.UDPConn
	plain lossyConn
}

func (c lossyUDP) WriteTo(data []byte, to net.Addr) (int, error) {
	return c.plain.WriteTo(data, to)
}

func (c lossyUDP) WriteMsgUDP(data, control []byte, to *net.UDPAddr) (int, int, error) {
	control = slices.Clone(control)
	c.plain.sent.send(data, addrPort(to), func(data []byte) {
		_, _, _ = c.UDPConn.WriteMsgUDP(data, control, to)
	})
	return len(data), len(control), nil
}
