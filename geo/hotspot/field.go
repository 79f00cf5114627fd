package hotspot

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logatlas/data/fault"
	"logatlas/geo/weights"
)

// field holds the features, standardised to mean 0 and variance 1, and their totals by place.
type field struct {
	weights *weights.Matrix
	values  []float64
	places  []total

	n                  float64 // len(values)
	skewness, kurtosis float64
	extreme            float64 // the largest absolute value
	step               float64 // the spacing of discrete values; near 0 for others
	grain              float64 // the rounding that a value may have had before it was standardised
}

type total struct {
	count int
	sum   float64
}

const epsilon = 0x1p-52

func newField(values [][]float64, w *weights.Matrix) (*field, error) {
	if len(values) != w.Len() {
		return nil, fault.New("values for %d places, but weights for %d", len(values), w.Len())
	}
	f := &field{weights: w, values: slices.Concat(values...), places: make([]total, len(values))}
	f.n = float64(len(f.values))
	if len(f.values) < 3 || slices.ContainsFunc(values, func(v []float64) bool { return len(v) == len(f.values) }) {
		return nil, ErrTooFew
	}
	if err := f.standardise(); err != nil {
		return nil, err
	}
	f.step = spacing(f.values)
	rest := f.values
	for i, v := range values {
		f.places[i] = total{len(v), sum(rest[:len(v)])}
		rest = rest[len(v):]
	}
	return f, nil
}

func (f *field) standardise() error {
	low, high := slices.Min(f.values), slices.Max(f.values)
	size := max(-low, high)
	if math.IsNaN(size) || math.IsInf(size, 0) {
		return ErrNotFinite
	}
	if low == high {
		return ErrEqual
	}
	// Scaling by a power of two is exact, and keeps squares from overflowing.
	_, exponent := math.Frexp(size)
	for i, x := range f.values {
		f.values[i] = math.Ldexp(x, -exponent)
	}
	f.centre()
	f.centre() // removes what rounding left of a large offset
	var squares float64
	for _, x := range f.values {
		squares += x * x
	}
	deviation := math.Sqrt(squares / f.n)
	for i := range f.values {
		x := f.values[i] / deviation
		f.values[i] = x
		f.skewness += x * x * x / f.n
		f.kurtosis += x * x * x * x / f.n
		f.extreme = max(f.extreme, math.Abs(x))
	}
	f.grain = epsilon / deviation
	return nil
}

func (f *field) centre() { floats.AddConst(-sum(f.values)/f.n, f.values) }

// spacing returns the gap between the lowest two distinct values or the highest two, whichever is smaller.
func spacing(xs []float64) float64 {
	low, high := slices.Min(xs), slices.Max(xs)
	gap := high - low
	for _, x := range xs {
		if low < x && x < high {
			gap = min(gap, x-low, high-x)
		}
	}
	return gap
}

// sum adds in halves, so that its error barely grows with the length.
func sum(xs []float64) (s float64) {
	if len(xs) > 32 {
		return sum(xs[:len(xs)/2]) + sum(xs[len(xs)/2:])
	}
	for _, x := range xs {
		s += x
	}
	return s
}
