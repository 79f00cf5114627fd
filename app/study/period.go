package study

import (
	"fmt"
	"math"
	"strings"
	"time"

	"logatlas/app/text"
)

// endOfTime is where a period with an open end stops.
const endOfTime = math.MaxUint32

// A Period runs from its start up to, but not including, its end.
type Period struct{ From, To time.Time }

// Condition picks the pageviews within the period.
func (p Period) Condition() Condition {
	return During.Is(fmt.Sprintf("%d/%d", p.From.Unix(), p.To.Unix()))
}

// PeriodOf is the inverse of Period.Condition, in the display zone.
func (s *Selection) PeriodOf(c Condition) Period { return c.period(s.Zone) }

func (c Condition) period(zone *time.Location) Period {
	var from, to int64
	_, _ = fmt.Sscanf(c.Value, "%d/%d", &from, &to) // anything else is the empty period
	return Period{time.Unix(from, 0).In(zone), time.Unix(to, 0).In(zone)}
}

// ParsePeriod reads two ends, each a year, month, day or time. Both are included, and an empty one is open.
func ParsePeriod(from, to string, zone *time.Location) (Period, error) {
	period := Period{time.Unix(0, 0).In(zone), time.Unix(endOfTime, 0).In(zone)}
	if from != "" {
		named, err := parseMoment(from, zone)
		if err != nil {
			return period, err
		}
		period.From = named.From
	}
	if to != "" {
		named, err := parseMoment(to, zone)
		if err != nil {
			return period, err
		}
		period.To = named.To
	}
	if !period.From.Before(period.To) {
		return period, text.Error("error.period", from, to)
	}
	return period, nil
}

// ends is the inverse of ParsePeriod.
func (p Period) ends() (from, to string) {
	spell := func(edge, included time.Time) string {
		if edge.Equal(Day.start(edge)) {
			return included.Format(time.DateOnly)
		}
		return included.Format(time.RFC3339)
	}
	if p.From.Unix() != 0 {
		from = spell(p.From, p.From)
	}
	if p.To.Unix() != endOfTime {
		to = spell(p.To, p.To.Add(-time.Second))
	}
	return from, to
}

// parseMoment returns the whole of the year, month, day, minute or second that is named.
func parseMoment(value string, zone *time.Location) (Period, error) {
	forms := []struct {
		layout string
		unit   Unit
	}{{"2006", Year}, {"2006-1", Month}, {"2006-1-2", Day}, {"2006-1-2T15:04", Minute}, {"2006-1-2T15:04:05", second}, {time.RFC3339, second}}
	plain := strings.NewReplacer(" ", "T", "/", "-").Replace(strings.TrimSpace(value))
	for _, form := range forms {
		start, err := time.ParseInLocation(form.layout, plain, zone)
		if err != nil {
			continue
		}
		if form.unit != Minute && form.unit != second {
			date, _ := time.Parse(form.layout, plain) // in UTC, which skips no midnight
			start = dayStart(date.Year(), date.Month(), date.Day(), zone)
		}
		return Period{start, form.unit.after(start)}, nil
	}
	return Period{}, text.Error("error.date", value)
}

// String gives the days, and the times too unless it is made of whole days.
func (p Period) String() string {
	switch {
	case p.From.Unix() == 0:
		return text.T("period.before", text.Time("layout.minute", p.To))
	case p.To.Unix() == endOfTime:
		return text.T("period.from", text.Time("layout.minute", p.From))
	}
	if p.From.Equal(Day.start(p.From)) && p.To.Equal(Day.start(p.To)) {
		return p.Days()
	}
	if Day.start(p.From).Equal(Day.start(p.To.Add(-time.Second))) {
		return text.T("period.range", text.Time("layout.minute", p.From), text.Time("layout.clock", p.To))
	}
	return text.T("period.range", text.Time("layout.minute", p.From), text.Time("layout.minute", p.To))
}

// Days gives the first and last day, such as "1 Jan – 31 Dec 2026".
func (p Period) Days() string {
	last := p.To.Add(-time.Second)
	switch {
	case p.From.Year() != last.Year():
		return text.T("period.range", text.Time("layout.day", p.From), text.Time("layout.day", last))
	case p.From.Month() == last.Month() && p.From.Day() != last.Day():
		return text.T("period.range", text.Time("layout.day-of-month", p.From), text.Time("layout.day", last))
	case p.From.Month() != last.Month():
		return text.T("period.range", text.Time("layout.day-of-year", p.From), text.Time("layout.day", last))
	}
	return text.Time("layout.day", last)
}
