package visit

import (
	"math"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat"
)

// A Fit is the power law p(n) = A·n^-B for the share of sessions with n pageviews.
type Fit struct {
	A, B, R2 float64 // by least squares on log-log axes, over the lengths that occur
	Exponent float64 // by maximum likelihood, which the thin tail does not sway
}

// minLengths is the fewest distinct lengths worth a fit: a line goes through any two.
const minLengths = 3

// FitLengths fits the lengths of sessions, where counts[n] have n pageviews. It reports false for under three distinct lengths.
func FitLengths(counts []int) (Fit, bool) {
	var logLengths, logCounts []float64
	var sessions, sumOfLogs float64
	for n, count := range counts {
		if n > 0 && count > 0 {
			logLengths, logCounts = append(logLengths, math.Log(float64(n))), append(logCounts, math.Log(float64(count)))
			sessions += float64(count)
			sumOfLogs += float64(count) * math.Log(float64(n))
		}
	}
	if len(logLengths) < minLengths {
		return Fit{}, false
	}
	intercept, slope := stat.LinearRegression(logLengths, logCounts, nil, false)
	fit := Fit{A: math.Exp(intercept) / sessions, B: 0 - slope, R2: 1, Exponent: likeliestExponent(sumOfLogs / sessions)}
	if stat.Variance(logCounts, nil) > 1e-20 { // else the counts are equal, and a flat line fits exactly
		fit.R2 = stat.RSquared(logLengths, logCounts, nil, intercept, slope)
	}
	return fit, true
}

// likeliestExponent minimizes ln ζ(s) + s·mean(ln n), the negative log-likelihood of the discrete power law from n = 1
// (Clauset, Shalizi and Newman 2009, section 3.2). It is convex, so a ternary search does.
func likeliestExponent(meanLog float64) float64 {
	cost := func(s float64) float64 { return math.Log(mathext.Zeta(s, 1)) + s*meanLog }
	low, high := 1.0, 40.0
	for high-low > 1e-9 {
		if third := (high - low) / 3; cost(low+third) < cost(high-third) {
			high -= third
		} else {
			low += third
		}
	}
	return (low + high) / 2
}
