// Package network carries online play: QUIC on one UDP socket, which it shares with the search of
// the home network and with what an invite needs to cross routers.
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

// everywhere takes IPv6 too, but unlike that one's wildcard also works on a computer without it.
var everywhere = netip.IPv4Unspecified()

// Network implements netplay.Network.
type Network struct {
	Listen netip.AddrPort // for a host; the zero value is Port on every address

	closing sync.WaitGroup
}

var errOffline = logic.Errorf("online.turned_off", "online play is turned off on this computer: start Rensa without RENSA_OFFLINE")

// offline reports whether no socket may be opened, and no name looked up.
func offline() bool { return os.Getenv("RENSA_OFFLINE") != "" }

// Wait returns once all that has been closed has said goodbye, and in any case within two seconds.
func (n *Network) Wait() {
	ctx, done := context.WithCancel(context.Background())
	go func() {
		n.closing.Wait()
		done()
	}()
	pause(ctx, 2*time.Second)
}

// ParseListen reads an address to wait at: an IP address, a port after a colon, or both.
func ParseListen(address string) (netip.AddrPort, error) {
	host, port, err := splitAddress(address)
	ip, ipErr := netip.ParseAddr(host)
	switch {
	case host == "":
		ip = everywhere
	case host == "localhost":
		ip = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	case ipErr != nil:
		err = ipErr
	}
	if err != nil {
		return netip.AddrPort{}, logic.Errorf("address.not_local", "%q is no address of this computer: use one such as 192.168.1.5, 127.0.0.1:47367 or :47367", address)
	}
	return netip.AddrPortFrom(ip, port), nil
}

func quicConfig() *quic.Config {
	return &quic.Config{
		EnableDatagrams: true, HandshakeIdleTimeout: 4 * time.Second, KeepAlivePeriod: 5 * time.Second, MaxIdleTimeout: 35 * time.Second,
		MaxIncomingStreams: 1, MaxIncomingUniStreams: -1, MaxStreamReceiveWindow: 512 << 10, MaxConnectionReceiveWindow: 1 << 20,
		InitialPacketSize: 1200, DisablePathMTUDiscovery: true, // so that it fits through a relay or a VPN
	}
}

// pause reports whether the time has passed before the context has ended.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// cause is an error without the layers that repeat what was being done.
func cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
