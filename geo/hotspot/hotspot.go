// Package hotspot finds where high or low values cluster, by the Getis-Ord Gi* statistic.
// Features that share a place are summed, so the cost grows with places and their links.
package hotspot

import (
	"context"
	"errors"
	"math"
	"slices"

	"logatlas/data/fault"
	"logatlas/geo/weights"
)

// Reliable is the number of features under which a result should be called unreliable.
const Reliable = 30

// The reasons why Gi* is undefined.
var (
	ErrEqual         = errors.New("all values are equal, so no place is hot or cold")
	ErrTooFew        = errors.New("too few places: Gi* needs at least 3 features in at least 2 places")
	ErrBandCoversAll = errors.New("every neighbourhood covers all the places: choose a narrower band")
	ErrNoNeighbours  = errors.New("no place has a neighbour: choose a wider band")
	ErrNotFinite     = errors.New("a value is infinite or not a number")
)

// Inference is a way to get p-values.
type Inference string

const (
	// Permutation compares each place with the values shuffled over all features. It is the default.
	Permutation Inference = "permutation"
	// Normal reads p from the normal curve, which finds false spots among skewed values.
	Normal Inference = "normal"
)

// Options choose the test.
type Options struct {
	Inference    Inference
	Permutations int  // draws for every place; 0 draws as many as each place needs
	FDR          bool // classify by Benjamini-Hochberg over the tested places
	Seed         uint64
}

// Spot is the outcome at one place.
type Spot struct {
	Z, P float64 // P is two-sided and uncorrected; both are NaN unless Tested
	// Class runs from -3 (cold at 99% confidence) through -1 (90%) to 3 (hot at 99%). Its sign is that of the
	// tail tested: beside a huge outlier, a sum can beat nearly every shuffle and still lie under the mean.
	Class int
	// Tested is false for a place with no feature, a single feature with no neighbour,
	// and a place whose neighbourhood is everything at equal weight.
	Tested bool
}

// Untested is the spot of a place that has no test.
func Untested() Spot { return Spot{Z: math.NaN(), P: math.NaN()} }

// Result holds a Spot for each place, and the global statistic.
type Result struct {
	Spots []Spot
	Moran Moran
}

// GiStar tests every place; values[i] holds the features of place i. With n features of mean m and
// population standard deviation s, and sums over all features j including i itself (Ord and Getis 1995):
//
//	z_i = (Σ w_ij x_j − m Σ w_ij) / (s · sqrt((n Σ w_ij² − (Σ w_ij)²) / (n − 1)))
//
// The same input and options give the same result on any number of cores.
func GiStar(ctx context.Context, values [][]float64, w *weights.Matrix, o Options) (*Result, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	f, err := newField(values, w)
	if err != nil {
		return nil, err
	}
	tests, err := f.tests(ctx, o)
	if err != nil {
		return nil, err
	}
	if err := permute(ctx, f, tests, o); err != nil {
		return nil, err
	}
	return &Result{Spots: spots(tests, len(values), o.FDR), Moran: f.moran()}, nil
}

func (o Options) check() error {
	if !slices.Contains([]Inference{"", Permutation, Normal}, o.Inference) {
		return fault.New("unknown inference %q: use %s or %s", o.Inference, Permutation, Normal)
	}
	if o.Permutations < 0 {
		return fault.New("%d permutations: the number cannot be negative", o.Permutations)
	}
	return nil
}

func spots(tests []test, places int, fdr bool) []Spot {
	p := make([]float64, len(tests))
	for i := range tests {
		p[i] = tests[i].p
	}
	cut := plainCutoffs()
	if fdr {
		cut = fdrCutoffs(p)
	}
	out := slices.Repeat([]Spot{Untested()}, places)
	for _, t := range tests {
		class := cut.level(t.p)
		if t.cold {
			class = -class
		}
		out[t.place] = Spot{Z: t.z, P: t.p, Class: class, Tested: true}
	}
	return out
}
