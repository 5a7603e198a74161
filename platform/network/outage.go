package network

import (
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
)

const (
	repeatEvery = 250 * time.Millisecond
	// keptPackets is how many sent packets are kept for each peer. Among so many, at least one asks to be acknowledged.
	keptPackets = 8
)

// repeatWhileStalled lets play go on as soon as an outage is over.
//
// When none of its packets is answered, QUIC stops sending, and then tries again after waits that double.
// After an outage of 26 seconds, the next try may be another 26 seconds away. So while QUIC holds the game's
// packets back, this sends its last few again. The first to get through is answered, which ends the wait.
// The other side drops any that it has had before.
func (l *link) repeatWhileStalled(conn *quic.Conn, sent *sendHistory) {
	peer := addrPort(conn.RemoteAddr())
	sent.watch(peer)
	for sleep(conn.Context(), repeatEvery) {
		if moved := addrPort(conn.RemoteAddr()); moved != peer {
			sent.forget(peer)
			peer = moved
			sent.watch(peer)
		}
		gameIsSending := l.hasPacket.Swap(false)
		if gameIsSending {
			sent.repeatIfQuiet(peer)
		}
	}
	sent.forget(peer)
}

// sendHistory holds the last packets that a socket has sent to certain peers, so that they can be sent again after an
// outage.
type sendHistory struct {
	mutex sync.Mutex
	peers map[netip.AddrPort][]sentPacket // the oldest first
}

type sentPacket struct {
	data  []byte
	write func([]byte) // sends the packet again, by the way that it first went
	at    time.Time
}

func newSendHistory() *sendHistory {
	return &sendHistory{peers: map[netip.AddrPort][]sentPacket{}}
}

func (h *sendHistory) watch(peer netip.AddrPort) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.peers[peer] = nil
}

func (h *sendHistory) forget(peer netip.AddrPort) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	delete(h.peers, peer)
}

// send writes a packet, and keeps a copy if the history is recording that peer.
func (h *sendHistory) send(data []byte, peer netip.AddrPort, write func([]byte)) {
	write(data)

	h.mutex.Lock()
	defer h.mutex.Unlock()
	packets, watched := h.peers[peer]
	if !watched {
		return
	}
	if len(packets) == keptPackets {
		packets = slices.Delete(packets, 0, 1)
	}
	h.peers[peer] = append(packets, sentPacket{slices.Clone(data), write, time.Now()})
}

// repeatIfQuiet sends a peer's packets again, unless a new one has just gone out.
func (h *sendHistory) repeatIfQuiet(peer netip.AddrPort) {
	h.mutex.Lock()
	packets := slices.Clone(h.peers[peer])
	h.mutex.Unlock()

	if len(packets) == 0 || time.Since(packets[len(packets)-1].at) < repeatEvery {
		return
	}
	for _, packet := range packets {
		packet.write(packet.data)
	}
}
