package hotspot

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/geo/atlas"
	"logatlas/geo/weights"
)

// pareto returns a heavy-tailed count, which is 1 for about half of all users.
func pareto(r *rand.Rand) float64 { return math.Floor(math.Pow(1-r.Float64(), -1/1.1)) }

func planted(p orb.Point) bool { return geo.DistanceHaversine(p, orb.Point{110, 32}) < 300_000 }

// usage returns the log pageviews of users in towns of very unequal size, multiplied by boost in the planted area.
func usage(r *rand.Rand, towns, users int, boost float64) ([]orb.Point, [][]float64) {
	places, values := scatter(r, towns, 20), make([][]float64, towns)
	for user := range users {
		town := user
		if user >= towns {
			town = int(float64(towns) * math.Pow(r.Float64(), 3))
		}
		views := pareto(r)
		if planted(places[town]) {
			views *= boost
		}
		values[town] = append(values[town], math.Log1p(views))
	}
	return places, values
}

func defaultWeights(tb testing.TB, places []orb.Point) *weights.Matrix {
	return must(weights.Inverse(tb.Context(), places, weights.DefaultBand(places), 25))
}

// checkPromise fails if clearly more than one noise map in ten shows a spot under the default test.
func checkPromise(t *testing.T, maps int, noise func(*rand.Rand) ([][]float64, *weights.Matrix)) {
	t.Helper()
	withSpot := 0
	for seed := range uint64(maps) {
		values, w := noise(seeded(seed))
		spots := must(GiStar(t.Context(), values, w, Options{FDR: true, Seed: seed})).Spots
		if slices.ContainsFunc(spots, func(s Spot) bool { return s.Class != 0 }) {
			withSpot++
		}
	}
	t.Logf("%d of %d noise maps show a spot", withSpot, maps)
	if n := float64(maps); float64(withSpot) > 0.1*n+2*math.Sqrt(0.1*0.9*n) { // two standard errors
		t.Fail()
	}
}

func TestNoiseOverUsersRarelyShowsASpot(t *testing.T) {
	for users, maps := range map[int]int{600: 200, 20_000: 100} {
		t.Run(fmt.Sprint(users), func(t *testing.T) {
			checkPromise(t, maps, func(r *rand.Rand) ([][]float64, *weights.Matrix) {
				places, values := usage(r, 100, users, 1)
				return values, defaultWeights(t, places)
			})
		})
	}
}

func TestNoiseOverRegionsRarelyShowsASpot(t *testing.T) {
	regions := atlas.Units("CN")
	var centres []orb.Point
	for _, region := range regions {
		centres = append(centres, region.Label)
	}
	queen := weights.Queen(atlas.Touching(regions), centres)
	for name, draw := range map[string]func(*rand.Rand) float64{
		"logarithms": func(r *rand.Rand) float64 { return math.Log1p(pareto(r)) },
		"raw":        func(r *rand.Rand) float64 { return pareto(r) + r.Float64() },
	} {
		t.Run(name, func(t *testing.T) {
			checkPromise(t, 300, func(r *rand.Rand) (values [][]float64, _ *weights.Matrix) {
				for range regions {
					values = append(values, []float64{draw(r)})
				}
				return values, queen
			})
		})
	}
}

func TestPlantedAreaIsFound(t *testing.T) {
	for boost, want := range map[float64]int{1.5: 3, 1 / 1.5: -3} {
		places, values := usage(seeded(1), 300, 76_000, boost)
		spots := must(GiStar(t.Context(), values, defaultWeights(t, places), Options{FDR: true})).Spots
		var inside, found int
		for i, spot := range spots {
			if planted(places[i]) {
				inside++
				if spot.Class == want {
					found++
				}
			}
		}
		if inside == 0 || 5*found < 4*inside {
			t.Errorf("boost %.2f: %d of %d planted places have class %d", boost, found, inside, want)
		}
	}
}

func BenchmarkUsers(b *testing.B) {
	for _, towns := range []int{300, 2000, 10_000} {
		for _, boost := range []float64{1, 1.5} {
			places, values := usage(seeded(1), towns, 76_000, boost)
			b.Run(fmt.Sprintf("towns=%d/boost=%v", towns, boost), func(b *testing.B) {
				for b.Loop() {
					must(GiStar(b.Context(), values, defaultWeights(b, places), Options{FDR: true}))
				}
			})
		}
	}
}

func BenchmarkPoints(b *testing.B) {
	r := seeded(1)
	towns := scatter(r, 400, 20)
	places, values := make([]orb.Point, 76_111), make([][]float64, 76_111)
	for i := range places {
		town := towns[r.IntN(len(towns))]
		places[i] = orb.Point{town[0] + r.NormFloat64()/4, town[1] + r.NormFloat64()/4}
		values[i] = []float64{math.Exp(r.NormFloat64())}
		if places[i].Lon() > 116.5 {
			values[i][0] *= 2
		}
	}
	b.Run("999", func(b *testing.B) {
		for b.Loop() {
			must(GiStar(b.Context(), values, must(weights.Band(b.Context(), places, 10)), Options{Permutations: 999}))
		}
	})
	b.Run("default", func(b *testing.B) {
		for b.Loop() {
			must(GiStar(b.Context(), values, defaultWeights(b, places), Options{FDR: true}))
		}
	})
}
