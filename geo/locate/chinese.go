package locate

import (
	"strings"
	"sync"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/assets/addresses"
)

// ChineseISP is the Chinese name of a [Location]'s provider, or else the name as it is.
func ChineseISP(isp string) string {
	for _, p := range addresses.Providers() {
		if p.English == isp {
			return p.Chinese
		}
	}
	return isp
}

// chineseCities are the places that have a Chinese name, by their English one.
var chineseCities = sync.OnceValue(func() map[string][]addresses.Place {
	cities := map[string][]addresses.Place{}
	for _, block := range embedded().Places {
		for _, place := range addresses.ReadPlaces(block) {
			if place.CityChinese != "" {
				cities[place.City] = append(cities[place.City], place)
			}
		}
	}
	return cities
})

// ChineseCity is the Chinese name of the city of an English name near a point, or "". It knows China's prefectures.
func ChineseCity(name string, near orb.Point) string {
	const reach = 30_000 // metres; villages far away share cities' names
	for _, city := range chineseCities()[strings.ReplaceAll(name, "’", "'")] {
		if geo.Distance(city.Point, near) < reach {
			return city.CityChinese
		}
	}
	return ""
}
