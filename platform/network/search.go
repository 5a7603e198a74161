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

// A guest broadcasts the query and hosts answer, because Windows lets answers to a broadcast through its firewall.
// The first byte keeps both apart from QUIC and STUN.
const (
	queryMark, answerMark = "\x06rensa?", "\x06rensa!"

	querySize = 64 // no answer is longer, so that none can amplify a flood
	idSize    = 4  // by which a host with two addresses is listed once
	maxFound  = 6
	forgetIn  = 3500 * time.Millisecond
)

func query() []byte { return append([]byte(queryMark), make([]byte, querySize-len(queryMark))...) }

func isQuery(data []byte) bool {
	return len(data) == querySize && bytes.HasPrefix(data, []byte(queryMark))
}

func answerTo(key token, name string) []byte {
	return slices.Concat([]byte(answerMark), key[:idSize], []byte(netplay.Tidy(name)))
}

// search implements netplay.Search.
type search struct {
	stop  context.CancelFunc
	mutex sync.Mutex
	hosts []host
}

type host struct {
	netplay.Found
	id    [idSize]byte
	heard time.Time
}

// Search implements netplay.Network.
func (n *Network) Search() (netplay.Search, error) {
	if offline() {
		return nil, errOffline
	}
	conn, err := net.ListenUDP("udp4", nil)
	if err != nil {
		return nil, logic.Errorf("online.no_search", "the home network cannot be searched: %w", cause(err))
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &search{stop: stop}
	go readAll(conn, s.take)
	go func() {
		for delay := time.Duration(0); pause(ctx, delay); delay = time.Second {
			broadcastQuery(conn)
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
			// This fails while the system asks the user.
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
		return // Hosting can go on without the question.
	}
	broadcastQuery(conn)
	_ = conn.Close()
}

func broadcast(p netip.Prefix) netip.Addr {
	ip := p.Addr().As4()
	binary.BigEndian.PutUint32(ip[:], binary.BigEndian.Uint32(ip[:])|^uint32(0)>>p.Bits())
	return netip.AddrFrom4(ip)
}

func (s *search) take(data []byte, from netip.AddrPort) {
	rest, marked := bytes.CutPrefix(data, []byte(answerMark))
	if !marked || len(rest) < idSize || len(data) > querySize || !nearby(from.Addr()) {
		return
	}
	h := host{netplay.Found{Name: netplay.Tidy(string(rest[idSize:])), Address: spell(from)}, [idSize]byte(rest), time.Now()}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if i := slices.IndexFunc(s.hosts, func(known host) bool { return known.id == h.id }); i >= 0 {
		s.hosts[i].heard = h.heard
	} else if len(s.hosts) < maxFound {
		s.hosts = append(s.hosts, h)
	}
}

func (s *search) Found() (found []netplay.Found) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.hosts = slices.DeleteFunc(s.hosts, func(h host) bool { return time.Since(h.heard) > forgetIn })
	for _, h := range s.hosts {
		found = append(found, h.Found)
	}
	return found
}

func (s *search) Close() { s.stop() }
