package rule

import (
	"math"

	"logatlas/mining/itemset"
)

const (
	alpha         = 0.05 // the accepted chance of reporting any false finding
	leastEvidence = 5    // the fewest baskets that count as evidence
)

// fisher is the chance that both or more of n baskets are in two groups of the sizes a and b, were these independent.
// It sums the tail from its largest term, so it keeps its relative accuracy until it underflows.
func fisher(both, a, b, n int) float64 {
	if both <= max(0, a+b-n) {
		return 1
	}
	if both*n <= a*b { // the other tail is the small one
		return 1 - upperTail(a-both+1, a, n-b, n)
	}
	return upperTail(both, a, b, n)
}

func upperTail(both, a, b, n int) float64 {
	sum, term := 1.0, 1.0
	for k := both; k < min(a, b) && term > sum*1e-17; k++ {
		term *= float64(a-k) * float64(b-k) / (float64(k+1) * float64(n-a-b+k+1))
		sum += term
	}
	return min(1, math.Exp(logChoose(a, both)+logChoose(n-a, b-both)-logChoose(n, b)+math.Log(sum)))
}

const logRootTwoPi = 0.91893853320467274178

func logChoose(n, k int) float64 { return logFactorial(n) - logFactorial(k) - logFactorial(n-k) }

func logFactorial(n int) float64 {
	if x := float64(n); n >= 256 { // where Stirling's series is exact to the last digit, and quicker
		return (x+0.5)*math.Log(x) - x + logRootTwoPi + (1-1/(30*x*x))/(12*x)
	}
	value, _ := math.Lgamma(float64(n + 1))
	return value
}

// space is the number of items that a search for rules could use.
type space int

// spaceOf counts the items that have enough baskets. It is the same for any threshold from leastEvidence up, so that raising
// one only removes rules.
func spaceOf(b *itemset.Baskets, o Options) space {
	return space(len(b.Frequent(min(o.MinCount, leastEvidence))))
}

// correction is what to multiply a p-value by, for a rule with size items on the left. It counts every rule of that size
// that the items could form, frequent or not, so picking the frequent ones does no harm. Each size gets half as much of
// alpha as the one before (layered critical values, Webb 2008).
func (s space) correction(size int) float64 {
	items := max(int(s), size+1)
	return math.Ldexp(float64(items)*math.Exp(logChoose(items-1, size)), size)
}
