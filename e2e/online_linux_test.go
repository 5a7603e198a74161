package e2e

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// These tests keep to loopback. Those with broadcasts and routers are in routers_linux_test.go.
const (
	hostOnLoopback = "host --headless --listen 127.0.0.1:0 --record host.rensa "
	anAddress      = `127\.0\.0\.1:\d+`
	quickMatch     = "--handicap 8 --first-to 1 "
)

// badLine passes UDP between one guest and a host, late and not always.
type badLine struct {
	address string
	bytes   [2]atomic.Int64 // from the host and from the guest, with the headers of UDP and IPv4
}

func loopbackSocket(tb testing.TB) *net.UDPConn {
	conn, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(tb, err)
	tb.Cleanup(func() { _ = conn.Close() })
	return conn
}

func newBadLine(tb testing.TB, host string, ping time.Duration, loss int) *badLine {
	conn, random := loopbackSocket(tb), rand.New(rand.NewPCG(1, 1))
	line, ends := &badLine{address: conn.LocalAddr().String()}, [2]netip.AddrPort{netip.MustParseAddrPort(host)}
	go func() {
		for {
			packet, side := make([]byte, 1500), 0
			n, from, err := conn.ReadFromUDPAddrPort(packet)
			if err != nil {
				return
			} else if from != ends[0] {
				side, ends[1] = 1, from
			}
			line.bytes[side].Add(int64(n + 28))
			if random.IntN(100) >= loss {
				to, jitter := ends[1-side], time.Duration(random.IntN(20)-10)*time.Millisecond
				time.AfterFunc(ping/2+jitter, func() { _, _ = conn.WriteToUDPAddrPort(packet[:n], to) })
			}
		}
	}()
	return line
}

// wantSameReplays compares what the host and the guest have recorded.
func (s *sofa) wantSameReplays() {
	s.t.Helper()
	s.verify("host.rensa")
	if s.read("host.rensa") != s.read("guest.rensa") {
		s.t.Error("the host's replay and the guest's differ")
	}
}

func TestTwoProgramsPlayOverABadLine(t *testing.T) {
	t.Parallel()
	s := bareSofa(t).online()
	host := s.spawn(plainBuild, hostOnLoopback+"--game tetro,puyo --p1 cpu:3 --handicap 0,8 --dial 2,4 --seed 4 --first-to 1")
	guest := s.spawn(plainBuild, "join --headless --record guest.rensa "+newBadLine(t, host.prints(anAddress), 200*time.Millisecond, 15).address)
	host.prints(`wants to play`)
	host.types("Y")
	for _, p := range []*process{host, guest} {
		p.prints(`P1 \(cpu:3, tetro modern\): 1 win`)
		p.ends(0)
	}
	s.wantSameReplays()
}

func TestJunkAndASecondGuestDisturbNoMatch(t *testing.T) {
	t.Parallel()
	s := bareSofa(t).online()
	host := s.spawn(plainBuild, hostOnLoopback+quickMatch+"--invite --p1 idle")
	address, invite := host.prints(anAddress), host.prints(`RENSA-INVITE-\w+\n`)
	expectLine(t, s.rensa(2, "join --headless "+invite[:60]).stderr, "cut short")
	guest := s.spawn(plainBuild, "join --headless --p2 cpu:3 --record guest.rensa "+invite)
	guest.prints("Connected")

	conn, random, sent := loopbackSocket(t), rand.NewChaCha8([32]byte{}), 0
	second := s.spawn(plainBuild, "join --headless "+invite)
	host.waitFor("the match's end", func() bool {
		for _, start := range strings.Fields(strings.Repeat("\xc0\x00\x00\x00\x01\x08 \x40 \x00\x01 \x06rensa? \xff ", 20)) { // as QUIC, STUN and a search begin
			junk := make([]byte, [...]int{8, 64, 1200}[sent%3])
			_, _ = random.Read(junk)
			copy(junk, start)
			_, _ = conn.WriteToUDPAddrPort(junk, netip.MustParseAddrPort(address)) // the host may be gone by now
			sent++
		}
		return !host.running()
	})
	t.Log(sent, "packets of junk")
	expectLine(t, second.ends(1).stderr, "already playing")
	host.ends(0)
	guest.ends(0)
	s.wantSameReplays()
}

func TestWhenOneSideIsEndedBothKeepWhatWasPlayed(t *testing.T) {
	t.Parallel()
	s := bareSofa(t).online()
	host := s.spawn(plainBuild, hostOnLoopback+"--accept --handicap 8 --first-to 9")
	guest := s.spawn(plainBuild, "join --headless --record guest.rensa "+host.prints(anAddress))
	guest.prints("Round 1")
	host.prints("Round 1")
	guest.signal(syscall.SIGTERM)
	expectLine(t, guest.ends(1).stderr, "stopped before the match had ended")
	expectLine(t, host.ends(1).stderr, "the other player has left")
	if wins := s.verify("host.rensa"); wins != s.verify("guest.rensa") {
		t.Errorf("the two replays have other wins than %v", wins)
	}
}

func TestAWindowJoinsAHostWithoutOne(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		host := s.online().spawn(plainBuild, hostOnLoopback+"--accept --first-to 1 --p1 idle")
		g := s.watch(plainBuild, "join --record guest.rensa "+host.prints(anAddress))
		s.onWindow("windowfocus --sync")
		g.see("0 connect")
		time.Sleep(time.Second / 2) // for the terms
		g.after(s.keys(keyEnter), "2 spawn")
		g.eachPiece(2, s.keys(keyA), "2 move -1")
		g.stackUp(2, s.keys(keySpace), "1 match_end")
		host.prints(`P2 \(human, puyo classic\): 0 wins`)
		host.ends(0)
		g.quit()
		s.wantSameReplays()
	})
}

// BenchmarkTraffic counts ten seconds of a match.
func BenchmarkTraffic(b *testing.B) {
	for _, line := range [][2]int{{20, 0}, {150, 5}, {300, 20}} {
		b.Run(fmt.Sprintf("%dms/%d%%", line[0], line[1]), func(b *testing.B) {
			spare := loopbackSocket(b)
			address := spare.LocalAddr().String()
			must(b, spare.Close())
			bad := newBadLine(b, address, time.Duration(line[0])*time.Millisecond, line[1])
			for _, args := range []string{"host --accept --p1 cpu:2 --listen " + address, "join --p2 cpu:2 " + bad.address} {
				cmd := command(b.Context(), nil, plainBuild, strings.Fields(args+" --headless")...)
				must(b, cmd.Start())
				b.Cleanup(func() { _ = cmd.Wait() })
			}
			time.Sleep(8 * time.Second)
			before := [2]int64{bad.bytes[0].Load(), bad.bytes[1].Load()}
			for b.Loop() {
				time.Sleep(10 * time.Second)
			}
			for side, name := range [...]string{"host", "guest"} {
				b.ReportMetric(float64(bad.bytes[side].Load()-before[side])/1000/b.Elapsed().Seconds(), name+"-KB/s")
			}
		})
	}
}
