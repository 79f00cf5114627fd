package figure

import (
	"math"
	"slices"
)

// ClassMethod is a way to divide values into classes.
type ClassMethod string

// The class methods.
const (
	Natural  ClassMethod = "natural"  // least squared deviation within classes
	Quantile ClassMethod = "quantile" // equally many values in each class
	Equal    ClassMethod = "equal"    // equally wide classes
)

// Breaks returns the ascending, inclusive upper bounds of the classes; the last is the maximum.
// There are fewer when few values are distinct. NaN and infinite values are left out.
func Breaks(values []float64, classes int, m ClassMethod) []float64 {
	sorted := slices.DeleteFunc(slices.Clone(values), func(v float64) bool { return !finite(v) })
	slices.Sort(sorted)
	distinct := slices.Compact(slices.Clone(sorted))
	classes = min(max(classes, 1), len(distinct))
	switch {
	case classes == 0:
		return nil
	case m == Equal:
		return equalBreaks(sorted[0], sorted[len(sorted)-1], classes)
	case classes == len(distinct):
		return distinct
	case m == Quantile:
		return quantileBreaks(sorted, classes)
	}
	return naturalBreaks(sorted, distinct, classes)
}

func equalBreaks(low, high float64, classes int) []float64 {
	breaks := make([]float64, classes)
	for i := range breaks {
		breaks[i] = low + (high-low)*float64(i+1)/float64(classes)
	}
	breaks[classes-1] = high
	return slices.Compact(breaks)
}

func quantileBreaks(sorted []float64, classes int) []float64 {
	breaks := make([]float64, classes)
	for i := range breaks {
		breaks[i] = sorted[((i+1)*len(sorted)-1)/classes]
	}
	return slices.Compact(breaks)
}

// naturalBreaks is Fisher's (1958) exact partition. The best start of the last class never moves
// left as its end moves right, so each row of the table is filled by halving, in O(n log n).
func naturalBreaks(sorted, distinct []float64, classes int) []float64 {
	n := len(distinct)
	deviation := squaredDeviation(sorted, distinct)
	cost := make([]float64, n+1) // of the first i distinct values, in the classes so far
	for i := 1; i <= n; i++ {
		cost[i] = deviation(0, i)
	}
	starts := make([][]int, classes)
	for k := range starts {
		starts[k] = make([]int, n+1)
	}
	for k := 1; k < classes; k++ {
		next := make([]float64, n+1)
		var fill func(lowEnd, highEnd, lowStart, highStart int)
		fill = func(lowEnd, highEnd, lowStart, highStart int) {
			if lowEnd > highEnd {
				return
			}
			end := (lowEnd + highEnd) / 2
			next[end], starts[k][end] = math.Inf(1), lowStart
			for start := lowStart; start <= min(highStart, end-1); start++ {
				if c := cost[start] + deviation(start, end); c < next[end] {
					next[end], starts[k][end] = c, start
				}
			}
			fill(lowEnd, end-1, lowStart, starts[k][end])
			fill(end+1, highEnd, starts[k][end], highStart)
		}
		fill(k+1, n, k, n-1)
		cost = next
	}
	breaks := make([]float64, classes)
	for k, end := classes-1, n; k >= 0; k, end = k-1, starts[k][end] {
		breaks[k] = distinct[end-1]
	}
	return breaks
}

// squaredDeviation returns the sum of squares about the mean of a class holding distinct[start:end].
func squaredDeviation(sorted, distinct []float64) func(start, end int) float64 {
	type moments struct{ count, sum, squares float64 }
	running := make([]moments, len(distinct)+1)
	median := sorted[len(sorted)/2] // centring keeps the subtraction below accurate
	var total moments
	i := 0
	for _, v := range sorted {
		if v != distinct[i] {
			i++
		}
		d := v - median
		total = moments{total.count + 1, total.sum + d, total.squares + d*d}
		running[i+1] = total
	}
	return func(start, end int) float64 {
		a, b := running[start], running[end]
		return b.squares - a.squares - (b.sum-a.sum)*(b.sum-a.sum)/(b.count-a.count)
	}
}
