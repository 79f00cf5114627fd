package hotspot

import (
	"math"

	"logatlas/geo/weights"
)

// Moran is the global Moran's I over features: those in one place weigh 1 for each other, and none is its own
// neighbour. Z and the two-sided P assume randomisation. What is undefined is NaN.
type Moran struct{ I, Expected, Z, P float64 }

// GlobalMoran returns what [GiStar] reports as Moran, without the local tests. The weights are not row-standardised.
// With no pair of neighbours, the error is [ErrNoNeighbours].
func GlobalMoran(values [][]float64, w *weights.Matrix) (Moran, error) {
	f, err := newField(values, w)
	if err != nil {
		return Moran{}, err
	}
	if m := f.moran(); !math.IsNaN(m.I) && !math.IsInf(m.I, 0) {
		return m, nil
	}
	return Moran{}, ErrNoNeighbours
}

// moran follows Cliff and Ord (1981), whose names s0, s1 and s2 it keeps.
func (f *field) moran() Moran {
	n := f.n
	cross, s0, s1, s2 := f.pairSums()
	m := Moran{I: cross / s0, Expected: -1 / (n - 1), Z: math.NaN(), P: math.NaN()}
	second := (n*((n*n-3*n+3)*s1-n*s2+3*s0*s0) - f.kurtosis*((n*n-n)*s1-2*n*s2+6*s0*s0)) /
		((n - 1) * (n - 2) * (n - 3) * s0 * s0)
	if variance := second - m.Expected*m.Expected; n > 3 && variance > 1e-9*second {
		m.Z = (m.I - m.Expected) / math.Sqrt(variance)
		m.P = normalP(m.Z)
	}
	return m
}

// pairSums returns, over distinct features, Σ w_ij x_i x_j, Σ w_ij, ½ Σ (w_ij + w_ji)² and Σ_i (Σ_j w_ij + w_ji)².
func (f *field) pairSums() (cross, s0, s1, s2 float64) {
	degree := make([]float64, len(f.places)) // the weight to and from one feature of each place
	cross = -f.n                             // Σ x², the features paired with themselves
	for i, place := range f.places {
		count := float64(place.count)
		cross += place.sum * place.sum
		s0 += count * (count - 1)
		s1 += 2 * count * (count - 1)
		degree[i] += 2 * (count - 1)
		for _, link := range f.weights.Row(i) {
			w, other := float64(link.Weight), f.places[link.To]
			pairs := count * float64(other.count)
			cross += w * place.sum * other.sum
			s0 += w * pairs
			s1 += w * (w + float64(f.weights.Reverse(i, link))) * pairs
			degree[i] += w * float64(other.count)
			degree[link.To] += w * count
		}
	}
	for i, place := range f.places {
		s2 += float64(place.count) * degree[i] * degree[i]
	}
	return cross, s0, s1, s2
}
