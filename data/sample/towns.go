package sample

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"net/netip"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"
)

// Range is a run of IPv4 addresses, both ends included.
type Range struct{ First, Last netip.Addr }

// Town is a place where users may live.
type Town struct {
	Region  string // ISO 3166-2
	Country string // ISO 3166-1
	Name    string
	Point   orb.Point
	Ranges  []Range
}

// homeland is a province of China or another country or region, with its main research city.
type homeland struct {
	code  string
	share float64 // about a percentage of the users
	hub   orb.Point
}

func homelands() []homeland {
	return []homeland{
		{"CN-BJ", 14, orb.Point{116.40, 39.91}}, {"CN-JS", 8, orb.Point{118.78, 32.06}},
		{"CN-HB", 6.5, orb.Point{114.27, 30.58}}, {"CN-GD", 6, orb.Point{113.25, 23.12}},
		{"CN-SH", 5, orb.Point{121.46, 31.22}}, {"CN-SN", 4.6, orb.Point{108.93, 34.26}},
		{"CN-SC", 4.4, orb.Point{104.07, 30.67}}, {"CN-SD", 4, orb.Point{117.00, 36.67}},
		{"CN-HN", 3.8, orb.Point{112.97, 28.20}}, {"CN-ZJ", 3.2, orb.Point{120.16, 30.29}},
		{"CN-GS", 3, orb.Point{103.84, 36.06}}, {"CN-HA", 2.8, orb.Point{113.65, 34.76}},
		{"CN-LN", 2.2, orb.Point{123.43, 41.79}}, {"CN-AH", 2, orb.Point{117.28, 31.86}},
		{"CN-JL", 1.9, orb.Point{125.32, 43.88}}, {"CN-FJ", 1.9, orb.Point{119.31, 26.06}},
		{"CN-HE", 1.8, orb.Point{114.48, 38.04}}, {"CN-YN", 1.7, orb.Point{102.72, 25.04}},
		{"CN-CQ", 1.6, orb.Point{106.55, 29.56}}, {"CN-HL", 1.6, orb.Point{126.65, 45.75}},
		{"CN-XJ", 1.6, orb.Point{87.60, 43.80}}, {"CN-TJ", 1.5, orb.Point{117.18, 39.14}},
		{"CN-JX", 1.4, orb.Point{115.85, 28.68}}, {"CN-SX", 1.2, orb.Point{112.56, 37.87}},
		{"CN-GX", 1.2, orb.Point{108.32, 22.82}}, {"CN-NM", 1.1, orb.Point{111.65, 40.81}},
		{"CN-GZ", 1, orb.Point{106.72, 26.58}}, {"CN-QH", 0.5, orb.Point{101.76, 36.63}},
		{"CN-NX", 0.4, orb.Point{106.27, 38.47}}, {"CN-HI", 0.4, orb.Point{110.35, 20.03}},
		{"CN-XZ", 0.25, orb.Point{91.10, 29.65}},
		{"TW", 1.1, orb.Point{121.53, 25.05}}, {"HK", 1, orb.Point{114.17, 22.28}}, {"MO", 0.15, orb.Point{113.55, 22.20}},
		{"US", 1.9, orb.Point{-77.04, 38.90}}, {"JP", 0.8, orb.Point{139.69, 35.69}},
		{"DE", 0.7, orb.Point{13.41, 52.52}}, {"GB", 0.6, orb.Point{-0.13, 51.51}},
		{"AU", 0.5, orb.Point{151.21, -33.87}}, {"CA", 0.4, orb.Point{-79.42, 43.70}},
		{"KR", 0.3, orb.Point{126.98, 37.57}}, {"NL", 0.3, orb.Point{4.89, 52.37}},
		{"PK", 0.2, orb.Point{73.04, 33.72}}, {"BR", 0.2, orb.Point{-46.64, -23.55}},
		{"KE", 0.1, orb.Point{36.82, -1.28}},
	}
}

// settle picks the towns of each homeland, and shares its users among them by rank.
func settle(towns []Town) (homes []*Town, shares lottery) {
	byCode := map[string][]*Town{}
	for i, town := range towns {
		if code := town.homeland(); len(town.Ranges) > 0 && !slices.ContainsFunc(town.Ranges, Range.invalid) {
			byCode[code] = append(byCode[code], &towns[i])
		}
	}
	for _, h := range homelands() {
		ranked := h.rank(byCode[h.code])
		byRank := zipf(len(ranked), 1.7)
		for i, town := range ranked {
			homes = append(homes, town)
			shares.add(h.share * byRank.chance(i))
		}
	}
	return homes, shares
}

// rank returns the hub, and after it the towns with the most addresses.
func (h homeland) rank(towns []*Town) []*Town {
	const most, hubMetres = 10, 25_000
	sizes := make(map[*Town]float64, len(towns))
	for _, town := range towns {
		for _, r := range town.Ranges {
			sizes[town] += float64(r.size())
		}
	}
	slices.SortStableFunc(towns, func(a, b *Town) int { return cmp.Compare(sizes[b], sizes[a]) })
	if hub := slices.IndexFunc(towns, func(t *Town) bool { return geo.Distance(t.Point, h.hub) < hubMetres }); hub > 0 {
		towns = slices.Concat(towns[hub:hub+1], towns[:hub], towns[hub+1:])
	}
	return towns[:min(most, len(towns))]
}

// homeland returns the code of the town's homeland.
func (t *Town) homeland() string {
	if t.Country == "CN" {
		return t.Region
	}
	return t.Country
}

// address favours large ranges, which belong to the large providers.
func (t *Town) address(r *rand.Rand) netip.Addr {
	chosen := pick(r, t.Ranges)
	for range 3 {
		if other := pick(r, t.Ranges); other.size() > chosen.size() {
			chosen = other
		}
	}
	var bytes [4]byte
	binary.BigEndian.PutUint32(bytes[:], number(chosen.First)+uint32(r.Uint64N(chosen.size())))
	return netip.AddrFrom4(bytes)
}

// hoursBehind returns about how far the town's clock is behind the log's.
func (t *Town) hoursBehind() int {
	if t.Country == "CN" {
		return 0
	}
	return 8 - int(math.Round(t.Point.Lon()/15))
}

func (r Range) invalid() bool { return !r.First.Is4() || !r.Last.Is4() || r.Last.Less(r.First) }

func (r Range) size() uint64 { return uint64(number(r.Last)-number(r.First)) + 1 }

func number(a netip.Addr) uint32 {
	bytes := a.As4()
	return binary.BigEndian.Uint32(bytes[:])
}
