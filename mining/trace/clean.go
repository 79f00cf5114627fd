// Package trace cleans GPS fixes, and snaps them to the square cells that package routine takes as places.
package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/data/track"
	"logatlas/parallel"
)

const (
	maxSpeed = 300 / 3.6 // metres a second
	lookBack = 64        // the fixes that one is tried against, beside the end of the best path so far
)

// A Report counts the fixes that were read, and those removed for each reason, the first that fits.
type Report struct {
	Fixes      int
	AtZero     int // at 0,0, where receivers put an unknown position
	OutOfRange int
	Duplicates int // with the time and position of an earlier one
	TooFast    int // reached at over 300 km/h
}

// Clean gives each user's believable fixes in order of time, in new slices. If gcj02 is set, it turns them from the
// shifted system of Chinese maps into WGS 84.
func Clean(fixes [][]track.Fix, gcj02 bool) ([][]track.Fix, Report) {
	kept, reports := make([][]track.Fix, len(fixes)), make([]Report, len(fixes))
	parallel.Each(len(fixes), func(user int) {
		kept[user], reports[user] = cleanUser(fixes[user])
		if gcj02 {
			for i, fix := range kept[user] {
				kept[user][i].At = fromGCJ02(fix.At)
			}
		}
	})
	var total Report
	for _, r := range reports {
		total.Fixes += r.Fixes
		total.AtZero += r.AtZero
		total.OutOfRange += r.OutOfRange
		total.Duplicates += r.Duplicates
		total.TooFast += r.TooFast
	}
	return kept, total
}

func cleanUser(fixes []track.Fix) ([]track.Fix, Report) {
	r := Report{Fixes: len(fixes)}
	valid := make([]track.Fix, 0, len(fixes))
	for _, fix := range fixes {
		switch {
		case fix.At == orb.Point{}:
			r.AtZero++
		case math.Abs(fix.At.Lon()) <= 180 && math.Abs(fix.At.Lat()) <= 90:
			valid = append(valid, fix)
		default:
			r.OutOfRange++
		}
	}
	slices.SortStableFunc(valid, func(a, b track.Fix) int { return cmp.Compare(a.Time, b.Time) })
	unique := withoutDuplicates(valid)
	kept := longestPath(unique)
	r.Duplicates, r.TooFast = len(valid)-len(unique), len(unique)-len(kept)
	return kept, r
}

// withoutDuplicates works in place, and keeps the order of fixes that share a time.
func withoutDuplicates(fixes []track.Fix) []track.Fix {
	unique := fixes[:0]
	met := map[track.Fix]bool{} // only of times that repeat
	for _, fix := range fixes {
		if n := len(unique); n > 0 && unique[n-1].Time == fix.Time {
			met[unique[n-1]] = true
			if met[fix] {
				continue
			}
		}
		unique = append(unique, fix)
	}
	return unique
}

// longestPath keeps, in place, the most fixes that can be travelled in turn. Filtering against the last fix kept would
// trust the first, and lose a whole day to one bad position.
func longestPath(fixes []track.Fix) []track.Fix {
	if len(fixes) == 0 {
		return fixes
	}
	length, previous := make([]int, len(fixes)), make([]int, len(fixes))
	best := 0
	for i := range fixes {
		length[i], previous[i] = 1, -1
		follow := func(j int) {
			if j < i && length[j] >= length[i] && reachable(fixes[j], fixes[i]) {
				length[i], previous[i] = length[j]+1, j
			}
		}
		follow(best)
		for j := i - 1; j >= max(0, i-lookBack) && length[i] <= length[best]; j-- {
			follow(j)
		}
		if length[i] >= length[best] {
			best = i
		}
	}
	start := len(fixes)
	for i := best; i >= 0; i = previous[i] {
		start--
		fixes[start] = fixes[i]
	}
	return fixes[start:]
}

// reachable gives fixes of the same second that second to move in.
func reachable(from, to track.Fix) bool {
	return geo.DistanceHaversine(from.At, to.At) <= maxSpeed*float64(max(1, to.Time-from.Time))
}
