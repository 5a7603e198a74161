//go:build routers

package e2e

import (
	"testing"
	"time"
)

func TestRouterOutageOfAMomentEndsNoMatch(t *testing.T) {
	t.Parallel()
	playThroughOutage(t, 300*time.Millisecond)
}

func TestRouterOutageOf28SecondsEndsNoMatch(t *testing.T) {
	t.Parallel()
	playThroughOutage(t, 28*time.Second)
}

// playThroughOutage takes the guest's interface down for a while, and wants the match to come to its end.
func playThroughOutage(t *testing.T, outage time.Duration) {
	n := newInternet(t)
	home := n.home("port-restricted")
	s := bareSofa(t).online()
	host := s.spawn("ip", inside(home[0], plainBuild, "host --headless --accept --record host.rensa "+quickMatch))
	host.prints("Waiting")
	guest := s.spawn("ip", inside(home[1], plainBuild, "join --headless --record guest.rensa 192.168.1.2"))
	guest.prints("Connected")
	time.Sleep(time.Second) // into the countdown

	n.ip(home[1], "link set eth down")
	time.Sleep(outage)
	n.ip(home[1], "link set eth up")

	host.ends(0)
	guest.ends(0)
	s.wantSameReplays()
}

func TestRouterThatForgetsKeepsTheRelayWhileTheHostWaits(t *testing.T) {
	t.Parallel()
	n := newInternet(t)
	router := n.namespace()
	hostComputer := n.homeBehind(router, "symmetric")[0]
	// Real routers forget after 30 seconds or more, which would only make the test longer.
	n.run("13", "ip", "netns", "exec", router, "tee",
		"/proc/sys/net/netfilter/nf_conntrack_udp_timeout", "/proc/sys/net/netfilter/nf_conntrack_udp_timeout_stream")
	guestComputer := n.home("symmetric")[0]
	n.ip(guestComputer, "addr add 100.64.0.2/32 dev eth") // a VPN's address, which the relay refuses

	s := bareSofa(t).online()
	host := s.spawn("ip", inside(hostComputer, plainBuild, "host --headless --invite --stun "+serverAddress+" --turn "+n.relay))
	invite := host.prints(`RENSA-INVITE-\w+\n`)
	guest := s.spawn("ip", inside(guestComputer, plainBuild, "join --headless --stun "+serverAddress+" "+invite))
	time.Sleep(16 * time.Second)
	host.types(guest.prints(`RENSA-REPLY-\w+\n`))
	guest.prints("Connected")
}
