package clean

import (
	"net/netip"
	"testing"
)

func TestPrivateRangesAgreeWithTheLibrary(t *testing.T) {
	addresses := []netip.Addr{netip.IPv6Loopback(), netip.IPv6Loopback().Next()}
	for n := range 1 << 16 {
		high, low := byte(n>>8), byte(n)
		addresses = append(addresses, netip.AddrFrom4([4]byte{high, low}), netip.AddrFrom16([16]byte{high, low}))
	}
	for _, a := range addresses {
		if want := a.IsPrivate() || a.IsLoopback() || a.IsLinkLocalUnicast() || a.IsUnspecified() || netip.MustParsePrefix("100.64.0.0/10").Contains(a); isPrivate(a) != want {
			t.Fatal(a)
		}
	}
}
