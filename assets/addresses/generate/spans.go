package main

import (
	"net/netip"
	"strings"

	"logatlas/assets/addresses"
)

// A span is a range of addresses. Lists of them ascend, and have no gaps: a span ends where the next starts.
type span[T comparable] struct {
	first key
	value T
}

// extend gives a value to everything from first on. A later call for the same key replaces an earlier one.
func extend[T comparable](spans []span[T], first key, value T) []span[T] {
	if n := len(spans); n > 0 && spans[n-1].first == first {
		spans = spans[:n-1]
	}
	if n := len(spans); n > 0 && spans[n-1].value == value {
		return spans
	}
	return append(spans, span[T]{first, value})
}

// combine lays one list over another. Both start at key 0.
func combine[A, B, C comparable](a []span[A], b []span[B], merge func(A, B) C) []span[C] {
	var merged []span[C]
	for {
		merged = extend(merged, max(a[0].first, b[0].first), merge(a[0].value, b[0].value))
		switch {
		case len(a) == 1 && len(b) == 1:
			return merged
		case len(b) == 1 || len(a) > 1 && a[1].first <= b[1].first:
			a = a[1:]
		default:
			b = b[1:]
		}
	}
}

// keysOf returns the first key of a prefix and the one after its last.
func keysOf(prefix netip.Prefix) (first, end key) {
	first = addresses.KeyOf(prefix.Addr())
	return first, first + 1<<max(0, min(prefix.Addr().BitLen(), 64)-prefix.Bits())
}

// reservedSpans marks what IANA's special-purpose registries set aside, and IPv6 outside global unicast.
func reservedSpans() []span[bool] {
	var spans []span[bool]
	for text := range strings.FieldsSeq(`0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12
		192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3
		2001::/23 2001:db8::/32 2002::/16 3fff::/20`) {
		first, end := keysOf(netip.MustParsePrefix(text))
		if end == addresses.FirstIPv6 {
			end, _ = keysOf(globalUnicast())
		}
		spans = extend(extend(spans, first, true), end, false)
	}
	_, end := keysOf(globalUnicast())
	return extend(spans, end, true)
}

func globalUnicast() netip.Prefix { return netip.MustParsePrefix("2000::/3") }
