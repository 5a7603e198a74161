package network

import (
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// splitAddress reads an address as a person writes it. An address without a port gets the game's usual one.
func splitAddress(address string) (host string, port uint16, err error) {
	address = strings.TrimSpace(address)
	if ip, err := netip.ParseAddr(strings.Trim(address, "[]")); err == nil {
		return ip.String(), Port, nil
	}
	if !strings.Contains(address, ":") {
		return address, Port, nil
	}

	host, digits, err := net.SplitHostPort(address)
	if err != nil {
		return "", 0, err
	}
	number, err := strconv.ParseUint(digits, 10, 16)
	return host, uint16(number), err
}

// formatAddress writes an address in the shortest form that splitAddress reads back.
func formatAddress(at netip.AddrPort) string {
	if at.Port() == Port {
		return at.Addr().String()
	}
	return at.String()
}

// addrPort converts a UDP address. An IPv4 address that is wrapped in IPv6 comes out as plain IPv4.
func addrPort(addr net.Addr) netip.AddrPort {
	udp, _ := addr.(*net.UDPAddr)
	at := udp.AddrPort()
	return netip.AddrPortFrom(at.Addr().Unmap(), at.Port())
}

// isUnicast reports whether an address names one port of one computer, and not a group of computers.
func isUnicast(at netip.AddrPort) bool {
	ip := at.Addr()
	return at.Port() != 0 && (ip.IsGlobalUnicast() || ip.IsLoopback() || ip.IsLinkLocalUnicast())
}

// isLocal reports whether an address is on this computer or on a private network.
func isLocal(ip netip.Addr) bool {
	return ip.IsPrivate() || ip.IsLoopback() || ip.IsLinkLocalUnicast()
}

func allLoopback(addresses []netip.AddrPort) bool {
	return !slices.ContainsFunc(addresses, func(at netip.AddrPort) bool { return !at.Addr().IsLoopback() })
}

// networks lists this computer's addresses on the interfaces that are up and have the given flag, apart from loopback.
func networks(flag net.Flags) []netip.Prefix {
	wanted := net.FlagUp | flag
	// If the interfaces cannot be listed, the computer counts as being on no network.
	interfaces, _ := net.Interfaces()

	var found []netip.Prefix
	for _, i := range interfaces {
		if i.Flags&wanted != wanted {
			continue
		}
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && !prefix.Addr().IsLoopback() {
				found = append(found, prefix)
			}
		}
	}
	return found
}

// These addresses are set aside for documentation, so only a default route leads to them.
var (
	remote4 = netip.MustParseAddrPort("192.0.2.1:9")
	remote6 = netip.MustParseAddrPort("[2001:db8::1]:9")
)

// sourceFor returns the address from which this computer would send to another, or the zero value if it
// has no route there. Connecting a UDP socket sends nothing.
func sourceFor(to netip.AddrPort) netip.Addr {
	conn, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(to))
	if err != nil {
		return netip.Addr{}
	}
	defer func() { _ = conn.Close() }()
	return addrPort(conn.LocalAddr()).Addr()
}

// addresses returns where the socket can be reached: the address that it is bound to, or else up to three of IPv4
// and one of IPv6. In each family the default route's address comes first, since a computer may list many virtual
// adapters before its real one.
func (s *socket) addresses() []netip.AddrPort {
	bound := s.localAddress()
	if !bound.Addr().IsUnspecified() {
		return []netip.AddrPort{bound}
	}

	candidates := []netip.Addr{sourceFor(remote4), sourceFor(remote6)}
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
		return []netip.AddrPort{netip.AddrPortFrom(localhost, bound.Port())}
	}
	return append(four, six...)
}
