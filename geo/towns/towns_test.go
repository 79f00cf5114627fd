package towns

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"
)

func TestAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	points := []orb.Point{{180, -17}, {-180, 65}, {0, 90}, {0, -90}, {116.4, 39.9}}
	for range 20 {
		points = append(points, orb.Point{360*r.Float64() - 180, 140*r.Float64() - 70})
	}
	for _, p := range points {
		best, inside, bound := math.Inf(1), 0, p.Bound().Pad(5)
		for _, town := range all() {
			if best = min(best, geo.DistanceHaversine(p, town.At)/1000); bound.Contains(town.At) {
				inside++
			}
		}
		if town, km := Nearest(p); km != best {
			t.Errorf("nearest to %v is %v at %v km; want %v km", p, town, km, best)
		}
		if got := len(Within(bound)); got != inside {
			t.Errorf("%d towns around %v; want %d", got, p, inside)
		}
	}
}

func TestSeatsComeFirst(t *testing.T) {
	for name, p := range map[string]orb.Point{
		"Beijing": {116.4, 39.9}, "Wuhan": {114.3, 30.6}, "Xi’an": {108.9, 34.3}, "Cambridge": {0.12, 52.2}, "Paris": {2.35, 48.85},
	} {
		if got := Within(p.Bound().Pad(0.25))[0].Name; got != name {
			t.Errorf("%s comes first around %s", got, name)
		}
	}
}
