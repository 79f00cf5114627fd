package analysis

import (
	"context"
	"fmt"
	"image/color"
	"slices"
	"time"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/routine"
	"logatlas/parallel"
)

// routines finds the hours that users spend in the same area day after day, and draws one user's week.
type routines struct {
	travel
	user       string
	userOffers []Offer
	at         string // the first day of the strip
	dayOffers  []Offer
}

func newRoutines() Analysis { return &routines{travel: newTravel()} }

func (a *routines) Options() []Option {
	user := WordsOf("user", &a.user)
	user.Control, user.Offers = Pick, a.userOffers
	at := WordsOf("at", &a.at)
	at.Control, at.Offers = Slider, a.dayOffers
	return append([]Option{user, at}, a.travel.Options()...)
}

// A habit is one user's routine in one period.
type habit struct {
	user int
	routine.Routine
}

func (a *routines) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	t, err := a.open(ctx, s)
	if err != nil {
		return nil, err
	}
	if a.userOffers = t.userOffers(); len(a.userOffers) == 0 {
		return nil, text.Error("empty.filter")
	}
	chosen := slices.Index(t.Users, a.user)
	if a.user != "" && (chosen < 0 || len(t.visits[chosen]) == 0) {
		return nil, text.Error("routines.error.user", a.user, a.userOffers[0].Value)
	}
	found, hours := make([][]routine.Routine, len(t.Users)), make([]int, len(t.Users))
	parallel.Each(len(found), func(u int) {
		if (chosen < 0 || u == chosen) && ctx.Err() == nil {
			found[u] = t.Routines(t.visits[u], t.zone)
		}
	})
	var habits []habit
	for u := range found {
		for _, one := range found[u] {
			habits, hours[u] = append(habits, habit{u, one}), hours[u]+weight(one, found[u])
		}
	}
	if chosen < 0 {
		if chosen = descending(hours)[0]; hours[chosen] == 0 {
			chosen = slices.Index(t.Users, a.userOffers[0].Value)
		}
		a.user = t.Users[chosen]
	}
	r := t.result(text.T("routines.title", a.user))
	r.Caption = text.Sentences(text.T("routines.caption"), t.hours(), r.Caption)
	r.Table, r.RowKey = t.habitTable(habits), func(i int) string { return travellerField.Equals(habits[i].user).Key() }
	a.presentWeek(r, t, chosen, found[chosen])
	if len(habits) == 0 {
		r.Warnings = append(r.Warnings, t.whyNoRoutine(len(t.Week(t.visits[chosen], t.zone).Days)))
	}
	if r.Lead, err = t.travellerDetail(ctx, chosen); err != nil {
		return nil, err
	}
	r.Lead.Links = slices.DeleteFunc(r.Lead.Links, func(l Link) bool { return l.Kind == "routines" })
	t.explainAreas(r, "routines")
	return r, ctx.Err()
}

// weight ranks routines as examples: long daily ones first, and a varied day over a constant one.
func weight(r routine.Routine, all []routine.Routine) int {
	if r.Weekday != routine.Daily || movesWithin(r, all) {
		return 1
	}
	return 4 * (min(r.End-r.Start, 9) + 2)
}

func (t *terrain) whyNoRoutine(days int) string {
	if days < routine.MinDays {
		return text.T("routines.few-days", days, routine.MinDays)
	}
	return text.T("routines.none")
}

func clock(hour int) string { return fmt.Sprintf("%02d:00", hour) }

func weekdayName(day time.Weekday) string { return text.T("weekday." + study.Weekdays[(day+6)%7]) }

func (t *terrain) habitTable(habits []habit) *table.Table {
	return &table.Table{Rows: len(habits), Columns: []table.Column{
		column("user", table.Text, func(i int) any { return t.Users[habits[i].user] }),
		column("start", table.Text, func(i int) any { return clock(habits[i].Start) }),
		column("end", table.Text, func(i int) any { return clock(habits[i].End) }),
		column("area", table.Text, func(i int) any { return t.knownArea(habits[i].Area) }),
		column("weekday", table.Text, func(i int) any {
			if habits[i].Weekday == routine.Daily {
				return nil
			}
			return weekdayName(time.Weekday(habits[i].Weekday))
		}),
		intColumn("days", func(i int) int { return habits[i].Days }),
		intColumn("observed", func(i int) int { return habits[i].Observed }),
	}}
}

func (t *terrain) periodName(r routine.Routine) string {
	hours := text.T("period.range", clock(r.Start), clock(r.End))
	if r.Weekday != routine.Daily {
		hours = words(weekdayName(time.Weekday(r.Weekday)), hours)
	}
	return text.T("list.dot", hours, t.areaName(r.Area))
}

// sentence tells a routine in words, such as "Area A from 00:00 to 09:00 on 6 of 7 days".
func sentence(r routine.Routine, all []routine.Routine) string {
	where := text.T("routines.same-place")
	if movesWithin(r, all) {
		where = text.T("routines.elsewhere", areaLetters(r.Area))
	} else if r.Area >= 0 {
		where = text.T("routines.area", areaLetters(r.Area))
	}
	if r.Weekday != routine.Daily {
		return text.T("routines.sentence.weekly", where, clock(r.Start), clock(r.End), r.Days, r.Observed, weekdayName(time.Weekday(r.Weekday)))
	}
	return text.T("routines.sentence", where, clock(r.Start), clock(r.End), r.Days, r.Observed)
}

// movesWithin reports whether a routine starts as another ends at another place in the same area.
func movesWithin(r routine.Routine, all []routine.Routine) bool {
	return r.Area >= 0 && slices.ContainsFunc(all, func(before routine.Routine) bool {
		return before.Area == r.Area && before.End == r.Start && before.Weekday == r.Weekday
	})
}

func (a *routines) presentWeek(r *Result, t *terrain, user int, found []routine.Routine) {
	const mostTold = 4
	week := t.Week(t.visits[user], t.zone)
	var told []string
	for _, one := range found[:min(len(found), mostTold)] {
		told = append(told, sentence(one, found))
	}
	if len(found) > mostTold {
		told = append(told, text.T("routines.more", len(found)-mostTold))
	}
	if r.Finding = text.Sentences(told...); len(found) == 0 {
		r.Finding = t.whyNoRoutine(len(week.Days))
	}
	first, last := fullestDays(week)
	for _, day := range week.Days[:len(week.Days)-(last-first)+min(len(week.Days), 1)] {
		a.dayOffers = append(a.dayOffers, Offer{Value: dateOf(day).Format(time.DateOnly)})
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
			band := figure.Band{Start: one.Start, End: one.End, Fill: figure.Category(int(one.Area)), Mark: markOf(one.Area, sentence(one, found))}
			if one.Area >= 0 {
				band.Label = areaLetters(one.Area)
			}
			strip.Bands = append(strip.Bands, band)
		}
	}
	const mostNamed = 6
	for _, area := range descending(hours)[:min(len(hours), mostNamed)] {
		if hours[area] > 0 {
			strip.Legend.Entries = append(strip.Legend.Entries, figure.Entry{Label: t.names[area], Fill: figure.Category(area)})
		}
	}
	return strip
}

// trackMap is one user's cells, with their track over them.
func (t *terrain) trackMap(user int) figure.Figure {
	counts := make([]int, len(t.Areas))
	for _, visit := range t.visits[user] {
		if row := t.Row(visit.Place); row >= 0 {
			counts[row]++
		}
	}
	m := t.areaMap(counts)
	m.Tracks = append(m.Tracks, t.lines(t.Tracks.Fixes[user:user+1], figure.TrackInk())...)
	return m
}
