//go:build routers

package e2e

import (
	"bytes"
	"encoding/base32"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/pion/turn/v5"

	"rensa/logic/nat"
	"rensa/platform/network"
)

// receive returns the next packet, or nil if none comes in time.
func receive(t *testing.T, conn *net.UDPConn, within time.Duration) []byte {
	must(t, conn.SetReadDeadline(time.Now().Add(within)))
	packet := make([]byte, 1500)
	n, _, err := conn.ReadFrom(packet)
	if err != nil {
		return nil
	}
	return packet[:n]
}

// sentPackets counts the UDP packets that a computer has sent, over loopback too.
func (n *internet) sentPackets(computer string) string {
	counters, err := command(n.t.Context(), nil, "ip", "netns", "exec", computer, "nstat", "-asz", "UdpOutDatagrams", "Udp6OutDatagrams").Output()
	must(n.t, err)
	return strings.Join(strings.Fields(string(counters)), " ")
}

func TestRouterHearsNothingOfAnInviteAfterAnOptOut(t *testing.T) {
	for name, settings := range map[string]string{
		"an opt-out and a typo": "version = 1\nstun_server = \"\"\np1_name = Mika\n",
		"none":                  "stun_server = \"none\"\n",
		"a typo in the opt-out": "stun_server = none\n",
		"unreadable settings":   "version = 2\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := newInternet(t)
			// Nothing can be broadcast on this computer's one network, so any packet is a look-up or a call to a server.
			computer := n.namespace()
			n.ip(computer, "tuntap add way mode tun", "addr add 192.168.1.2/24 dev way", "link set way up", "route add default dev way")
			before := n.sentPackets(computer)
			s := newSofa(t).online()
			s.write("settings.toml", settings)
			for _, args := range []string{"host --invite --headless", "host --invite"} {
				host := s.spawn("ip", inside(computer, plainBuild, args))
				host.prints("RENSA-INVITE-")
				if after := n.sentPackets(computer); after != before {
					t.Fatalf("%s has sent packets: %s", args, after)
				}
				host.signal(syscall.SIGTERM)
				host.waitFor("its end", func() bool { return !host.running() })
			}
		})
	}
}

func TestRouterHomeHearsOneQueryAsHostingBegins(t *testing.T) {
	t.Parallel()
	n := newInternet(t)
	home := n.home("port-restricted")
	neighbour := n.socket(home[1], network.Port)
	bareSofa(t).online().spawn("ip", inside(home[0], plainBuild, "host --headless")).prints("Waiting")
	if packet := receive(t, neighbour, 5*time.Second); !bytes.HasPrefix(packet, []byte("\x06rensa?")) {
		t.Errorf("the neighbour hears %q", packet)
	}
	if packet := receive(t, neighbour, 1500*time.Millisecond); packet != nil {
		t.Errorf("the neighbour then hears %q", packet)
	}
}

func TestRouterSideAddressComesBeforeVirtualAdapters(t *testing.T) {
	t.Parallel()
	n := newInternet(t)
	computer := n.namespace()
	for i := range 5 {
		n.ip(computer,
			fmt.Sprintf("link add adapter%d type veth peer end%[1]d", i),
			fmt.Sprintf("addr add 10.0.%d.2/24 dev adapter%[1]d", i),
			fmt.Sprintf("addr add fd00:%d::2/64 dev adapter%[1]d nodad", i),
			fmt.Sprintf("link set end%d up", i),
			fmt.Sprintf("link set adapter%d up", i))
	}
	n.ip(computer, "route add default via 10.0.4.1", "route add default via fd00:4::1")

	host := bareSofa(t).online().spawn("ip", inside(computer, plainBuild, "host --headless --invite --stun none"))
	host.prints(`Waiting at 10\.0\.4\.2 and .*fd00:4::2\n`)
	code := strings.TrimPrefix(strings.TrimSpace(host.prints(`RENSA-INVITE-\w+\n`)), "RENSA-INVITE-")
	invite, err := base32.StdEncoding.WithPadding(base32.NoPadding).DecodeString(code)
	must(t, err)
	for _, address := range []string{"10.0.4.2", "fd00:4::2"} {
		if !bytes.Contains(invite, netip.MustParseAddr(address).AsSlice()) {
			t.Errorf("the invite lacks %s", address)
		}
	}
}

// relayClient is a client of the test's relay, on a computer.
func (n *internet) relayClient(computer, user, password string) *turn.Client {
	client, err := turn.NewClient(&turn.ClientConfig{
		Conn: n.socket(computer, 0), TURNServerAddr: serverAddress + ":3478", Username: user, Password: password,
	})
	must(n.t, err)
	must(n.t, client.Listen())
	n.t.Cleanup(client.Close)
	return client
}

func TestRouterRelayOfTheManualIsSafeAsTyped(t *testing.T) {
	t.Parallel()
	n := newInternet(t)
	computer := n.home("port-restricted")[0]
	relay, err := nat.ParseTURN(n.relay)
	must(t, err)
	friend := n.relayClient(computer, relay.User, relay.Password)
	_, err = friend.Allocate()
	must(t, err)

	for _, password := range []string{"", "secret", "PASSWORD"} {
		if _, err := n.relayClient(computer, relay.User, password).Allocate(); err == nil {
			t.Errorf("the password %q is taken", password)
		}
	}

	// To ask for a permission sends nothing to the peer.
	must(t, friend.CreatePermission(&net.UDPAddr{IP: net.ParseIP("203.0.113.10")}))
	for _, peer := range strings.Fields("0.0.0.1 10.0.0.1 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 192.168.1.2 224.0.0.1 255.255.255.255") {
		if friend.CreatePermission(&net.UDPAddr{IP: net.ParseIP(peer)}) == nil {
			t.Errorf("the relay would carry packets to %s", peer)
		}
	}

	const bindingRequest = "\x00\x01\x00\x00\x21\x12\xa4\x42twelve bytes"
	asker := n.socket(computer, 0)
	_, err = asker.WriteToUDPAddrPort([]byte(bindingRequest), netip.MustParseAddrPort(serverAddress+":3478"))
	must(t, err)
	if answer := receive(t, asker, patience); answer == nil || len(answer) > 2*len(bindingRequest) {
		t.Errorf("%d bytes are answered with %d, which could amplify a flood", len(bindingRequest), len(answer))
	}
}
