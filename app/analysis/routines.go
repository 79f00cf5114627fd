package analysis

import (
	"context"
	"fmt"
	"slices"
	"time"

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
	at := WordsOf("at", &a.at)
	at.Control, at.Offers = Slider, a.dayOffers
	return append([]Option{pickOf("user", &a.user, a.userOffers), at}, a.travel.Options()...)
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
	a.userOffers = t.userOffers()
	if len(a.userOffers) == 0 {
		return nil, text.Error("empty.filter")
	}
	chosen := slices.Index(t.Users, a.user)
	if a.user != "" && (chosen < 0 || len(t.visits[chosen]) == 0) {
		return nil, text.Error("routines.error.user", a.user, a.userOffers[0].Value)
	}
	found, weights := make([][]routine.Routine, len(t.Users)), make([]int, len(t.Users))
	parallel.Each(len(found), func(u int) {
		if (chosen < 0 || u == chosen) && ctx.Err() == nil {
			found[u] = t.Routines(t.visits[u], t.zone)
		}
	})
	var habits []habit
	for u := range found {
		for _, one := range found[u] {
			habits = append(habits, habit{u, one})
			weights[u] += exampleWeight(one, found[u])
		}
	}
	if chosen < 0 {
		chosen = largest(weights, 1)[0]
		if weights[chosen] == 0 {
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

// exampleWeight ranks routines as examples: long daily ones first, and a varied day over a constant one.
func exampleWeight(r routine.Routine, all []routine.Routine) int {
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

// routineSentence tells a routine in words, such as "Area A from 00:00 to 09:00 on 6 of 7 days".
func routineSentence(r routine.Routine, all []routine.Routine) string {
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
