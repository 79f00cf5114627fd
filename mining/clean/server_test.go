package clean

import (
	"net/netip"
	"slices"
	"testing"
)

// A server samples by the client behind the proxies, so it must trust the same ones.
func TestPrivateRangesAreThoseOfIsPrivate(t *testing.T) {
	ranges, addresses := privateRanges(), []netip.Addr{netip.IPv6Loopback(), netip.IPv6Loopback().Next()}
	for n := range 1 << 16 {
		high, low := byte(n>>8), byte(n)
		addresses = append(addresses, netip.AddrFrom4([4]byte{high, low}), netip.AddrFrom16([16]byte{high, low}))
	}
	for _, a := range addresses {
		if slices.ContainsFunc(ranges, func(r netip.Prefix) bool { return r.Contains(a) }) != isPrivate(a) {
			t.Fatal(a)
		}
	}
}
