package analysis

import (
	"fmt"
	"time"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/bulk"
)

// overview is the first look at a study: how much, when, what and from where.
func overview(s *study.Selection, t totals) figure.Figure {
	const mostSteps = 130
	traffic := s.Traffic(mostSteps)
	zone := text.T("axis.zone", s.Zone.String())
	return &figure.Board{Rows: []figure.Row{
		{Height: 64, Panels: []figure.Panel{{Figure: &figure.Stats{Items: []figure.Stat{
			stat(study.Users, t.Users),
			stat(study.Sessions, t.Sessions),
			stat(study.Pageviews, t.Pageviews),
			stat(study.Downloads, s.Counter(study.Downloads)(bulk.Indexes[int](len(s.Users))...)),
			{Value: text.Share(t.LocatedUsers, t.Users), Label: text.T("stat.located")},
		}}}}},
		{Panels: []figure.Panel{
			{Title: text.T("overview.traffic", text.T("unit."+string(traffic.Unit))), Weight: 1.4, Figure: trafficColumns(s, traffic, zone)},
			{Title: text.T("overview.week"), Figure: weekHeat(s, zone)},
		}},
		{Panels: []figure.Panel{
			{Title: text.T("overview.items"), Weight: 1.4, Figure: topBars(s, study.OfItem, study.Users, text.T("overview.no-items"))},
			{Title: text.T("overview.sources"), Figure: topBars(s, study.FromSource, study.Sessions, noSources(s))},
			{Title: text.T("overview.isps"), Figure: topBars(s, study.WithISP, study.Users, text.T("overview.no-isps"))},
		}},
	}}
}

func noSources(s *study.Selection) string {
	if !s.Log.HasReferrers {
		return text.T("overview.no-referrers")
	}
	return text.T("overview.no-sources")
}

func stat(m study.Measure, n int) figure.Stat {
	return figure.Stat{Value: text.Count(n), Label: text.T("stat."+string(m), n)}
}

// printedLeaders is as many rows of a list as leave room on a page for charts and a caption.
const printedLeaders = 10

func topBars(s *study.Selection, field study.Field, counted study.Measure, empty string) *figure.Bars {
	const most = 20
	tallies, bars := s.Top(field), &figure.Bars{Printed: printedLeaders, Empty: empty}
	for _, tally := range tallies[:min(most, len(tallies))] {
		mark := markOf(s, tally.Condition, amount(counted, tally.Count))
		label := mark.Title
		if field == study.FromSource {
			label = s.Host(tally.Value)
		}
		bars.Rows = append(bars.Rows, figure.Bar{Label: label, Value: text.Count(tally.Count), Length: float64(tally.Count), Mark: mark})
	}
	return bars
}

func trafficColumns(s *study.Selection, traffic study.Traffic, zone string) figure.Figure {
	columns := &figure.Columns{XLabel: zone, Ticks: timeTicks(traffic)}
	for i, count := range traffic.Counts {
		columns.Values = append(columns.Values, float64(count))
		columns.Marks = append(columns.Marks, markOf(s, traffic.Steps(i, i).Condition(), amount(study.Pageviews, count)))
	}
	return columns
}

// timeTicks marks round times along the steps.
func timeTicks(traffic study.Traffic) (ticks []figure.Tick) {
	const mostCandidates, mostTicks = 36, 7
	steps := len(traffic.Counts)
	whole := study.Period{From: traffic.Edges[0], To: traffic.Edges[steps]}
	unit, edges := whole.Divide(mostCandidates)
	if len(edges) > steps+1 {
		unit, edges = traffic.Unit, traffic.Edges
	}
	stride, strides := 1, []int{1, 2, 3, 4, 6, 12, 24}
	if unit == study.Minute || unit == study.Year {
		strides = []int{1, 2, 5, 10}
	}
	for _, stride = range strides {
		if len(edges) <= stride*mostTicks {
			break
		}
	}
	for i, edge := range edges {
		if edge.Before(whole.From) || !edge.Before(whole.To) || ordinal(unit, edge, i)%stride != 0 {
			continue
		}
		at := float64(steps) * edge.Sub(whole.From).Seconds() / whole.To.Sub(whole.From).Seconds()
		ticks = append(ticks, figure.Tick{At: at, Label: tickLabel(unit, edge)})
	}
	if len(ticks) == 0 {
		ticks = []figure.Tick{{Label: tickLabel(unit, whole.From)}}
	}
	return ticks
}

// ordinal numbers a time within the next larger unit, so that every sixth hour is 0, 6, 12 or 18.
func ordinal(unit study.Unit, t time.Time, position int) int {
	switch unit {
	case study.Minute:
		return t.Minute()
	case study.Hour:
		return t.Hour()
	case study.Month:
		return int(t.Month()) - 1
	case study.Year:
		return t.Year()
	}
	return position
}

func tickLabel(unit study.Unit, t time.Time) string {
	switch {
	case unit == study.Year:
		return text.Time("layout.year", t)
	case unit == study.Month:
		return text.Time("layout.month", t)
	case t.Hour() == 0 && t.Minute() == 0:
		return text.Time("layout.date", t)
	}
	return text.Time("layout.clock", t)
}

func weekHeat(s *study.Selection, zone string) figure.Figure {
	var counts [7 * 24]int
	clock := s.Clock()
	for i := range s.Views {
		counts[clock.HourOfWeek(s.Views[i].Time)]++
	}
	heat := &figure.Heat{XLabel: zone, Values: make([][]float64, 7), Marks: make([][]figure.Mark, 7)}
	for hour, count := range counts {
		day := hour / 24
		heat.Values[day] = append(heat.Values[day], float64(count))
		heat.Marks[day] = append(heat.Marks[day], markOf(s, study.AtHour.Equals(hour), amount(study.Pageviews, count)))
	}
	for _, day := range study.Weekdays {
		heat.RowLabels = append(heat.RowLabels, text.T("weekday."+day))
	}
	for hour := range 24 {
		heat.ColumnLabels = append(heat.ColumnLabels, fmt.Sprintf("%02d", hour))
	}
	return heat
}
