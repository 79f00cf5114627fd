package study

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"time"
)

// Weekdays name the days of the week in the catalogue, in the order that hours of the week count them.
var Weekdays = [7]string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// A Unit is a step of the calendar.
type Unit string

// The units, from fine to coarse.
const (
	second  Unit = "second"
	Minute  Unit = "minute"
	Hour    Unit = "hour"
	Day     Unit = "day"
	Week    Unit = "week"
	Month   Unit = "month"
	Quarter Unit = "quarter"
	Year    Unit = "year"
)

func (u Unit) start(t time.Time) time.Time {
	year, month, day := t.Date()
	switch u {
	case Minute:
		return t.Truncate(time.Minute)
	case Hour:
		return t.Add(-time.Duration(t.Minute()*60+t.Second()) * time.Second)
	case Week:
		day -= (int(t.Weekday()) + 6) % 7
	case Month:
		day = 1
	case Quarter:
		month, day = month-(month-1)%3, 1
	case Year:
		month, day = time.January, 1
	}
	return dayStart(year, month, day, t.Location())
}

// dayStart is midnight or, where the clocks skip it, the moment that they jump.
func dayStart(year int, month time.Month, day int, zone *time.Location) time.Time {
	t := time.Date(year, month, day, 0, 0, 0, 0, zone)
	if t.Hour() > 12 { // still the evening before
		_, t = t.ZoneBounds()
	}
	return t
}

// after is given the start of a step, and returns that of the next.
func (u Unit) after(t time.Time) time.Time {
	year, month, day := t.Date()
	switch u {
	case second:
		return t.Add(time.Second)
	case Minute:
		return t.Add(time.Minute)
	case Hour:
		return t.Add(time.Hour)
	case Day:
		day++
	case Week:
		day += 7
	case Month:
		month++
	case Quarter:
		month += 3
	case Year:
		year++
	}
	return dayStart(year, month, day, t.Location())
}

// Name is a short name for one step of this unit, which sorts in order of time: "2026-Q1", "2026-03" or its first day.
func (u Unit) Name(step Period) string {
	switch u {
	case Year:
		return step.From.Format("2006")
	case Quarter:
		return fmt.Sprintf("%d-Q%d", step.From.Year(), (step.From.Month()+2)/3)
	case Month:
		return step.From.Format("2006-01")
	}
	return step.From.Format(time.DateOnly)
}

// Cut lists the whole steps of a unit that cover the period, but no more than so many.
func (p Period) Cut(unit Unit, most int) (steps []Period) {
	for from := unit.start(p.From); from.Before(p.To) && len(steps) < most; from = unit.after(from) {
		steps = append(steps, Period{from, unit.after(from)})
	}
	return steps
}

// Divide cuts a period into at most the given number of steps, in the finest unit that allows it, or else in years.
// It returns their edges, which are one more than the steps.
func (p Period) Divide(most int) (Unit, []time.Time) {
	unit := p.FinestUnit(most, Minute, Hour, Day, Week, Month)
	edges := []time.Time{unit.start(p.From)}
	for _, step := range p.Cut(unit, math.MaxInt) {
		edges = append(edges, step.To)
	}
	return unit, edges
}

// FinestUnit is the first of some units that cuts the period into at most so many steps, or else Year.
func (p Period) FinestUnit(most int, units ...Unit) Unit {
	for _, unit := range units {
		if len(p.Cut(unit, most+1)) <= most {
			return unit
		}
	}
	return Year
}

// Traffic is the pageviews in each step of time.
type Traffic struct {
	Span   Period // from the first pageview to the last
	Unit   Unit
	Edges  []time.Time
	Counts []int
}

// Steps is the period from the start of one step to the end of another, without any days before or after the pageviews.
func (t Traffic) Steps(first, last int) Period {
	from := slices.MaxFunc([]time.Time{t.Edges[first], Day.start(t.Span.From)}, time.Time.Compare)
	to := slices.MinFunc([]time.Time{t.Edges[last+1], Day.after(Day.start(t.Span.To.Add(-time.Second)))}, time.Time.Compare)
	return Period{from, to}
}

// Traffic counts the pageviews over time, in at most the given number of steps.
func (s *Selection) Traffic(most int) Traffic {
	if len(s.Views) == 0 {
		return Traffic{}
	}
	span := s.Span()
	unit, edges := span.Divide(most)
	counts := make([]int, len(edges)-1)
	var step int
	var from, to int64
	for i := range s.Views {
		// Neighbouring views mostly share a step.
		if at := int64(s.Views[i].Time); at < from || at >= to {
			step = sort.Search(len(counts), func(j int) bool { return edges[j+1].Unix() > at })
			from, to = edges[step].Unix(), edges[step+1].Unix()
		}
		counts[step]++
	}
	return Traffic{span, unit, edges, counts}
}

const sinceMonday = 3 * 24 * 3600 // Unix time began on a Thursday

// A Clock reads many times in the display zone quickly. It serves one goroutine.
type Clock struct {
	zone             *time.Location
	from, to, offset int64 // the offset that holds from one change of the zone's clocks to the next
}

// Clock makes a clock for the display zone.
func (s *Selection) Clock() *Clock {
	return &Clock{zone: s.Zone}
}

// HourOfWeek counts from Monday 00:00.
func (c *Clock) HourOfWeek(unix uint32) int {
	at := int64(unix)
	if at < c.from || at >= c.to {
		t := time.Unix(at, 0).In(c.zone)
		_, offset := t.Zone()
		from, to := t.ZoneBounds()
		if to.IsZero() {
			to = t.AddDate(200, 0, 0)
		}
		c.from, c.to, c.offset = from.Unix(), to.Unix(), int64(offset)
	}
	return int((at + c.offset + sinceMonday) / 3600 % (7 * 24))
}

// asWritten counts the seconds from 1970 to what the clock shows.
func asWritten(t time.Time) int64 {
	_, offset := t.Zone()
	return t.Unix() + int64(offset)
}
