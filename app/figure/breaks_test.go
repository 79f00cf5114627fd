package figure

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"
)

func deviation(class []float64) float64 { return stat.PopVariance(class, nil) * float64(len(class)) }

// leastDeviation tries every way to cut sorted values into classes.
func leastDeviation(sorted []float64, classes int) float64 {
	least := deviation(sorted)
	for cut := 1; classes > 1 && cut < len(sorted); cut++ {
		least = min(least, deviation(sorted[:cut])+leastDeviation(sorted[cut:], classes-1))
	}
	return least
}

func TestNaturalBreaksAreOptimal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.Map(rapid.IntRange(-20, 300), func(v int) float64 { return float64(v) })
		values, classes := rapid.SliceOfN(value, 1, 18).Draw(t, "values"), rapid.IntRange(1, 5).Draw(t, "classes")
		breaks := Breaks(values, classes, Natural)
		slices.Sort(values)
		got, rest := 0.0, values
		for _, upper := range breaks {
			end, _ := slices.BinarySearch(rest, upper+0.5)
			got, rest = got+deviation(rest[:end]), rest[end:]
		}
		if want := leastDeviation(values, classes); len(rest) > 0 || len(breaks) > classes || !(math.Abs(got-want) < 1e-6) {
			t.Fatalf("breaks %v deviate by %g, want %g", breaks, got, want)
		}
	})
}

func TestBreaks(t *testing.T) {
	for _, c := range []struct {
		method       ClassMethod
		values, want []float64
	}{
		{Quantile, []float64{6, 5, 4, 3, 2, 100}, []float64{3, 5, 100}},
		{Quantile, []float64{1, 1, 1, 1, 1, 1, 2, 3, 4}, []float64{1, 4}},
		{Equal, []float64{0, 1, 2, 9}, []float64{3, 6, 9}},
		{Equal, []float64{7, 7}, []float64{7}},
		{Natural, []float64{2, math.NaN(), 1, math.Inf(1)}, []float64{1, 2}},
		{Natural, nil, nil},
	} {
		if got := Breaks(c.values, 3, c.method); !slices.Equal(got, c.want) {
			t.Errorf("%s of %v: got %v, want %v", c.method, c.values, got, c.want)
		}
	}
}
