//go:build routers

package e2e

import (
	"context"
	"fmt"
	"net"
	"os"
	"regexp"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const serverAddress = "203.0.113.1"

// The kinds of router, each as what it does to a packet that goes out and to one that comes unasked.
var routers = map[string][2]string{
	"full cone":       {"masquerade", "dnat to HOME"},
	"restricted":      {"masquerade", "ip saddr @contacted dnat to HOME"},
	"port-restricted": {"masquerade", "accept"},
	"symmetric":       {"masquerade fully-random", "accept"},
}

const firewall = `table ip router {
	set contacted { type ipv4_addr; flags dynamic; }
	chain out { type nat hook postrouting priority 100; oifname wan %s; }
	chain in { type nat hook prerouting priority -100; iifname wan meta l4proto udp %s; }
	chain through { type filter hook forward priority 0; oifname wan add @contacted { ip daddr }; }
	chain own { type filter hook input priority 0; iifname wan drop; }
}`

// internet is network namespaces that lead to each other and nowhere else: one with a server, and homes behind routers.
type internet struct {
	t     *testing.T
	core  string
	homes int
	relay string // as the game names it
}

var namespaces atomic.Int32

func newInternet(t *testing.T) *internet {
	need(t, "ip", "nft", "turnserver")
	if os.Geteuid() != 0 {
		t.Skip("only root can make network namespaces")
	}
	n := &internet{t: t}
	n.core = n.namespace()
	n.ip(n.core, "link add net type bridge", "addr add "+serverAddress+"/24 dev net", "link set net up")
	n.startRelay()
	return n
}

// startRelay runs the very commands of docs/online.md, with what keeps coturn from the machine's own files.
func (n *internet) startRelay() {
	recipe := regexp.MustCompile("(?s)```sh\n([^`]*)(turnserver [^`]*)\n```").FindStringSubmatch(read(n.t, "../docs/online.md"))
	if recipe == nil {
		n.t.Fatal("the manual has no command that starts turnserver")
	}
	dir := n.t.TempDir()
	script := fmt.Sprintf("%s exec %s --db %s/db --pidfile %[3]s/pid", recipe[1], recipe[2], dir)
	server := command(n.t.Context(), nil, "ip", "netns", "exec", n.core, "sh", "-c", script)
	var output printed
	server.Stdout = &output
	must(n.t, server.Start())
	n.t.Cleanup(func() { _ = server.Wait() })

	password := regexp.MustCompile(`The password is (\w+)\n`)
	end := time.Now().Add(patience)
	for !password.MatchString(output.String()) {
		if time.Now().After(end) {
			n.t.Fatalf("the manual's commands print no password: %s", output.String())
		}
		time.Sleep(10 * time.Millisecond)
	}
	n.relay = "friend:" + password.FindStringSubmatch(output.String())[1] + "@" + serverAddress
}

// turn is the value of --turn and of turn_server.
func (n *internet) turn(relayed bool) string {
	if relayed {
		return n.relay
	}
	return "none"
}

// socket opens a UDP socket in a namespace. The thread goes there for just that long.
func (n *internet) socket(namespace string, port int) *net.UDPConn {
	runtime.LockOSThread()
	own := n.open("/proc/thread-self/ns/net")
	must(n.t, unix.Setns(n.open("/run/netns/"+namespace), unix.CLONE_NEWNET))
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{Port: port})
	must(n.t, unix.Setns(own, unix.CLONE_NEWNET))
	runtime.UnlockOSThread()
	must(n.t, err)
	n.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// open returns a descriptor that lasts as long as the test.
func (n *internet) open(path string) int {
	file, err := os.Open(path)
	must(n.t, err)
	n.t.Cleanup(func() { _ = file.Close() })
	return int(file.Fd())
}

func (n *internet) run(input string, words ...string) {
	n.t.Helper()
	cmd := command(context.Background(), nil, words[0], words[1:]...)
	cmd.Stdin = strings.NewReader(input)
	if output, err := cmd.CombinedOutput(); err != nil {
		n.t.Fatalf("%s: %v: %s", words, err, output)
	}
}

func (n *internet) ip(namespace string, lines ...string) {
	n.t.Helper()
	n.run(strings.Join(lines, "\n"), "ip", "-n", namespace, "-batch", "-")
}

func (n *internet) namespace() string {
	name := fmt.Sprintf("rensa-%d-%d", os.Getpid(), namespaces.Add(1))
	n.run("", "ip", "netns", "add", name)
	n.t.Cleanup(func() { n.run("", "ip", "netns", "delete", name) })
	n.ip(name, "link set lo up")
	return name
}

// home adds a router of a kind, and returns the namespaces of two computers behind it.
func (n *internet) home(kind string) [2]string {
	return n.homeBehind(n.namespace(), kind)
}

// homeBehind is home for a test that needs the router's namespace too.
func (n *internet) homeBehind(router, kind string) (computers [2]string) {
	n.homes++
	lan := fmt.Sprintf("192.168.%d.", n.homes)
	n.ip(n.core, fmt.Sprintf("link add home%d type veth peer wan netns %s", n.homes, router), fmt.Sprintf("link set home%d master net up", n.homes))
	n.ip(router, fmt.Sprintf("addr add 203.0.113.%d0/24 dev wan", n.homes), "link set wan up", "link add lan type bridge", "addr add "+lan+"1/24 dev lan", "link set lan up")
	n.run("1", "ip", "netns", "exec", router, "tee", "/proc/sys/net/ipv4/ip_forward")
	n.run(strings.ReplaceAll(fmt.Sprintf(firewall, routers[kind][0], routers[kind][1]), "HOME", lan+"2"), "ip", "netns", "exec", router, "nft", "-f", "-")
	for i := range computers {
		computers[i] = n.namespace()
		n.ip(router, fmt.Sprintf("link add port%d type veth peer eth netns %s", i, computers[i]), fmt.Sprintf("link set port%d master lan up", i))
		n.ip(computers[i], fmt.Sprintf("addr add %s%d/24 dev eth", lan, i+2), "link set eth up", "route add default via "+lan+"1")
	}
	return computers
}

// inside is the arguments for ip that run a build on a computer.
func inside(computer, build, args string) string {
	return "netns exec " + computer + " " + build + " " + args
}
