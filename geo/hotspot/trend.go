package hotspot

import (
	"cmp"
	"math"
	"slices"
)

// Pattern is how a place has been hot, or cold, over time.
type Pattern string

// The patterns, described for a hot place. "Mostly" is in 90% of the periods or more.
const (
	NoPattern    Pattern = ""
	New          Pattern = "new"          // hot now, and never before
	Consecutive  Pattern = "consecutive"  // hot in one unbroken run up to now
	Intensifying Pattern = "intensifying" // hot now and mostly, and getting hotter
	Persistent   Pattern = "persistent"   // hot now and mostly, with no trend
	Diminishing  Pattern = "diminishing"  // hot now and mostly, but getting less so
	Sporadic     Pattern = "sporadic"     // hot now, and on and off before
	Oscillating  Pattern = "oscillating"  // hot now, on and off before, and once cold
	Historical   Pattern = "historical"   // mostly hot, but not now
)

// trendLevel is the largest p-value that counts as a trend.
const trendLevel = 0.05

// Trend is the history of one place.
type Trend struct {
	Pattern   Pattern
	Sign      int     // of the pattern: 1 hot, -1 cold, 0 none
	Z, P      float64 // Mann-Kendall's, on the z-scores of Gi*
	Hot, Cold int     // periods
}

// TrendOf classes one place's spots, given in order of time. An untested period is neither hot nor cold.
// What a place is now comes first: one that was mostly hot and has just turned cold is a new cold spot.
func TrendOf(periods []Spot) Trend {
	var t Trend
	scores, signs := make([]float64, len(periods)), make([]int, len(periods))
	for i, spot := range periods {
		scores[i] = math.NaN()
		if spot.Tested {
			scores[i], signs[i] = spot.Z, cmp.Compare(spot.Class, 0)
		}
	}
	t.Z, t.P = mannKendall(scores)
	t.Hot, t.Cold = count(signs, 1), count(signs, -1)
	switch {
	case t.Hot+t.Cold == 0:
	case signs[len(signs)-1] != 0:
		t.Sign = signs[len(signs)-1]
		t.Pattern = t.current(signs)
	case mostly(signs, 1):
		t.Pattern, t.Sign = Historical, 1
	case mostly(signs, -1):
		t.Pattern, t.Sign = Historical, -1
	}
	return t
}

// current returns the pattern of a place whose last period has t.Sign.
func (t Trend) current(signs []int) Pattern {
	alike, steady := count(signs, t.Sign), mostly(signs, t.Sign)
	switch {
	case steady && t.P > trendLevel:
		return Persistent
	case steady && t.Z*float64(t.Sign) > 0:
		return Intensifying
	case steady:
		return Diminishing
	case alike == 1:
		return New
	case slices.Index(signs, t.Sign) == len(signs)-alike:
		return Consecutive
	case slices.Contains(signs, -t.Sign):
		return Oscillating
	}
	return Sporadic
}

func mostly(signs []int, sign int) bool { return 10*count(signs, sign) >= 9*len(signs) }

func count(signs []int, sign int) (n int) {
	for _, s := range signs {
		if s == sign {
			n++
		}
	}
	return n
}

// mannKendall tests a series for a monotonic trend (Mann 1945, Kendall 1975); p is two-sided and NaN is left out.
// With S the rising pairs less the falling ones, and t the size of each group of ties:
//
//	z = (S − sign S) / sqrt((n(n − 1)(2n + 5) − Σ t(t − 1)(2t + 5)) / 18)
//
// A series that is constant, or has under three values, gives 0 and 1.
func mannKendall(series []float64) (z, p float64) {
	series = slices.DeleteFunc(slices.Clone(series), math.IsNaN)
	spread := func(n int) int { return n * (n - 1) * (2*n + 5) }
	s, variance, ties := 0, spread(len(series)), map[float64]int{}
	for i, value := range series {
		ties[value]++
		for _, earlier := range series[:i] {
			s += cmp.Compare(value, earlier)
		}
	}
	for _, size := range ties {
		variance -= spread(size)
	}
	if s != 0 {
		z = float64(s-cmp.Compare(s, 0)) / math.Sqrt(float64(variance)/18)
	}
	return z, normalP(z)
}
