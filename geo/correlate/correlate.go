// Package correlate measures how two series vary together.
package correlate

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat"

	"logatlas/data/fault"
)

// The reasons why series have no correlation.
var (
	ErrTooFew   = errors.New("a correlation needs at least 3 pairs of values")
	ErrConstant = errors.New("a correlation is undefined when all the values on one side are equal")
	ErrInfinite = errors.New("a value is too large to correlate")
)

// Result describes N pairs. The p-values are two-sided, and the line is y = Intercept + Slope·x by least squares.
type Result struct {
	N                   int
	Pearson, PearsonP   float64
	Spearman, SpearmanP float64
	Slope, Intercept    float64
}

// Of correlates x and y, leaving out the pairs with a NaN. Tied values share their average rank.
func Of(x, y []float64) (Result, error) {
	if len(x) != len(y) {
		return Result{}, fault.New("%d values cannot be paired with %d", len(x), len(y))
	}
	x, y = complete(x, y)
	switch {
	case len(x) < 3:
		return Result{}, ErrTooFew
	case slices.Min(x) == slices.Max(x) || slices.Min(y) == slices.Max(y):
		return Result{}, ErrConstant
	}
	if spread := stat.Variance(x, nil) * stat.Variance(y, nil); math.IsNaN(spread) || math.IsInf(spread, 0) {
		return Result{}, ErrInfinite
	}
	r := Result{N: len(x)}
	r.Pearson, r.PearsonP = pearson(x, y)
	r.Spearman, r.SpearmanP = pearson(ranks(x), ranks(y))
	r.Intercept, r.Slope = stat.LinearRegression(x, y, nil, false)
	return r, nil
}

func complete(x, y []float64) (keptX, keptY []float64) {
	for i := range x {
		if !math.IsNaN(x[i]) && !math.IsNaN(y[i]) {
			keptX, keptY = append(keptX, x[i]), append(keptY, y[i])
		}
	}
	return keptX, keptY
}

func pearson(x, y []float64) (r, p float64) {
	r = max(-1, min(1, stat.Correlation(x, y, nil)))
	return r, studentP(r, len(x))
}

// studentP returns both tails of t = r·sqrt((n − 2) / (1 − r²)) on n − 2 degrees of freedom.
func studentP(r float64, n int) float64 {
	return mathext.RegIncBeta(float64(n-2)/2, 0.5, (1-r)*(1+r))
}

func ranks(values []float64) []float64 {
	sorted, out := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, value := range values {
		below, _ := slices.BinarySearch(sorted, value)
		upTo, _ := slices.BinarySearchFunc(sorted, value, func(a, b float64) int { return cmp.Or(cmp.Compare(a, b), -1) })
		out[i] = float64(below+1+upTo) / 2
	}
	return out
}
