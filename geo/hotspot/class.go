package hotspot

import "math"

// cutoffs are the largest p-values that are significant at 90, 95 and 99% confidence.
type cutoffs [3]float64

const strictest = 0.01

func plainCutoffs() cutoffs { return cutoffs{0.1, 0.05, strictest} }

// level returns how many of the cutoffs p passes.
func (c cutoffs) level(p float64) (passed int) {
	for passed < len(c) && p <= c[passed] {
		passed++
	}
	return passed
}

// fdrCutoffs applies Benjamini and Hochberg (1995): the cutoff is k·α/m for the largest k
// that k of the m p-values pass. Counting by rank spares a sort.
func fdrCutoffs(ps []float64) cutoffs {
	cut := plainCutoffs()
	firstPassing := make([]int32, len(ps)+1)
	for level, alpha := range cut {
		clear(firstPassing)
		step, passing := alpha/float64(len(ps)), 0
		for _, p := range ps {
			if p <= alpha {
				firstPassing[min(len(ps), int(math.Ceil(p/step-1e-9)))]++
				passing++
			}
		}
		k := len(ps)
		for ; passing < k; k-- {
			passing -= int(firstPassing[k])
		}
		cut[level] = (float64(k) + 1e-9) * step
	}
	return cut
}
