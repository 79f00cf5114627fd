package routine

import (
	"iter"
	"math"
	"time"
)

const (
	glimpse     = quarter                      // the seconds that a fix vouches for, unless a stay follows
	longestStay = hoursPerDay * secondsPerHour // a longer silence says nothing
)

// A presence is what a place adds to an hour.
type presence struct {
	hour   hour
	row    int // -1 for a place that is not embedded
	weight float64
}

// presences gives one of weight 1 for each visit, or under Options.Stays the seconds spent in each hour.
func (m *Model) presences(visits []Visit, zone *time.Location) iter.Seq[presence] {
	return func(yield func(presence) bool) {
		latest := hour(math.MinInt64) // when the clock is put back, the hour that repeats stays one hour
		for i, visit := range visits {
			row, end := m.Row(visit.Place), visit.Time+m.duration(visits[i:])
			for at := visit.Time; at < end; {
				// Clock hours start on a quarter of an hour in every zone.
				next := min(end, (floorDiv(at, quarter)+1)*quarter)
				latest = max(latest, hourOf(at, zone))
				if !yield(presence{latest, row, float64(next - at)}) {
					return
				}
				at = next
			}
		}
	}
}

// duration is the seconds that the first of the visits lasts, and at least 1.
func (m *Model) duration(visits []Visit) int64 {
	if !m.stays || len(visits) == 1 {
		return 1
	}
	gap := max(1, visits[1].Time-visits[0].Time)
	if gap <= glimpse || gap <= longestStay && m.nearby(visits[0].Place, visits[1].Place) {
		return gap
	}
	return glimpse
}

// continuous tells tracks, where silence means rest, from occasional sightings, where it means nothing.
func continuous(trajectories [][]Visit) bool {
	short, gaps := 0, 0
	for _, visits := range trajectories {
		for i := 1; i < len(visits); i++ {
			gaps++
			if visits[i].Time-visits[i-1].Time <= glimpse {
				short++
			}
		}
	}
	return 2*short > gaps
}

// nearby allows for a receiver that finds its satellites only some streets from the door.
func (m *Model) nearby(a, b int32) bool {
	from, to := m.Row(a), m.Row(b)
	if from < 0 || to < 0 {
		return a == b
	}
	units := directions([]vector{m.vectors[from], m.vectors[to]})
	return m.alike(units[0], units[1])
}
