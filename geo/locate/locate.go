// Package locate finds the place and provider of an IP address, offline. Everything is safe for concurrent use.
//
// Anything made from these locations must show the credit "IP Geolocation by DB-IP".
package locate

import (
	"cmp"
	"net/netip"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/assets/addresses"
)

// Precision says how well a place is known.
type Precision uint8

// The precisions, in ascending order.
const (
	None Precision = iota
	Country
	Province
	City
)

// A Place is a city, a province, a country or nowhere. It is shared and must not be modified.
type Place struct {
	Precision         Precision
	Country, Region   string    // atlas codes, or ""; a city has no region where there are no provinces, as in Hong Kong
	City, CityChinese string    // the Chinese name is known for China and the city states
	Point             orb.Point // of a city
}

// A Location is what is known of an address.
type Location struct {
	Place *Place // never nil; equal places have equal pointers
	ISP   string // known for Chinese IPv4 addresses, in English for the big carriers
}

// FindAll locates addresses. Invalid, private and reserved ones are nowhere.
// It walks the table once, and holds one block of it at a time.
func FindAll(addrs []netip.Addr) []Location {
	t := embedded()
	found := make([]Location, len(addrs))
	var reader addresses.RangeReader
	for block, queries := range byBlock(addrs, t.Firsts) {
		if len(queries) == 0 {
			continue
		}
		ranges := reader.Read(t.Ranges[block])
		slices.SortFunc(queries, func(a, b query) int { return cmp.Compare(a.key, b.key) })
		for _, q := range queries {
			for len(ranges) > 1 && ranges[1].First <= q.key {
				ranges = ranges[1:]
			}
			found[q.position] = t.resolve(ranges[0].Location)
		}
	}
	return found
}

type query struct {
	key      addresses.Key
	position int
}

func byBlock(addrs []netip.Addr, firsts []addresses.Key) [][]query {
	queries := make([][]query, len(firsts))
	for i, addr := range addrs {
		key := addresses.KeyOf(addr)
		block, exact := slices.BinarySearch(firsts, key)
		if !exact {
			block--
		}
		queries[block] = append(queries[block], query{key, i})
	}
	return queries
}

// A Network is a range of addresses with one location.
type Network struct {
	First, Last netip.Addr
	Location    Location
}

// Networks lists the IPv4 ranges of a country that are known to the city, in ascending order.
func Networks(country string) []Network {
	t := embedded()
	var networks []Network
	var reader addresses.RangeReader
	var previous addresses.Range
	for _, block := range t.Ranges {
		for _, r := range reader.Read(block) {
			if l := t.resolve(previous.Location); l.Place.Precision == City && l.Place.Country == country {
				networks = append(networks, Network{previous.First.IPv4(), (r.First - 1).IPv4(), l})
			}
			if r.First >= addresses.FirstIPv6 {
				return networks
			}
			previous = r
		}
	}
	return networks
}
