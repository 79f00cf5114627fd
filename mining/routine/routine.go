package routine

import (
	"slices"
	"time"
)

// Daily is the Weekday of a routine that holds on any day.
const Daily = -1

// MinDays is the fewest days on which a routine must be kept.
const MinDays = 3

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

// A habit is an hour that is routine.
type habit struct {
	typical        vector
	days, observed int
}

// Routines finds a user's daily routines, then those of each weekday from Sunday on, in the hours that are left.
func (m *Model) Routines(visits []Visit, zone *time.Location) []Routine {
	if len(visits) == 0 || hourOf(visits[len(visits)-1].Time+glimpse, zone).day()-hourOf(visits[0].Time, zone).day() < MinDays-1 {
		return nil
	}
	var daily timetable
	var weekly [7]timetable
	for _, t := range m.topics(visits, zone) {
		clock, weekday := t.hour.clock(), t.hour.weekday()
		daily[clock] = append(daily[clock], t.vector)
		weekly[weekday][clock] = append(weekly[weekday][clock], t.vector)
	}
	everyDay := m.periods(Daily, &daily)
	routines := everyDay
	for weekday := range weekly {
		for _, r := range everyDay {
			clear(weekly[weekday][r.Start:r.End])
		}
		routines = append(routines, m.periods(weekday, &weekly[weekday])...)
	}
	return routines
}

// periods merges the neighbouring hours whose habits are similar.
func (m *Model) periods(weekday int, table *timetable) []Routine {
	var routines []Routine
	var run []habit
	finish := func(end int) {
		if len(run) > 0 {
			routines = append(routines, m.period(weekday, end, run))
			run = run[:0]
		}
	}
	for clock, topics := range table {
		h, ok := m.habitOf(topics)
		if !ok || len(run) > 0 && !m.alike(h.typical, run[len(run)-1].typical) {
			finish(clock)
		}
		if ok {
			run = append(run, h)
		}
	}
	finish(hoursPerDay)
	return routines
}

// period sums up a run of habits, which it reorders.
func (m *Model) period(weekday, end int, run []habit) Routine {
	typical := make([]vector, len(run))
	for i, h := range run {
		typical[i] = h.typical
	}
	slices.SortStableFunc(run, func(a, b habit) int { return a.days - b.days })
	middle := run[len(run)/2]
	return Routine{weekday, end - len(run), end, m.areaOf(sum(typical)), middle.days, middle.observed}
}

// habitOf reports whether at least 80% of an hour's topics, and MinDays, are similar to the most typical one.
func (m *Model) habitOf(topics []vector) (habit, bool) {
	if len(topics) < MinDays {
		return habit{}, false
	}
	h := habit{typical: medoid(topics), observed: len(topics)}
	for _, topic := range topics {
		if m.alike(topic, h.typical) {
			h.days++
		}
	}
	return h, h.days >= MinDays && 5*h.days >= 4*h.observed
}
