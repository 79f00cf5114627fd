package hotspot

import (
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/combin"
	"gonum.org/v1/gonum/stat/distuv"

	"logatlas/geo/weights"
)

// tiny has ties, and a place that holds most of the features.
func tiny(t *testing.T) ([][]float64, []*weights.Matrix) {
	return [][]float64{{0.1, 0.1, 0.2, 0.1}, {0.3}, {0.2}, {0.9}}, []*weights.Matrix{
		must(weights.Band(t.Context(), row(4), 120)),
		must(weights.Inverse(t.Context(), row(4), 400, 60)),
		must(weights.Nearest(t.Context(), row(4), 1)),
	}
}

// everyOrder returns a statistic of each permutation of x.
func everyOrder(x []float64, statistic func([]float64) float64) (all []float64) {
	shuffled := make([]float64, len(x))
	for _, order := range combin.Permutations(len(x), len(x)) {
		for i, from := range order {
			shuffled[i] = x[from]
		}
		all = append(all, statistic(shuffled))
	}
	return all
}

func TestDrawsAndMomentsMatchEnumeration(t *testing.T) {
	values, matrices := tiny(t)
	x := slices.Concat(values...)
	for _, m := range matrices {
		f := must(newField(values, m))
		for i, spot := range must(GiStar(t.Context(), values, m, Options{Permutations: 199_999})).Spots {
			w := featureWeights(values, m, i)
			sums := everyOrder(x, func(x []float64) float64 { return floats.Dot(w, x) })
			observed := floats.Dot(w, x)
			lower := floats.Count(func(s float64) bool { return s <= observed+1e-12 }, sums)
			upper := floats.Count(func(s float64) bool { return s >= observed-1e-12 }, sums)
			checkNear(t, "p", spot.P, min(1, 2*float64(min(lower, upper))/float64(len(sums))), 0.008)

			var h neighbourhood
			h.gather(f, i)
			deviation := stat.PopStdDev(sums, nil)
			checkNear(t, "deviation", f.shape(h).deviation, deviation/stat.PopStdDev(x, nil), 1e-9)
			checkNear(t, "skewness", f.shape(h).skewness, stat.Moment(3, sums, nil)/(deviation*deviation*deviation), 1e-9)
		}
	}
}

func TestMoranMatchesEnumeration(t *testing.T) {
	values, matrices := tiny(t)
	x := slices.Concat(values...)
	floats.AddConst(-stat.Mean(x, nil), x)
	for _, m := range matrices {
		var w [][]float64
		for place, v := range values {
			for range v {
				w = append(w, featureWeights(values, m, place))
				w[len(w)-1][len(w)-1] = 0
			}
		}
		moran := func(x []float64) float64 {
			var cross, total float64
			for i := range w {
				cross, total = cross+x[i]*floats.Dot(w[i], x), total+floats.Sum(w[i])
			}
			return float64(len(x)) * cross / (total * floats.Dot(x, x))
		}
		mean, deviation := stat.PopMeanStdDev(everyOrder(x, moran), nil)
		got := must(GiStar(t.Context(), values, m, Options{Inference: Normal})).Moran
		checkNear(t, "I", got.I, moran(x), 1e-9)
		checkNear(t, "expected I", got.Expected, mean, 1e-9)
		checkNear(t, "z", got.Z, (moran(x)-mean)/deviation, 1e-9)
		checkNear(t, "p", got.P, 2*distuv.UnitNormal.Survival(math.Abs(got.Z)), 1e-9)
	}
}

func TestNormalScoreMatchesTheGammaCurve(t *testing.T) {
	for _, skewness := range []float64{0.03, 0.1, 0.2} {
		k := 4 / (skewness * skewness)
		gamma := distuv.Gamma{Alpha: k, Beta: 1}
		for z := -4.0; z <= 5; z++ {
			x := k + z*math.Sqrt(k)
			want := 2 * min(gamma.CDF(x), gamma.Survival(x))
			checkNear(t, "p", normalP(normalScore(z, skewness)), want, 0.05*want)
			checkNear(t, "mirrored p", normalP(normalScore(-z, -skewness)), want, 0.05*want)
		}
	}
}

// The curve may err toward a larger p, but hardly toward a smaller one, even where it is only just allowed.
func TestCurveAgreesWithDraws(t *testing.T) {
	r := seeded(3)
	for kind, value := range []func() float64{
		func() float64 { return math.Log1p(pareto(r)) },
		func() float64 { return math.Floor(r.Float64() + 0.3) },
		func() float64 { return math.Exp(r.NormFloat64() / 2) },
	} {
		x := make([]float64, 20_000)
		for i := range x {
			x[i] = value()
		}
		f := must(newField([][]float64{x[:1], x[1:]}, must(weights.Band(t.Context(), row(2), 0))))
		h := neighbourhood{rings: []ring{{1, 1}}}
		for !f.shape(h).smooth {
			h.rings[0].end++
		}
		for _, z := range []float64{-2.7, -1.7, 0, 1.7, 3.2} {
			least := slices.Min(f.values) * float64(h.size())
			h.sum = least + f.step*math.Round((z*f.shape(h).deviation-least)/f.step) // a sum that can occur
			drawn := []test{f.test(0, h, Options{Permutations: 1})}
			if err := permute(t.Context(), f, drawn, Options{Permutations: 99_999}); err != nil {
				t.Fatal(err)
			}
			curve := f.test(0, h, Options{})
			if ratio := curve.p / drawn[0].p; !(ratio >= 0.8 && ratio <= 1.6) || z != 0 && curve.cold != drawn[0].cold {
				t.Errorf("values %d, z %v: the curve gives %v, draws %v", kind, z, curve.p, drawn[0].p)
			}
		}
	}
}

func TestLoneExtremePlacePassesFDR(t *testing.T) {
	r := seeded(4)
	values := make([][]float64, 2000)
	for i := range values {
		values[i] = []float64{pareto(r), pareto(r)}
	}
	values[7] = slices.Repeat([]float64{1000}, 8)
	m := must(weights.Band(t.Context(), scatter(r, len(values), 20), 0))
	if spot := must(GiStar(t.Context(), values, m, Options{FDR: true})).Spots[7]; spot.Class != 3 {
		t.Errorf("got %+v, want class 3", spot)
	}
}

func TestClassFollowsTheTailTested(t *testing.T) {
	values := slices.Repeat([][]float64{{1, 1}}, 2000)
	values[0], values[1] = []float64{5, 5}, []float64{1, 1e9}
	m := must(weights.Band(t.Context(), scatter(seeded(5), len(values), 20), 0))
	spots := must(GiStar(t.Context(), values, m, Options{})).Spots
	if spots[0].Z >= 0 || spots[0].Class != 3 {
		t.Errorf("above nearly all, yet under the mean: got %+v", spots[0])
	}
	if spots[2].P != 1 || spots[2].Class != 0 {
		t.Errorf("tied with nearly all: got %+v", spots[2])
	}
}

func TestSameResultOnAnyNumberOfCores(t *testing.T) {
	places, values := usage(seeded(6), 200, 3000, 2)
	run := func(cores int) *Result {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		return must(GiStar(t.Context(), values, defaultWeights(t, places), Options{FDR: true, Seed: 9}))
	}
	if !reflect.DeepEqual(run(1), run(5)) {
		t.Error("results differ")
	}
}
