// Package network gives online play its sockets. It implements netplay.Network with QUIC on one UDP socket, which
// also carries the search of the home network and the packets that take an invite across routers.
//
// Start with listener.go for the host and call.go for the guest. Both end in a link, in link.go. How routers are
// crossed is told in invite.go.
package network

import (
	"context"
	"errors"
	"net/netip"
	"os"
	"sync"
	"time"

	"github.com/quic-go/quic-go"

	"rensa/logic"
)

// Port is where a host waits, unless it is told otherwise.
const Port = 47367

var (
	// everywhere binds a socket to every address. Go takes IPv4's wildcard to include IPv6, and unlike IPv6's
	// wildcard it also works on a computer that has only IPv4.
	everywhere = netip.IPv4Unspecified()
	localhost  = netip.AddrFrom4([4]byte{127, 0, 0, 1})
)

// Network implements netplay.Network.
type Network struct {
	Listen netip.AddrPort // where a host waits; the zero value means Port on every address

	closing sync.WaitGroup // the goroutines that Wait waits for
}

var errOffline = logic.Errorf("online.turned_off",
	"online play is turned off on this computer: start Rensa without RENSA_OFFLINE")

// offline reports whether no socket may be opened, and no name looked up.
func offline() bool { return os.Getenv("RENSA_OFFLINE") != "" }

// Wait gives closed calls and listeners time to deliver their last messages and free their sockets.
// It returns within two seconds.
func (n *Network) Wait() {
	ctx, done := context.WithCancel(context.Background())
	go func() {
		n.closing.Wait()
		done()
	}()
	sleep(ctx, 2*time.Second)
}

// ParseListen reads an address to wait at: an IP address, a port after a colon, or both.
func ParseListen(address string) (netip.AddrPort, error) {
	host, port, err := splitAddress(address)
	ip, ipErr := netip.ParseAddr(host)
	switch {
	case host == "":
		ip = everywhere
	case host == "localhost":
		ip = localhost
	case ipErr != nil:
		err = ipErr
	}
	if err != nil {
		return netip.AddrPort{}, logic.Errorf("address.not_local",
			"%q is no address of this computer: use one such as 192.168.1.5, 127.0.0.1:47367 or :47367", address)
	}
	return netip.AddrPortFrom(ip, port), nil
}

func quicConfig() *quic.Config {
	return &quic.Config{
		EnableDatagrams:      true,
		HandshakeIdleTimeout: 4 * time.Second,
		KeepAlivePeriod:      5 * time.Second,
		MaxIdleTimeout:       35 * time.Second,

		MaxIncomingStreams:         1,
		MaxIncomingUniStreams:      -1,
		MaxStreamReceiveWindow:     512 << 10,
		MaxConnectionReceiveWindow: 1 << 20,

		// Small packets fit through a relay or a VPN.
		InitialPacketSize:       1200,
		DisablePathMTUDiscovery: true,
	}
}

// sleep waits for a time and returns true, or returns false as soon as the context ends.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// rootCause returns the innermost error, without the layers around it that say what was being done.
func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
