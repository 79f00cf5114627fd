package hotspot

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"

	"logatlas/geo/weights"
)

// pareto returns a heavy-tailed count, which is 1 for about half of all users.
func pareto(r *rand.Rand) float64 { return math.Floor(math.Pow(1-r.Float64(), -1/1.1)) }

func planted(p orb.Point) bool { return weights.Distance(p, orb.Point{110, 32}) < 300 }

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

func TestNoiseRarelyShowsASpot(t *testing.T) {
	const maps = 100
	for _, users := range []int{600, 20_000} {
		withSpot := 0
		for seed := range uint64(maps) {
			places, values := usage(seeded(seed), 100, users, 1)
			spots := must(GiStar(t.Context(), values, defaultWeights(t, places), Options{FDR: true, Seed: seed})).Spots
			if slices.ContainsFunc(spots, func(s Spot) bool { return s.Class != 0 }) {
				withSpot++
			}
		}
		t.Logf("%d users: %d of %d noise maps show a spot", users, withSpot, maps)
		if withSpot > 16 { // one in ten, and two standard errors
			t.Fail()
		}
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
