package routine

import (
	"math"
	"slices"
	"sync"
	"time"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// Daily is the Weekday of a routine that holds on any day.
const Daily = -1

// MinDays is the fewest days on which a routine must be kept.
const MinDays = 3

// maxChance is 5%, shared among the hours of a week. With so many, three Mondays often agree on some hour by luck.
const maxChance = 0.05 / (7 * hoursPerDay)

// A Routine is a period of the day that a user spends in the same way on most days.
type Routine struct {
	Weekday    int // Daily, or a time.Weekday
	Start, End int // hours, 0 to 24
	Area       int32

	// The user kept it on Days of the Observed days. Both are of the period's middle hour when ranked by days kept.
	Days, Observed int
}

// A timetable holds, for each hour of the clock, its topics on the days that it was observed.
type timetable [hoursPerDay][]vector

// A habit is what a user usually does in an hour. It is zero if the hour is not routine.
type habit struct {
	typical        vector
	days, observed int
}

// A period is a run of habits that are alike.
type period struct {
	start  int
	habits []habit
}

// Routines finds a user's daily routines, then those of each weekday from Sunday on. A weekday's routine overlaps a
// daily one only as an exception to it, such as the one evening that is not spent at home.
func (m *Model) Routines(visits []Visit, zone *time.Location) []Routine {
	if len(visits) < 2 || visits[len(visits)-1].Time-visits[0].Time < (MinDays-2)*hoursPerDay*secondsPerHour {
		return nil
	}
	recurring := m.recurringTopics(visits, zone)
	if len(recurring) == 0 {
		return nil
	}
	var daily timetable
	var weekly [7]timetable
	for _, t := range recurring {
		clock, weekday := t.hour.clock(), t.hour.weekday()
		daily[clock] = append(daily[clock], t.vector)
		weekly[weekday][clock] = append(weekly[weekday][clock], t.vector)
	}
	all := sync.OnceValue(func() []topic { return m.topics(m.presences(visits, zone)) })
	var routines []Routine
	usual := m.habits(&daily, [hoursPerDay]habit{})
	for _, p := range m.periods(usual) {
		routines = append(routines, m.routine(Daily, p, recurring))
	}
	for weekday := range weekly {
		for _, p := range m.periods(m.habits(&weekly[weekday], usual)) {
			if p.chance(all()) <= maxChance {
				routines = append(routines, m.routine(weekday, p, recurring))
			}
		}
	}
	return routines
}

// recurringTopics leaves out the hours of the clock that were seen on too few days to be routine.
// For most users that is nearly all, and topics are costly.
func (m *Model) recurringTopics(visits []Visit, zone *time.Location) []topic {
	days := m.daysSeen(visits, zone)
	return m.topics(func(yield func(presence) bool) {
		for p := range m.presences(visits, zone) {
			if days[p.hour.clock()] >= MinDays && !yield(p) {
				return
			}
		}
	})
}

// daysSeen counts, for each hour of the clock, the days on which a user was seen in it.
func (m *Model) daysSeen(visits []Visit, zone *time.Location) (days [hoursPerDay]int) {
	last := hour(math.MinInt64)
	for p := range m.presences(visits, zone) {
		if p.hour > last {
			last = p.hour
			days[last.clock()]++
		}
	}
	return days
}

// habits finds those of a timetable that are not already known.
func (m *Model) habits(table *timetable, known [hoursPerDay]habit) (habits [hoursPerDay]habit) {
	for clock, topics := range table {
		if h := m.habitOf(topics); !m.sameHabit(h, known[clock]) {
			habits[clock] = h
		}
	}
	return habits
}

// habitOf needs at least 80% of an hour's topics, and MinDays, to be like the most typical one.
func (m *Model) habitOf(topics []vector) habit {
	if len(topics) < MinDays {
		return habit{}
	}
	h := habit{typical: medoid(topics), observed: len(topics)}
	for _, topic := range topics {
		if m.alike(topic, h.typical) {
			h.days++
		}
	}
	if h.days < MinDays || 5*h.days < 4*h.observed {
		return habit{}
	}
	return h
}

func (m *Model) sameHabit(a, b habit) bool {
	return a.days > 0 && b.days > 0 && m.alike(a.typical, b.typical)
}

func (m *Model) periods(habits [hoursPerDay]habit) []period {
	var periods []period
	for clock, h := range habits {
		if clock > 0 && m.sameHabit(habits[clock-1], h) {
			last := &periods[len(periods)-1]
			last.habits = append(last.habits, h)
		} else if h.days > 0 {
			periods = append(periods, period{clock, []habit{h}})
		}
	}
	return periods
}

func (p period) topic() vector {
	total := make(vector, len(p.habits[0].typical))
	for _, h := range p.habits {
		floats.Add(total, h.typical)
	}
	normalize(total)
	return total
}

// chance is how likely the days of a period were to agree so well, had its hours been drawn from all the user's topics.
func (p period) chance(topics []topic) float64 {
	typical, near := p.topic(), 0
	for _, t := range topics {
		if cosine(t.vector, typical) >= related {
			near++
		}
	}
	chance := 1.0
	for _, h := range p.habits {
		// The typical day agrees with itself, so only the others are trials.
		others := distuv.Binomial{N: float64(h.observed - 1), P: float64(near) / float64(len(topics))}
		chance *= others.Survival(float64(h.days - 2))
	}
	return chance
}

func (m *Model) routine(weekday int, p period, topics []topic) Routine {
	end := p.start + len(p.habits)
	var visited []int32
	for _, t := range topics {
		if clock := t.hour.clock(); p.start <= clock && clock < end && (weekday == Daily || weekday == int(t.hour.weekday())) {
			visited = append(visited, t.areas...)
		}
	}
	ranked := slices.SortedStableFunc(slices.Values(p.habits), func(a, b habit) int { return a.days - b.days })
	middle := ranked[len(ranked)/2]
	return Routine{weekday, p.start, end, m.areaOf(p.topic(), visited), middle.days, middle.observed}
}
