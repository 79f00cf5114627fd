package hotspot

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"gonum.org/v1/gonum/stat"

	"logatlas/geo/weights"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

func scatter(r *rand.Rand, count int, degrees float64) []orb.Point {
	places := make([]orb.Point, count)
	for i := range places {
		places[i] = orb.Point{100 + degrees*r.Float64(), 22 + degrees*r.Float64()}
	}
	return places
}

// row returns places on the equator, 111 km apart.
func row(count int) []orb.Point {
	places := make([]orb.Point, count)
	for i := range places {
		places[i] = orb.Point{float64(i), 0}
	}
	return places
}

func checkNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if near := math.Abs(got-want) <= tolerance; !near {
		t.Errorf("%s = %v, want %v within %v", what, got, want, tolerance)
	}
}

// featureWeights returns the weight that a place gives to each feature.
func featureWeights(values [][]float64, m *weights.Matrix, place int) (w []float64) {
	byPlace := make([]float64, len(values))
	byPlace[place] = 1
	for _, link := range m.Row(place) {
		byPlace[link.To] = float64(link.Weight)
	}
	for i, v := range values {
		w = append(w, slices.Repeat([]float64{byPlace[i]}, len(v))...)
	}
	return w
}

func TestZMatchesTheSumOverFeatures(t *testing.T) {
	for seed := range uint64(20) {
		r := seeded(seed)
		places, values := scatter(r, 40, 8), make([][]float64, 40)
		for range 150 {
			i := r.IntN(len(places))
			values[i] = append(values[i], r.ExpFloat64()-3)
		}
		x := slices.Concat(values...)
		n := float64(len(x))
		mean, deviation := stat.PopMeanStdDev(x, nil)
		for _, m := range []*weights.Matrix{
			must(weights.Band(t.Context(), places, 120)),
			must(weights.Inverse(t.Context(), places, 2000, 25)),
			must(weights.Nearest(t.Context(), places, 4)),
		} {
			for i, spot := range must(GiStar(t.Context(), values, m, Options{Inference: Normal})).Spots {
				var wx, ws, squares float64
				for j, w := range featureWeights(values, m, i) {
					wx, ws, squares = wx+w*x[j], ws+w, squares+w*w
				}
				if want := len(values[i]) > 0 && ws > 1; spot.Tested != want {
					t.Fatalf("seed %d, place %d: Tested = %v", seed, i, spot.Tested)
				}
				if spot.Tested {
					checkNear(t, "z", spot.Z, (wx-mean*ws)/(deviation*math.Sqrt((n*squares-ws*ws)/(n-1))), 1e-9)
				}
			}
		}
	}
}

func TestOffsetAndScaleChangeNothing(t *testing.T) {
	m := must(weights.Band(t.Context(), row(6), 120))
	run := func(scale, offset float64) []Spot {
		values := [][]float64{{1, 1, 2}, {1}, {3, 1}, {7, 2}, {4}, {1, 2}}
		for _, v := range values {
			for i := range v {
				v[i] = v[i]*scale + offset
			}
		}
		return must(GiStar(t.Context(), values, m, Options{})).Spots
	}
	want := run(1, 0)
	for _, change := range [][2]float64{{1, 1e12}, {0.1, -1e6}, {1e300, 0}, {1e-300, 0}} {
		for i, spot := range run(change[0], change[1]) {
			checkNear(t, "z", spot.Z, want[i].Z, 1e-8)
			checkNear(t, "p", spot.P, want[i].P, 0)
		}
	}
}

func TestUndefined(t *testing.T) {
	for _, c := range []struct {
		values [][]float64
		km     float64
		want   error
	}{
		{nil, 120, ErrTooFew},
		{[][]float64{{1}, {2}}, 120, ErrTooFew},
		{[][]float64{{1, 2, 3}, {}}, 120, ErrTooFew},
		{[][]float64{{0.1}, {0.1}, {0.1}}, 120, ErrEqual},
		{[][]float64{{1}, {2}, {3}}, 500, ErrBandCoversAll},
		{[][]float64{{1}, {2}, {3}}, 50, ErrNoNeighbours},
		{[][]float64{{1}, {math.NaN()}, {3}}, 120, ErrNotFinite},
		{[][]float64{{1}, {math.Inf(-1)}, {3}}, 120, ErrNotFinite},
	} {
		m := must(weights.Band(t.Context(), row(len(c.values)), c.km))
		if _, err := GiStar(t.Context(), c.values, m, Options{}); !errors.Is(err, c.want) {
			t.Errorf("%v within %v km: got %v, want %v", c.values, c.km, err, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	values, m := [][]float64{{1}, {2}, {3}, {4}}, must(weights.Band(t.Context(), row(4), 120))
	for _, o := range []Options{{Inference: "bayes"}, {Permutations: -1}} {
		if _, err := GiStar(t.Context(), values, m, o); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
	if _, err := GiStar(t.Context(), values[:3], m, Options{}); err == nil {
		t.Error("weights for other places were accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := GiStar(ctx, values, m, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestFDRMatchesTheStepUpRule(t *testing.T) {
	for seed := range uint64(200) {
		r := seeded(seed)
		ps := make([]float64, 1+r.IntN(60))
		for i := range ps {
			ps[i] = math.Pow(r.Float64(), float64(1+seed%6))
		}
		slices.Sort(ps)
		want := make([]int, len(ps))
		for _, alpha := range plainCutoffs() {
			k := len(ps)
			for k > 0 && ps[k-1] > alpha*float64(k)/float64(len(ps)) {
				k--
			}
			for i := range k {
				want[i]++
			}
		}
		cut := fdrCutoffs(ps)
		for i, p := range ps {
			if got := cut.level(p); got != want[i] {
				t.Fatalf("seed %d: p %v has level %d, want %d", seed, p, got, want[i])
			}
		}
	}
}
