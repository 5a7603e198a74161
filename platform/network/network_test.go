package network

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pion/logging"
	"github.com/pion/turn/v5"

	"rensa/logic/nat"
	"rensa/logic/netplay"
)

// Every socket here is bound to loopback. Broadcasts and routers are tried in e2e, inside network namespaces.
var loopback = netip.MustParseAddrPort("127.0.0.1:0")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	end := time.Now().Add(30 * time.Second)
	for !done() {
		if time.Now().After(end) {
			t.Fatalf("%s never came", what)
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func wantError(t *testing.T, link netplay.Link, want error) {
	t.Helper()
	await(t, "an error", func() bool { return link.Err() != nil })
	if !errors.Is(link.Err(), want) {
		t.Errorf("the line ends with %q, want %q", link.Err(), want)
	}
}

type place struct {
	netplay.Listener
	t *testing.T
}

func open(t *testing.T) place {
	n := &Network{Listen: loopback}
	d, err := n.Host("あきらくん")
	must(t, err)
	t.Cleanup(func() { d.Close(); n.Wait() })
	return place{d, t}
}

func (p place) keep(call netplay.Call, err error) netplay.Call {
	p.t.Helper()
	must(p.t, err)
	p.t.Cleanup(call.Close)
	return call
}

func (p place) dial() netplay.Call { return p.keep(new(Network).Dial(p.Addresses()[0])) }

func (p place) use(i invite) netplay.Call {
	return p.keep(new(Network).DialInvite(i.code(), nat.Servers{}))
}

func (p place) arrival() (link netplay.Link, invited bool) {
	p.t.Helper()
	await(p.t, "a guest", func() bool { link, invited = p.Accept(); return link != nil })
	return link, invited
}

func (p place) invite(servers nat.Servers) (i invite, problem error) {
	var code string
	p.Invite(servers)
	await(p.t, "the invite", func() bool { code, problem = p.Code(); return code != "" })
	i, err := parseInvite(code)
	must(p.t, err)
	return i, problem
}

// talk passes a message and a packet each way.
func talk(t *testing.T, a, b netplay.Link) {
	t.Helper()
	for _, way := range [...][2]netplay.Link{{a, b}, {b, a}} {
		way[0].SendMessage([]byte("hello"))
		await(t, "a message", func() bool { return string(way[1].ReceiveMessage()) == "hello" })
		await(t, "a packet", func() bool { way[0].SendPacket([]byte("pads")); return string(way[1].ReceivePacket()) == "pads" })
	}
}

func socketFor(t *testing.T) *net.UDPConn {
	conn, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(loopback))
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func TestAllThatIsSentArrivesBeforeTheGoodbye(t *testing.T) {
	p := open(t)
	guest := p.dial()
	host, invited := p.arrival()
	talk(t, host, guest)
	if invited || !guest.Answered() {
		t.Error("a typed address counts as an invite, or as unanswered")
	}
	for i := range 100 {
		guest.SendMessage(fmt.Append(bytes.Repeat([]byte(" "), netplay.MaxMessage/10), i))
	}
	guest.Close()
	for i := range 100 {
		await(t, "a message", func() bool {
			must(t, host.Err())
			return strings.TrimSpace(string(host.ReceiveMessage())) == fmt.Sprint(i)
		})
	}
	wantError(t, host, netplay.ErrLeft)
}

func TestAMessageBeyondTheLimitEndsTheLine(t *testing.T) {
	p := open(t)
	p.dial().SendMessage(make([]byte, netplay.MaxMessage+1))
	host, _ := p.arrival()
	wantError(t, host, netplay.ErrGarbled)
}

func TestOnlyTheWholeInviteIsOne(t *testing.T) {
	p := open(t)
	good, problem := p.invite(nat.Servers{})
	must(t, problem)
	wrongSecret, wrongKey := good, good
	wrongSecret.secret[0]++
	wrongKey.key[0]++
	wantError(t, p.use(wrongSecret), errOtherHost)
	wantError(t, p.use(wrongKey), errOtherHost)
	if link, _ := p.Accept(); link != nil {
		t.Fatal("a wrong invite got in")
	}
	guest := p.use(good)
	host, invited := p.arrival()
	talk(t, host, guest)
	if !invited {
		t.Error("the invite does not count")
	}
	p.StopAccepting()
	wantError(t, p.use(good), errBusy)
	wantError(t, p.dial(), errBusy)
	talk(t, host, guest)
}

func TestAPortInUseIsNamedAndFreeAgainAfterClose(t *testing.T) {
	n := &Network{Listen: loopback}
	first, err := n.Host("")
	must(t, err)
	n.Listen = netip.MustParseAddrPort(first.Addresses()[0])
	if _, err := n.Host(""); err == nil || !strings.Contains(err.Error(), n.Listen.String()) {
		t.Errorf("a second host gets %v", err)
	}
	first.Close()
	second, err := n.Host("")
	must(t, err)
	second.Close()
	n.Wait()
}

func TestAWaitingHostAnswersAQueryWithNoMoreBytes(t *testing.T) {
	p, conn, s := open(t), socketFor(t), new(search)
	var longest atomic.Int64
	go readAll(conn, func(data []byte, from netip.AddrPort) {
		longest.Store(max(longest.Load(), int64(len(data))))
		s.handleAnswer(data, from)
	})
	await(t, "an answer", func() bool {
		_, err := conn.WriteToUDPAddrPort(query(), netip.MustParseAddrPort(p.Addresses()[0]))
		must(t, err)
		return s.Found() != nil
	})
	if found := s.Found(); len(found) != 1 || found[0] != (netplay.Found{Name: "あきらくん", Address: p.Addresses()[0]}) {
		t.Errorf("found %v", found)
	}
	if isQuery(query()[:querySize-1]) || len(answerTo(token{}, strings.Repeat("𠮷", 99))) > querySize || longest.Load() > querySize {
		t.Error("an answer can be longer than its query")
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add(answerTo(token{}, "Aki"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := new(search)
		s.handleAnswer(data, netip.MustParseAddrPort("192.168.0.2:47367"))
		for _, host := range s.Found() {
			if host.Name != netplay.Tidy(host.Name) || host.Address != "192.168.0.2" {
				t.Errorf("found %q", host)
			}
		}
	})
}

// serve starts a STUN and TURN server, whose one user is me:secret.
func serve(t *testing.T) (address string) {
	conn := socketFor(t)
	server, err := turn.NewServer(turn.ServerConfig{
		Realm: "test", LoggerFactory: &logging.DefaultLoggerFactory{},
		AuthHandler: func(ra *turn.RequestAttributes) (string, []byte, bool) {
			return "me", turn.GenerateAuthKey("me", "test", "secret"), ra.Username == "me"
		},
		PacketConnConfigs: []turn.PacketConnConfig{{
			PacketConn: conn, RelayAddressGenerator: &turn.RelayAddressGeneratorStatic{RelayAddress: net.IPv4(127, 0, 0, 1), Address: "127.0.0.1"},
		}},
	})
	must(t, err)
	t.Cleanup(func() { _ = server.Close() })
	return conn.LocalAddr().String()
}

func TestARelayCarriesTheGuestOnceTheHostHasTheReply(t *testing.T) {
	t.Parallel()
	server := serve(t)
	p := open(t)
	i, problem := p.invite(nat.Servers{STUN: server, TURN: "me:secret@" + server})
	must(t, problem)
	if len(i.addresses) != 2 {
		t.Fatalf("the invite has %v, not the host's address and the relay's", i.addresses)
	}
	// On loopback the host's probes would show the guest a direct way, so the host's own socket is closed.
	p.Listener.(*listener).close()
	relay := i.addresses[1]
	guest := p.use(i)
	await(t, "the reply", func() bool { return guest.Reply() != "" })
	if guest.Answered() {
		t.Fatal("the relay let the guest through unasked")
	}
	must(t, p.Reply(guest.Reply()))
	host, _ := p.arrival()
	talk(t, host, guest)
	if peer := addrPort(guest.(*call).conn.Load().RemoteAddr()); peer != relay {
		t.Errorf("the guest talks to %v, not to the relay at %v", peer, relay)
	}
}

func TestAServerThatFailsIsNamedAndTheInviteStillServes(t *testing.T) {
	t.Parallel()
	for words, servers := range map[string]nat.Servers{
		"does not answer":   {STUN: socketFor(t).LocalAddr().String()},
		"name and password": {TURN: "me:wrong@" + serve(t)},
	} {
		p := open(t)
		i, problem := p.invite(servers)
		if problem == nil || !strings.Contains(problem.Error(), words) || strings.Contains(problem.Error(), "wrong@") {
			t.Errorf("%v gives %v", servers, problem)
		}
		guest := p.use(i)
		host, _ := p.arrival()
		talk(t, host, guest)
	}
}

// The search, which would broadcast if this failed, is tried in a network namespace in e2e.
func TestOfflineNothingOpens(t *testing.T) {
	t.Setenv("RENSA_OFFLINE", "1")
	n, nearest := &Network{Listen: loopback}, invite{addresses: []netip.AddrPort{netip.MustParseAddrPort("127.0.0.1:9")}}
	_, hosting := n.Host("Aki")
	_, dialling := n.Dial("127.0.0.1:9")
	_, using := n.DialInvite(nearest.code(), nat.Servers{})
	for way, err := range map[string]error{"hosting": hosting, "an address": dialling, "an invite": using} {
		if !errors.Is(err, errOffline) {
			t.Errorf("%s gives %v", way, err)
		}
	}
}
