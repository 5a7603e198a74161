package network

import (
	"bytes"
	"context"
	"encoding/binary"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"rensa/logic"
	"rensa/logic/netplay"
)

// To search the home network, a guest broadcasts a query and each waiting host answers. It is that way round
// because Windows lets the answers to a broadcast through its firewall.
const (
	// These marks begin a query and an answer. No packet of QUIC or STUN begins with their first byte.
	queryMark  = "\x06rensa?"
	answerMark = "\x06rensa!"

	// querySize is the length that a query is padded to. No answer is longer, so a host cannot amplify a flood.
	querySize = 64
	// idSize is the length of the id in an answer, by which a host with two addresses is listed only once.
	idSize = 4

	maxFound    = 6
	forgetAfter = 3500 * time.Millisecond // how long a host stays listed after its last answer
)

func query() []byte {
	padded := make([]byte, querySize)
	copy(padded, queryMark)
	return padded
}

func isQuery(data []byte) bool {
	return len(data) == querySize && bytes.HasPrefix(data, []byte(queryMark))
}

// answerTo returns a host's answer to a query: answerMark, the start of its key as an id, and its player's name.
func answerTo(key token, name string) []byte {
	return slices.Concat([]byte(answerMark), key[:idSize], []byte(netplay.Tidy(name)))
}

// search looks for hosts on the home network. It implements netplay.Search.
type search struct {
	stop  context.CancelFunc
	mutex sync.Mutex
	hosts []foundHost
}

type foundHost struct {
	netplay.Found
	id    [idSize]byte
	heard time.Time // when the host last answered
}

// Search implements netplay.Network.
func (n *Network) Search() (netplay.Search, error) {
	if offline() {
		return nil, errOffline
	}
	conn, err := net.ListenUDP("udp4", nil)
	if err != nil {
		return nil, logic.Errorf("online.no_search", "the home network cannot be searched: %w", rootCause(err))
	}

	ctx, stop := context.WithCancel(context.Background())
	s := &search{stop: stop}
	go readAll(conn, s.handleAnswer)
	go func() {
		var delay time.Duration
		for sleep(ctx, delay) {
			broadcastQuery(conn)
			delay = time.Second
		}
		_ = conn.Close()
	}()
	return s, nil
}

// broadcastQuery asks for hosts on each network that a socket is on.
func broadcastQuery(conn *net.UDPConn) {
	bound := addrPort(conn.LocalAddr()).Addr()
	for _, p := range networks(net.FlagBroadcast) {
		if p.Addr().Is4() && (bound.IsUnspecified() || bound == p.Addr()) {
			// The error is ignored, because sending fails while the operating system is asking the user whether to
			// allow it.
			_, _ = conn.WriteToUDPAddrPort(query(), netip.AddrPortFrom(broadcast(p), Port))
		}
	}
}

// raiseNetworkQuestion broadcasts one query from a host's address, and reads no answer. A Mac asks whether a
// program may use the local network when that first sends there, and a host that only listened might never be asked.
func raiseNetworkQuestion(from netip.Addr) {
	if from.IsUnspecified() {
		from = everywhere
	}
	if from.IsLoopback() || !from.Is4() {
		return
	}
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(from, 0)))
	if err != nil {
		// The query only prompts a Mac to ask for permission, so hosting can go on without it.
		return
	}
	broadcastQuery(conn)
	_ = conn.Close()
}

// broadcast returns the broadcast address of an IPv4 network.
func broadcast(p netip.Prefix) netip.Addr {
	ip := p.Addr().As4()
	hostBits := ^uint32(0) >> p.Bits()
	binary.BigEndian.PutUint32(ip[:], binary.BigEndian.Uint32(ip[:])|hostBits)
	return netip.AddrFrom4(ip)
}

// handleAnswer lists the host that a packet comes from, if the packet is an answer from a private address.
func (s *search) handleAnswer(data []byte, from netip.AddrPort) {
	rest, marked := bytes.CutPrefix(data, []byte(answerMark))
	if !marked || len(rest) < idSize || len(data) > querySize || !isLocal(from.Addr()) {
		return
	}
	name := netplay.Tidy(string(rest[idSize:]))
	h := foundHost{
		Found: netplay.Found{Name: name, Address: formatAddress(from)},
		id:    [idSize]byte(rest),
		heard: time.Now(),
	}

	s.mutex.Lock()
	defer s.mutex.Unlock()
	i := slices.IndexFunc(s.hosts, func(known foundHost) bool { return known.id == h.id })
	if i >= 0 {
		s.hosts[i].heard = h.heard
	} else if len(s.hosts) < maxFound {
		s.hosts = append(s.hosts, h)
	}
}

func (s *search) Found() (found []netplay.Found) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.hosts = slices.DeleteFunc(s.hosts, func(h foundHost) bool { return time.Since(h.heard) > forgetAfter })
	for _, h := range s.hosts {
		found = append(found, h.Found)
	}
	return found
}

func (s *search) Close() { s.stop() }
