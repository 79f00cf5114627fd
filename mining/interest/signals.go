// Package interest estimates how much a user cares for an item, after Li, Guo and Tang: from actions, from how often
// the user comes back to it, and from how slowly they read it.
package interest

import (
	"cmp"
	"math"
	"slices"
)

// The method's constants.
const (
	LeastDwell = 6   // seconds; a shorter view is left out
	fading     = 0.8 // what an active week without a visit leaves of a count
)

// NoDwell is the dwell of a session's last view.
const NoDwell = -1

// A Visit is one view of an item.
type Visit struct {
	Item, Week int32
	Dwell      float64 // seconds, or NoDwell
	Size       float64 // bytes, or 0 when unknown
}

func (v Visit) order() int64 { return int64(v.Item)<<32 + int64(v.Week) }

// Signals are what one user's visits say about one item. Frequency and Reading are from 0 to 1, and Reading is NaN without a dwell.
type Signals struct {
	Item               int32
	Visits             int
	Frequency, Reading float64
	Acted              bool
}

// Evident reports whether there is anything to score: a dwell, a repeat visit or an action.
func (s Signals) Evident() bool { return s.Acted || s.Visits > 1 || !math.IsNaN(s.Reading) }

// Measure gives a user's signals, in the order of the items. It overwrites both slices.
func Measure(visits []Visit, actedOn []int32) (signals []Signals) {
	visits = slices.DeleteFunc(visits, func(v Visit) bool { return v.Dwell != NoDwell && v.Dwell < LeastDwell })
	slices.SortFunc(visits, func(a, b Visit) int { return cmp.Compare(a.Week, b.Week) })
	weeks := int32(0)
	eachRun(visits, func(v Visit) int32 { return v.Week }, func(week []Visit) {
		capDwells(week)
		for i := range week {
			week[i].Week = weeks // only active weeks pass
		}
		weeks++
	})
	slices.SortFunc(visits, func(a, b Visit) int { return cmp.Compare(a.order(), b.order()) })
	signals = make([]Signals, 0, len(visits)+len(actedOn))
	eachRun(visits, func(v Visit) int32 { return v.Item }, func(item []Visit) {
		signals = append(signals, Signals{Item: item[0].Item, Visits: len(item), Frequency: weeklyCount(item, weeks), Reading: secondsPerByte(item)})
	})
	scale(signals)
	return withActions(signals, actedOn)
}

// eachRun calls do with each stretch of visits that share a key. It may change them.
func eachRun(visits []Visit, key func(Visit) int32, do func([]Visit)) {
	for len(visits) > 0 {
		n := 1
		for n < len(visits) && key(visits[n]) == key(visits[0]) {
			n++
		}
		do(visits[:n])
		visits = visits[n:]
	}
}

// capDwells cuts dwells to their mean plus two standard deviations, since a long one is mostly a pause.
func capDwells(week []Visit) {
	var n, sum, squares float64
	for _, v := range week {
		if v.Dwell != NoDwell {
			n, sum, squares = n+1, sum+v.Dwell, squares+v.Dwell*v.Dwell
		}
	}
	if n < 2 {
		return
	}
	most := sum/n + 2*math.Sqrt(max(0, squares-sum*sum/n)/(n-1))
	for i := range week {
		week[i].Dwell = min(week[i].Dwell, most)
	}
}

// weeklyCount follows an item's visits through the user's active weeks.
func weeklyCount(item []Visit, weeks int32) (count float64) {
	last := item[0].Week - 1
	fadeUntil := func(week int32) {
		if week-last > 1 {
			count *= math.Pow(fading, float64(week-last-1))
		}
		last = week
	}
	eachRun(item, func(v Visit) int32 { return v.Week }, func(week []Visit) {
		fadeUntil(week[0].Week)
		if now := float64(len(week)); math.Abs(now-count)/max(now, count) < 0.5 {
			count = (now + count) / 2
		} else {
			count = now
		}
	})
	fadeUntil(weeks)
	return count
}

// secondsPerByte is NaN when no visit has both.
func secondsPerByte(item []Visit) float64 {
	var sum, n float64
	for _, v := range item {
		if v.Dwell != NoDwell && v.Size > 0 {
			sum, n = sum+v.Dwell/v.Size, n+1
		}
	}
	return sum / n
}

// scale sets counts against the user's largest, and speeds against their median.
func scale(signals []Signals) {
	var largest float64
	speeds := make([]float64, 0, len(signals))
	for _, s := range signals {
		largest = max(largest, s.Frequency)
		if !math.IsNaN(s.Reading) {
			speeds = append(speeds, s.Reading)
		}
	}
	middle := Median(speeds)
	for i := range signals {
		s := &signals[i]
		s.Frequency, s.Reading = s.Frequency/largest, s.Reading/(s.Reading+middle)
	}
}

func withActions(signals []Signals, actedOn []int32) []Signals {
	visited := len(signals)
	slices.Sort(actedOn)
	for _, item := range slices.Compact(actedOn) {
		if i, found := Find(signals[:visited], item); found {
			signals[i].Acted = true
		} else {
			signals = append(signals, Signals{Item: item, Reading: math.NaN(), Acted: true})
		}
	}
	if len(signals) > visited {
		slices.SortFunc(signals, func(a, b Signals) int { return cmp.Compare(a.Item, b.Item) })
	}
	return signals
}

// Find looks for an item among a user's signals.
func Find(signals []Signals, item int32) (i int, found bool) {
	return slices.BinarySearchFunc(signals, item, func(s Signals, item int32) int { return cmp.Compare(s.Item, item) })
}
