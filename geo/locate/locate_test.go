package locate

import (
	"math/rand/v2"
	"net/netip"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"
	"github.com/paulmach/orb/planar"

	"logatlas/assets/addresses"
	"logatlas/geo/atlas"
)

func find(addr string) Location { return FindAll([]netip.Addr{netip.MustParseAddr(addr)})[0] }

func TestUniversitiesAreInTheirOwnCity(t *testing.T) {
	const tolerance = 25_000 // metres from the campus
	for _, c := range []struct {
		addr, want string
		campus     orb.Point
	}{
		{"166.111.4.100", "CN-BJ Beijing 北京 CERNET", orb.Point{116.33, 40.00}},
		{"202.120.2.119", "CN-SH Shanghai 上海 CERNET", orb.Point{121.43, 31.20}},
		{"202.114.64.60", "CN-HB Wuhan 武汉 CERNET", orb.Point{114.36, 30.54}},
		{"210.32.0.9", "CN-ZJ Hangzhou 杭州 CERNET", orb.Point{120.12, 30.26}},
		{"::ffff:202.117.1.13", "CN-SN Xi'an 西安 西安交通大学", orb.Point{108.98, 34.25}},
		{"202.116.64.8", "CN-GD Guangzhou 广州 CERNET", orb.Point{113.29, 23.10}},
		{"128.227.9.48", "US-FL Gainesville", orb.Point{-82.35, 29.64}},
		{"130.149.7.201", "DE-BE Berlin", orb.Point{13.33, 52.51}},
		{"137.189.6.21", "Hong Kong 香港", orb.Point{114.21, 22.42}},
		{"2607:f6d0::1", "US-CA Stanford", orb.Point{-122.17, 37.43}},
	} {
		l := find(c.addr)
		got := strings.TrimSpace(strings.Join([]string{l.Place.Region, l.Place.City, l.Place.CityChinese, l.ISP}, " "))
		if got != c.want || l.Place.Precision != City || geo.Distance(l.Place.Point, c.campus) > tolerance {
			t.Errorf("%s is %q at %v, want %q", c.addr, got, l.Place.Point, c.want)
		}
	}
}

func TestCentresAndChineseIPv6AreCountriesOnly(t *testing.T) {
	for addr, country := range map[string]string{
		"141.84.12.3": "DE", "44.160.0.1": "US", "31.133.64.1": "RU", "23.136.248.1": "FR", "185.83.176.1": "GB",
		"23.26.44.1": "JP", "2001:da8:8000::1": "CN", "240e:3b0::1": "CN",
	} {
		if got := *find(addr).Place; got != (Place{Precision: Country, Country: country}) {
			t.Errorf("%s is %+v, want only %s", addr, got, country)
		}
	}
}

func TestUnroutableAddressesAreNowhere(t *testing.T) {
	addrs := []netip.Addr{{}}
	for text := range strings.FieldsSeq(`0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.31.255.255 192.0.2.1
		192.168.1.20 198.18.0.1 203.0.113.9 224.0.0.1 255.255.255.255 :: ::1 0:0:808:808:: 2001:db8::1 3000::1 fd00::1 fe80::1%eth0 ffff::1`) {
		addrs = append(addrs, netip.MustParseAddr(text))
	}
	for i, l := range FindAll(addrs) {
		if *l.Place != (Place{}) || l.ISP != "" {
			t.Errorf("%v is at %+v", addrs[i], *l.Place)
		}
	}
}

func TestEveryPlaceIsDistinctAndInTheAtlas(t *testing.T) {
	seen := map[Place]bool{}
	for _, block := range embedded().places {
		for _, p := range block() {
			country, region := atlas.Find(p.Country), atlas.Find(p.Region)
			if seen[p] || p.Precision != None && country == nil || p.Region != "" && (region == nil || region.Country != p.Country) {
				t.Errorf("%+v", p)
			}
			seen[p] = true
		}
	}
}

func TestChinesePrefecturesLieInTheirProvince(t *testing.T) {
	const coast = 0.25
	cities, provinces := map[*Place]bool{}, map[string]bool{}
	for _, n := range Networks("CN") {
		cities[n.Location.Place], provinces[n.Location.Place.Region] = true, true
	}
	if len(cities) < 335 || len(provinces) != 31 {
		t.Errorf("%d cities in %d provinces", len(cities), len(provinces))
	}
	for p := range cities {
		shape := atlas.Find(p.Region).Shape()
		if p.CityChinese == "" || !planar.MultiPolygonContains(shape, p.Point) && planar.DistanceFrom(shape, p.Point) > coast {
			t.Errorf("%+v", *p)
		}
	}
}

func TestFindAllAgreesWithNetworksAtBothEnds(t *testing.T) {
	networks := Networks("DE")
	var ends []netip.Addr
	for _, n := range networks {
		ends = append(ends, n.Last, n.First, n.Last.Next())
	}
	found := FindAll(ends)
	for i, n := range networks {
		if found[3*i] != n.Location || found[3*i+1] != n.Location || found[3*i+2] == n.Location {
			t.Fatalf("%v to %v is not one whole range", n.First, n.Last)
		}
	}
	if len(networks) < 10_000 {
		t.Errorf("only %d networks", len(networks))
	}
}

func BenchmarkColdFind(b *testing.B) {
	for b.Loop() {
		index := addresses.Load()
		new(addresses.RangeReader).Read(index.Ranges[100])
		readPlaces(index.Places[100])
	}
}

func BenchmarkFindAll(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	networks := random.Perm(223)[:46]
	addrs := make([]netip.Addr, 76_000)
	for i := range addrs {
		addrs[i] = addresses.Key(networks[i%len(networks)]<<24 | random.IntN(1<<24)).IPv4()
	}
	for b.Loop() {
		FindAll(addrs)
	}
}
