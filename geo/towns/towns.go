// Package towns names places on a map after the world's towns, from GeoNames.
package towns

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	stored "logatlas/assets/towns"
)

// A Town is a settlement of about 1,000 people or more, or the seat of a division.
type Town struct {
	Name string
	At   orb.Point // to about 100 m
}

type ranked struct {
	Town
	rank uint8
}

// all are the towns from south to north.
var all = sync.OnceValue(func() []ranked {
	table, err := stored.Load()
	if err != nil {
		panic("the embedded towns are damaged: " + err.Error())
	}
	towns := make([]ranked, len(table.Lons))
	var lat int32
	for i := range towns {
		lat += table.LatSteps[i]
		towns[i].Name, table.Names, _ = strings.Cut(table.Names, "\n")
		towns[i].At = orb.Point{float64(table.Lons[i]) / stored.PerDegree, float64(lat) / stored.PerDegree}
		towns[i].rank = table.Ranks[i]
	}
	return towns
})

// firstFrom finds the first town at or north of a latitude.
func firstFrom(lat float64) int {
	i, _ := slices.BinarySearchFunc(all(), lat, func(t ranked, lat float64) int { return cmp.Compare(t.At.Lat(), lat) })
	return i
}

// Nearest returns the town nearest to p, and its great-circle distance in km.
func Nearest(p orb.Point) (nearest Town, km float64) {
	const metresPerDegree = orb.EarthRadius * math.Pi / 180
	towns, best := all(), math.Inf(1)
	// try reports whether a town's latitude is near enough for it, or any beyond it, to be the nearest.
	try := func(i int) bool {
		if i < 0 || i >= len(towns) || math.Abs(towns[i].At.Lat()-p.Lat())*metresPerDegree > best {
			return false
		}
		if distance := geo.DistanceHaversine(p, towns[i].At); distance < best {
			nearest, best = towns[i].Town, distance
		}
		return true
	}
	for start, step := firstFrom(p.Lat()), 0; ; step++ {
		if north, south := try(start+step), try(start-1-step); !north && !south {
			return nearest, best / 1000
		}
	}
}

// Within returns the towns in b, edges included. Those that a province or county is named after come first,
// by its size; the data has no populations.
func Within(b orb.Bound) []Town {
	var found []ranked
	for _, t := range all()[firstFrom(b.Min.Lat()):] {
		if t.At.Lat() > b.Max.Lat() {
			break
		}
		if b.Contains(t.At) {
			found = append(found, t)
		}
	}
	slices.SortFunc(found, func(a, b ranked) int { return cmp.Or(cmp.Compare(b.rank, a.rank), strings.Compare(a.Name, b.Name)) })
	towns := make([]Town, len(found))
	for i, t := range found {
		towns[i] = t.Town
	}
	return towns
}
