package network

import (
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// splitAddress gives an address without a port the game's own.
func splitAddress(address string) (host string, port uint16, err error) {
	address = strings.TrimSpace(address)
	if ip, err := netip.ParseAddr(strings.Trim(address, "[]")); err == nil {
		return ip.String(), Port, nil
	} else if !strings.Contains(address, ":") {
		return address, Port, nil
	}
	host, digits, err := net.SplitHostPort(address)
	if err != nil {
		return "", 0, err
	}
	number, err := strconv.ParseUint(digits, 10, 16)
	return host, uint16(number), err
}

// spell is the shortest that splitAddress reads back.
func spell(at netip.AddrPort) string {
	if at.Port() == Port {
		return at.Addr().String()
	}
	return at.String()
}

func addrPort(addr net.Addr) netip.AddrPort {
	udp, _ := addr.(*net.UDPAddr)
	at := udp.AddrPort()
	return netip.AddrPortFrom(at.Addr().Unmap(), at.Port())
}

// oneComputer reports whether packets to an address go to no more than that.
func oneComputer(at netip.AddrPort) bool {
	ip := at.Addr()
	return at.Port() != 0 && (ip.IsGlobalUnicast() || ip.IsLoopback() || ip.IsLinkLocalUnicast())
}

func nearby(ip netip.Addr) bool { return ip.IsPrivate() || ip.IsLoopback() || ip.IsLinkLocalUnicast() }

func allLoopback(addresses []netip.AddrPort) bool {
	return !slices.ContainsFunc(addresses, func(at netip.AddrPort) bool { return !at.Addr().IsLoopback() })
}

// networks lists this computer's addresses on the interfaces that are up and have a flag, apart from loopback.
func networks(flag net.Flags) (found []netip.Prefix) {
	interfaces, _ := net.Interfaces() // without them it is on no network
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if p, err := netip.ParsePrefix(address.String()); err == nil && i.Flags&(net.FlagUp|flag) == net.FlagUp|flag && !p.Addr().IsLoopback() {
				found = append(found, p)
			}
		}
	}
	return found
}

// These addresses are set aside for documentation, so only a default route leads to them.
var (
	farAway4 = netip.MustParseAddrPort("192.0.2.1:9")
	farAway6 = netip.MustParseAddrPort("[2001:db8::1]:9")
)

// sourceFor returns the address from which this computer would send to another, or the zero value if it
// has no route there. To connect a UDP socket sends nothing.
func sourceFor(to netip.AddrPort) netip.Addr {
	conn, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(to))
	if err != nil {
		return netip.Addr{}
	}
	defer func() { _ = conn.Close() }()
	return addrPort(conn.LocalAddr()).Addr()
}

// addresses are the socket's own: the one that it is bound to, or else up to three of IPv4 and one of IPv6.
// The default route's comes first in each family, since a computer may list many virtual adapters before its real one.
func (s *socket) addresses() []netip.AddrPort {
	bound := addrPort(s.Conn.LocalAddr())
	if !bound.Addr().IsUnspecified() {
		return []netip.AddrPort{bound}
	}
	candidates := []netip.Addr{sourceFor(farAway4), sourceFor(farAway6)}
	for _, p := range networks(net.FlagRunning) {
		candidates = append(candidates, p.Addr())
	}
	var four, six []netip.AddrPort
	for _, ip := range candidates {
		at := netip.AddrPortFrom(ip, bound.Port())
		switch {
		case !ip.IsGlobalUnicast():
		case ip.Is4() && len(four) < 3 && !slices.Contains(four, at):
			four = append(four, at)
		case ip.Is6() && six == nil:
			six = append(six, at)
		}
	}
	if four == nil && six == nil {
		return []netip.AddrPort{netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port())}
	}
	return append(four, six...)
}
