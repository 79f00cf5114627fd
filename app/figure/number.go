package figure

import (
	"math"
	"strconv"
	"strings"

	"github.com/paulmach/orb"
)

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// plottable reports whether a point is finite, and small enough for its distances to be too.
func plottable(p orb.Point) bool { return math.Abs(p[0])+math.Abs(p[1]) < 1e150 }

// amount treats what cannot be drawn as a length or an area as zero.
func amount(v float64) float64 {
	if !finite(v) {
		return 0
	}
	return max(v, 0)
}

// roundDown returns the greatest of 1, 2 and 5 times a power of ten that is at most v.
func roundDown(v float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(v)))
	for _, digit := range []float64{5, 2} {
		if digit*power <= v {
			return digit * power
		}
	}
	return power
}

// number writes v to twelve significant digits, with commas between thousands.
func number(v float64) string {
	short := strconv.FormatFloat(v, 'g', 12, 64)
	if v != 0 && (v < 1e-7 || v >= 1e12) {
		return short
	}
	v, _ = strconv.ParseFloat(short, 64) // it was just formatted
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(v, 'f', -1, 64), ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	return strings.TrimSuffix(whole+"."+fraction, ".")
}
