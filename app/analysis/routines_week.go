package analysis

import (
	"image/color"
	"slices"
	"time"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/mining/routine"
)

func (a *routines) presentWeek(r *Result, t *terrain, user int, found []routine.Routine) {
	const mostTold = 4
	week := t.Week(t.visits[user], t.zone)
	var told []string
	for _, one := range found[:min(len(found), mostTold)] {
		told = append(told, routineSentence(one, found))
	}
	if len(found) > mostTold {
		told = append(told, text.T("routines.more", len(found)-mostTold))
	}
	r.Finding = text.Sentences(told...)
	if len(found) == 0 {
		r.Finding = t.whyNoRoutine(len(week.Days))
	}
	first, last := fullestDays(week)
	for i, day := range week.Days {
		if i+last-first <= len(week.Days) { // a whole strip can start here
			a.dayOffers = append(a.dayOffers, Offer{Value: dateOf(day).Format(time.DateOnly)})
		}
	}
	if asked := slices.IndexFunc(a.dayOffers, func(o Offer) bool { return o.Value >= a.at }); a.at != "" && asked >= 0 {
		first, last = asked, asked+last-first
	}
	if first < last {
		a.at = a.dayOffers[first].Value
	}
	if last-first < len(week.Days) {
		r.Reading = text.T("routines.reading", last-first, len(week.Days))
	}
	r.Draw = func() figure.Figure {
		strip := t.strip(week, first, last, found)
		if t.Grid == nil {
			return strip
		}
		return &figure.Board{Rows: []figure.Row{
			{Height: float64(100 + 15*(last-first)), Panels: []figure.Panel{{Figure: strip}}},
			{Panels: []figure.Panel{{Figure: t.trackMap(user)}}},
		}}
	}
}

func dateOf(day int64) time.Time { return time.Unix(day*24*3600, 0).UTC() }

// fullestDays finds the run of observed days, up to a week of them, with the most hours seen.
func fullestDays(week routine.Week) (first, last int) {
	const most = 7
	best, seen := -1, make([]int, len(week.Days)+1) // seen is cumulative
	for day, hours := range week.Areas {
		seen[day+1] = seen[day]
		for _, area := range hours {
			if area != routine.Unseen {
				seen[day+1]++
			}
		}
		if start := max(day+1-most, 0); seen[day+1]-seen[start] > best || start == 0 {
			best, first, last = seen[day+1]-seen[start], start, day+1
		}
	}
	return first, last
}

func (t *terrain) strip(week routine.Week, first, last int, found []routine.Routine) figure.Figure {
	strip := &figure.Strip{BandLabel: text.T("routines.band"), XLabel: text.T("axis.zone", t.zone.String())}
	if first < last { // the rows have no room for the year
		shown := study.Period{From: dateOf(week.Days[first]), To: dateOf(week.Days[last-1] + 1)}
		strip.XLabel = text.T("list.dot", shown.Days(), strip.XLabel)
	}
	hours := make([]int, t.AreaCount)
	markOf := func(area int32, detail string) figure.Mark {
		if area < 0 {
			return figure.Mark{Title: t.areaName(area), Detail: detail}
		}
		return figure.Mark{Key: areaField.Equals(int(area)).Key(), Title: t.names[area], Detail: detail}
	}
	for day := first; day < last; day++ {
		date := dateOf(week.Days[day])
		label := words(weekdayName(date.Weekday()), text.Time("layout.date", date))
		var fills [24]color.Color
		var marks [24]figure.Mark
		for hour, area := range week.Areas[day] {
			if area != routine.Unseen {
				fills[hour], marks[hour] = figure.Category(int(area)), markOf(area, words(label, clock(hour)))
			}
			if area >= 0 {
				hours[area]++
			}
		}
		strip.RowLabels, strip.Fills, strip.Marks = append(strip.RowLabels, label), append(strip.Fills, fills), append(strip.Marks, marks)
	}
	for _, one := range found {
		if one.Weekday == routine.Daily {
			band := figure.Band{Start: one.Start, End: one.End, Fill: figure.Category(int(one.Area)), Mark: markOf(one.Area, routineSentence(one, found))}
			if one.Area >= 0 {
				band.Label = areaLetters(one.Area)
			}
			strip.Bands = append(strip.Bands, band)
		}
	}
	const mostNamed = 6
	for _, area := range largest(hours, mostNamed) {
		if hours[area] > 0 {
			strip.Legend.Entries = append(strip.Legend.Entries, figure.Entry{Label: t.names[area], Fill: figure.Category(area)})
		}
	}
	if slices.ContainsFunc(week.Areas[first:last], func(day [24]int32) bool { return slices.Contains(day[:], routine.Noise) }) {
		strip.Legend.Entries = append(strip.Legend.Entries, figure.Entry{Label: t.areaName(routine.Noise), Fill: figure.Category(routine.Noise)})
	}
	return strip
}

// trackMap is one user's cells, with their track over them.
func (t *terrain) trackMap(user int) figure.Figure {
	m := t.areaMap(t.countVisits(t.visits[user]))
	m.Tracks = append(m.Tracks, t.lines(t.Tracks.Fixes[user:user+1], figure.TrackInk())...)
	return m
}
