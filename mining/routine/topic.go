package routine

import (
	"iter"
	"math"
	"time"

	"gonum.org/v1/gonum/floats"
)

const (
	secondsPerHour = 3600
	quarter        = secondsPerHour / 4
	hoursPerDay    = 24

	similar = 0.8 // the least cosine of topics that mean the same
	related = 0.7 // the same, for topics with one nearest area

	glimpse     = quarter                      // the seconds that a fix vouches for, unless a stay follows
	longestStay = hoursPerDay * secondsPerHour // a longer silence says nothing
)

// An hour counts the hours on the local clock since 1970.
type hour int64

func hourOf(unix int64, zone *time.Location) hour {
	_, offset := time.Unix(unix, 0).In(zone).Zone()
	return hour(floorDiv(unix+int64(offset), secondsPerHour))
}

func (h hour) day() int64 { return floorDiv(int64(h), hoursPerDay) }
func (h hour) clock() int { return int(int64(h) - h.day()*hoursPerDay) }

func (h hour) weekday() time.Weekday { return time.Unix(int64(h)*secondsPerHour, 0).UTC().Weekday() }

func floorDiv(a, b int64) int64 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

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
				if latest = max(latest, hourOf(at, zone)); !yield(presence{latest, row, float64(next - at)}) {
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
			if gaps++; visits[i].Time-visits[i-1].Time <= glimpse {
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

// alike reports whether two topics mean the same. The two ends of a campus are too far apart for the cosine alone,
// so less of it is asked within one area.
func (m *Model) alike(a, b vector) bool {
	c := cosine(a, b)
	return c >= similar || c >= related && m.areaOf(a) == m.areaOf(b)
}

// A topic is the direction of the mean vector of an hour's visits, or zero if none of their places is embedded.
type topic struct {
	hour   hour
	vector vector
}

// topics gives those of the hours in which the user was seen, in order.
func (m *Model) topics(presences iter.Seq[presence]) []topic {
	var topics []topic
	for p := range presences {
		if len(topics) == 0 || p.hour > topics[len(topics)-1].hour {
			topics = append(topics, topic{p.hour, make(vector, len(m.vectors[0]))})
		}
		if p.row >= 0 {
			floats.AddScaled(topics[len(topics)-1].vector, p.weight, m.vectors[p.row])
		}
	}
	for _, t := range topics {
		normalize(t.vector)
	}
	return topics
}

// areaOf names a topic by the nearest area.
func (m *Model) areaOf(topic vector) int32 {
	if floats.Dot(topic, topic) == 0 {
		return Noise
	}
	return int32(nearest(m.centres, topic))
}

// A Week is a user's days, however many, hour by hour.
type Week struct {
	Days  []int64     // the local days since 1970 on which the user was seen
	Areas [][24]int32 // by day and hour: the area nearest the topic, Unseen, or Noise if no place was embedded
}

// Week tells where a user was in each hour.
func (m *Model) Week(visits []Visit, zone *time.Location) Week {
	var unseen [hoursPerDay]int32
	for h := range unseen {
		unseen[h] = Unseen
	}
	var w Week
	for _, t := range m.topics(m.presences(visits, zone)) {
		if day := t.hour.day(); len(w.Days) == 0 || day != w.Days[len(w.Days)-1] {
			w.Days, w.Areas = append(w.Days, day), append(w.Areas, unseen)
		}
		w.Areas[len(w.Areas)-1][t.hour.clock()] = m.areaOf(t.vector)
	}
	return w
}
