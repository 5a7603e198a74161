package network

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"rensa/logic"
	"rensa/logic/netplay"
)

// cableEnd is one end of an imaginary cable, on which time can be simulated.
type cableEnd struct {
	net.PacketConn // nil: it stands for the methods that are never called

	address *net.UDPAddr
	other   *cableEnd
	delay   time.Duration
	inbox   chan []byte
	expired chan struct{}
	down    atomic.Bool // sends fail, as they do without an interface
}

func newCable(ping time.Duration) (host, guest *cableEnd) {
	end := func(address string) *cableEnd {
		at := net.UDPAddrFromAddrPort(netip.MustParseAddrPort(address))
		return &cableEnd{address: at, delay: ping / 2, inbox: make(chan []byte, 4096), expired: make(chan struct{}, 1)}
	}
	host = end("192.0.2.1:1")
	guest = end("192.0.2.2:2")
	host.other = guest
	guest.other = host
	return host, guest
}

func (e *cableEnd) LocalAddr() net.Addr { return e.address }
func (e *cableEnd) Close() error        { return nil }

func (e *cableEnd) SetReadDeadline(deadline time.Time) error {
	if !deadline.IsZero() {
		e.expired <- struct{}{}
	}
	return nil
}

func (e *cableEnd) ReadFrom(buffer []byte) (int, net.Addr, error) {
	select {
	case data := <-e.inbox:
		return copy(buffer, data), e.other.address, nil
	case <-e.expired:
		return 0, nil, os.ErrDeadlineExceeded
	}
}

func (e *cableEnd) WriteTo(data []byte, _ net.Addr) (int, error) {
	if e.down.Load() {
		return 0, syscall.ENETUNREACH
	}
	data = slices.Clone(data)
	time.AfterFunc(e.delay, func() { e.other.inbox <- data })
	return len(data), nil
}

// connectOver returns the host's and the guest's link.
func connectOver(t *testing.T, hostEnd, guestEnd *cableEnd) [2]*link {
	hostSocket := newSocket(hostEnd)
	guestSocket := newSocket(guestEnd)
	config, key, err := hostTLS()
	must(t, err)
	listener, err := hostSocket.Listen(config, quicConfig())
	must(t, err)
	guestConn, err := guestSocket.Dial(t.Context(), hostEnd.address, guestTLS(key), quicConfig())
	must(t, err)
	guestStream, err := guestConn.OpenStream()
	must(t, err)
	_, err = guestStream.Write([]byte("\n"))
	must(t, err)
	hostConn, err := listener.Accept(t.Context())
	must(t, err)
	hostStream, err := hostConn.AcceptStream(t.Context())
	must(t, err)

	links := [2]*link{newLink(), newLink()}
	go links[0].run(hostSocket, hostConn, hostStream)
	go links[1].run(guestSocket, guestConn, guestStream)
	t.Cleanup(func() {
		hostSocket.close()
		guestSocket.close()
		time.Sleep(time.Minute) // for every timer to run out
	})
	return links
}

// traffic is two links that post a packet at every tick, as they do in a match.
type traffic struct {
	t      *testing.T
	links  [2]*link
	silent [2]int // ticks since each side collected a packet
}

// run fails if a side would give the line up. It returns how many packets each side has collected.
func (tr *traffic) run(length time.Duration) (collected [2]int) {
	const tick = time.Second / logic.TicksPerSecond
	// The host's packets are the larger, so that QUIC holds one side's back before the other's.
	sizes := [2]int{netplay.MaxPacket, netplay.MaxPacket / 2}
	for range length / tick {
		for side, l := range tr.links {
			l.SendPacket(make([]byte, sizes[side]))
			tr.silent[side]++
			for l.ReceivePacket() != nil {
				collected[side]++
				tr.silent[side] = 0
			}
			if l.Err() != nil || tr.silent[side] >= netplay.LostTicks {
				tr.t.Fatalf("side %d has heard nothing for %d ticks, and its link says %v", side, tr.silent[side], l.Err())
			}
		}
		time.Sleep(tick)
	}
	return collected
}

func surviveOutage(t *testing.T, who string, outage, ping time.Duration) {
	host, guest := newCable(ping)
	tr := traffic{t: t, links: connectOver(t, host, guest)}
	tr.run(time.Second)

	host.down.Store(who != "guest")
	guest.down.Store(who != "host")
	tr.run(outage)
	host.down.Store(false)
	guest.down.Store(false)

	tr.run(2 * time.Second)
	collected := tr.run(time.Second)
	if min(collected[0], collected[1]) < logic.TicksPerSecond/2 {
		t.Errorf("only %v packets arrive in the third second after the outage", collected)
	}
}

func TestALineRecoversAtOnceFromAnOutage(t *testing.T) {
	for _, outage := range []time.Duration{300 * time.Millisecond, 5 * time.Second, 17 * time.Second, 26 * time.Second, 29 * time.Second} {
		for _, ping := range []time.Duration{2 * time.Millisecond, 200 * time.Millisecond} {
			for _, who := range []string{"host", "guest", "both"} {
				t.Run(fmt.Sprintf("%s down for %v at a ping of %v", who, outage, ping), func(t *testing.T) {
					synctest.Test(t, func(t *testing.T) { surviveOutage(t, who, outage, ping) })
				})
			}
		}
	}
}
