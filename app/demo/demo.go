// Package demo writes the synthetic sample with addresses that the embedded geolocation can place.
package demo

import (
	"context"
	"net/netip"

	"logatlas/data/sample"
	"logatlas/geo/locate"
	"logatlas/parallel"
)

// Write writes the sample's logs into dir.
func Write(ctx context.Context, dir string, o sample.Options) error {
	var home, abroad []locate.Network
	parallel.Do(func() { home = locate.Networks("CN") }, func() { abroad = networksAbroad() })
	return sample.Write(ctx, dir, towns(append(home, abroad...)), o)
}

// networksAbroad looks up one /24 in every 128, which is plenty for the few users outside China.
// Listing each country's networks would walk the whole table once for each.
func networksAbroad() (networks []locate.Network) {
	var firsts []netip.Addr
	for i := range 1 << 17 {
		firsts = append(firsts, netip.AddrFrom4([4]byte{byte(i >> 9), byte(i >> 1), byte(i << 7), 0}))
	}
	for i, location := range locate.FindAll(firsts) {
		if location.Place.Precision == locate.City && location.Place.Country != "CN" {
			last := firsts[i].As4()
			last[3] = 255
			networks = append(networks, locate.Network{First: firsts[i], Last: netip.AddrFrom4(last), Location: location})
		}
	}
	return networks
}

func towns(networks []locate.Network) (all []sample.Town) {
	index := map[*locate.Place]int{}
	for _, network := range networks {
		place := network.Location.Place
		i, known := index[place]
		if !known {
			i, index[place] = len(all), len(all)
			all = append(all, sample.Town{Region: place.Region, Country: place.Country, Name: place.City, Point: place.Point})
		}
		all[i].Ranges = append(all[i].Ranges, sample.Range{First: network.First, Last: network.Last})
	}
	return all
}
