package hotspot

import "math"

const (
	// A curve stands in for draws when a neighbourhood has smoothSize features and no one value can move its
	// sum by more than smoothJump standard deviations. Logs of counts pass; raw heavy tails do not.
	smoothSize = 100
	smoothJump = 1.25
)

// shape describes a neighbourhood's weighted sum over all permutations of the values. Its mean is 0.
type shape struct {
	deviation, skewness float64
	smooth              bool
}

// shape returns exact moments. With a the centred weights and x the centred values, the variance is
// Σa² Σx² / (n − 1) and the third moment n Σa³ Σx³ / ((n − 1)(n − 2)).
func (f *field) shape(h neighbourhood) shape {
	var mean, start float64
	for _, r := range h.rings {
		mean += float64(r.weight) * (float64(r.end) - start) / f.n
		start = float64(r.end)
	}
	outside := f.n - start
	squares, cubes := outside*mean*mean, -outside*mean*mean*mean
	start = 0
	for _, r := range h.rings {
		a, count := float64(r.weight)-mean, float64(r.end)-start
		squares += count * a * a
		cubes += count * a * a * a
		start = float64(r.end)
	}
	deviation := math.Sqrt(squares * f.n / (f.n - 1))
	third := cubes * f.skewness * f.n * f.n / ((f.n - 1) * (f.n - 2))
	return shape{
		deviation: deviation,
		skewness:  third / (deviation * deviation * deviation),
		smooth:    h.size() >= smoothSize && max(mean, 1-mean)*f.extreme <= smoothJump*deviation,
	}
}

// curveP returns twice the nearer tail at z, and whether that is the lower one.
// Each tail starts half a step early, so that ties among discrete values count as far out.
func (s shape) curveP(z, step float64) (p float64, cold bool) {
	half := step / 2 / s.deviation
	below, above := -normalScore(z+half, s.skewness), normalScore(z-half, s.skewness)
	return normalP(max(0, below, above)), below > above
}

// normalP returns the two-sided p of a standard normal score.
func normalP(z float64) float64 { return math.Erfc(math.Abs(z) / math.Sqrt2) }

// normalScore returns the normal score that has the same tails as z has under the standardised
// Pearson III (shifted gamma) curve, by the cube root of Wilson and Hilferty (1931).
func normalScore(z, skewness float64) float64 {
	root := math.Cbrt(1 + skewness*z/2)
	return 3*z/(root*root+root+1) + skewness/6
}
