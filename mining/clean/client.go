package clean

import (
	"net/netip"
	"slices"
	"strings"
	"sync"
)

// clientAddress starts at the peer, and steps left through the forwarded addresses while it stands on a trusted proxy.
// It gives an address, or else the peer's host name.
func (s *Settings) clientAddress(peer, forwarded string) (netip.Addr, string) {
	hops, last := cutLast(peer)
	address, ok := parseAddress(last)
	if !ok && last != "unix:" && last != "localhost" && last != "" { // those three are a proxy on the same machine
		return netip.Addr{}, hostName(last)
	}
	if hops != "" {
		forwarded += "," + hops
	}
	for forwarded != "" && (!address.IsValid() || s.trusts(address)) {
		var hop string
		forwarded, hop = cutLast(forwarded)
		next, ok := parseAddress(hop)
		if !ok {
			break // nothing beyond an unknown hop can be believed
		}
		address = next
	}
	if !address.IsValid() {
		return address, hostName(last)
	}
	return address, ""
}

func cutLast(list string) (rest, last string) {
	i := strings.LastIndexByte(list, ',')
	return list[:max(i, 0)], strings.Trim(strings.TrimPrefix(list[i+1:], "%20"), " \t+") // W3C logs encode the space
}

// parseAddress drops ports, brackets and zones, and unmaps ::ffff: addresses.
func parseAddress(text string) (netip.Addr, bool) {
	if strings.HasPrefix(text, "[") {
		text, _, _ = strings.Cut(text[1:], "]")
	} else if i := strings.LastIndexByte(text, ':'); i >= 0 && (strings.Contains(text[:i], ".") || isFullIPv6(text[:i])) {
		text = text[:i]
	}
	address, err := netip.ParseAddr(text)
	return address.Unmap().WithZone(""), err == nil
}

func isFullIPv6(text string) bool {
	return strings.Count(text, ":") == 7 && !strings.Contains(text, "::")
}

// hostName puts a host in lower case, without its port or final dot.
func hostName(host string) string {
	if i := strings.LastIndexByte(host, ':'); i >= 0 && !strings.HasSuffix(host, "]") {
		host = host[:i]
	}
	return strings.ToLower(strings.TrimSuffix(host, "."))
}

func (s *Settings) trusts(address netip.Addr) bool {
	return isPrivate(address) || within(s.TrustedProxies, address)
}

func isPrivate(address netip.Addr) bool { return within(privateRanges(), address) }

func within(ranges []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(ranges, func(r netip.Prefix) bool { return r.Contains(address) })
}

// privateRanges are private, shared within carriers and clouds (RFC 6598), loopback, link-local or unspecified.
var privateRanges = sync.OnceValue(func() (ranges []netip.Prefix) {
	for r := range strings.FieldsSeq("10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 fe80::/10 0.0.0.0/32 ::/127") {
		ranges = append(ranges, netip.MustParsePrefix(r))
	}
	return ranges
})
