package analysis

import (
	"context"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/mining/routine"
)

// explainAreas lets a result of some kind inspect areas, loops around places, and users.
func (t *terrain) explainAreas(r *Result, kind string) {
	r.detail(areaField, t.AreaCount, func(ctx context.Context, area int) (*Detail, error) {
		rows := t.rowsOf()[area]
		d, err := t.placesDetail(ctx, t.names[area], rows)
		if err == nil && t.Tracks != nil {
			d.Links = t.onlyLink(kind, areaField.Equals(area+1).Key())
			if t.Grid != nil && !t.extent(t.counts).Contains(t.centreOf(rows)) {
				d.Sentence = text.T("areas.beyond")
			}
		}
		return d, err
	})
	r.detail(placeField, len(t.Areas), func(ctx context.Context, row int) (*Detail, error) {
		return t.placesDetail(ctx, t.placeName(row), []int{row})
	})
	r.detail(travellerField, len(t.Users), t.travellerDetail)
	r.lasso(len(t.Areas), func(ctx context.Context, rows []int) (*Detail, error) {
		return t.placesDetail(ctx, text.T("areas.looped", t.amountOfPlaces(len(rows))), rows)
	})
}

// placesDetail describes some rows of the model, which come busiest first.
func (t *terrain) placesDetail(ctx context.Context, title string, rows []int) (*Detail, error) {
	busiest := List{Title: text.T("areas.busiest")}
	for _, row := range rows[:min(len(rows), 2*listLength)] {
		busiest.Rows = append(busiest.Rows, countRow(t.placeName(row), t.counts[row], placeField.Equals(row).Key()))
	}
	places := make([]int, len(rows))
	for i, row := range rows {
		places[i] = int(t.Model.Places[row])
	}
	if t.Tracks == nil {
		d, err := conditionDetail(ctx, t.s, study.AmongPages.Among(title, places))
		if err == nil && len(rows) > 1 {
			d.Lists = slices.Insert(slices.DeleteFunc(d.Lists, func(l List) bool { return l.Title == text.T("detail.items") }), 0, busiest)
		}
		return d, err
	}
	inside, visits := make([]bool, t.Journeys.Places), make([]int, len(t.Users))
	for _, place := range places {
		inside[place] = true
	}
	for u := range t.visits {
		for _, visit := range t.visits[u] {
			if inside[visit.Place] {
				visits[u]++
			}
		}
	}
	visitors := slices.DeleteFunc(descending(visits), func(u int) bool { return visits[u] == 0 })
	d := &Detail{Title: title, Lists: []List{t.travellerList(text.T("areas.visitors"), visitors, func(u int) (string, float64) { return text.Count(visits[u]), float64(visits[u]) })}}
	d.Stats = []figure.Stat{{Value: text.Count(len(rows)), Label: text.T("stat.places", len(rows))}, {Value: text.Count(sum(visits)), Label: text.T("stat.visits", sum(visits))}, stat(study.Users, len(visitors))}
	if t.Grid == nil && len(rows) > 1 {
		d.Lists = append(d.Lists, busiest)
	}
	return d, nil
}

func (t *terrain) travellerList(title string, users []int, measure func(user int) (string, float64)) List {
	list := List{Title: title}
	for _, u := range users[:min(len(users), 2*listLength)] {
		number, length := measure(u)
		list.Rows = append(list.Rows, ListRow{Cells: []string{text.T("condition.user", t.Users[u]), number}, Bar: length, Key: travellerField.Equals(u).Key()})
	}
	return list
}

// travellerDetail gives a user's routine and the users most like them, beside all that the logs know.
func (t *terrain) travellerDetail(ctx context.Context, user int) (d *Detail, err error) {
	d = &Detail{Title: text.T("condition.user", t.Users[user])}
	visits := t.visits[user]
	if t.Tracks == nil {
		if d, err = conditionDetail(ctx, t.s, study.IsUser.Equals(user+1)); err != nil {
			return nil, err
		}
	} else {
		d.Stats = []figure.Stat{{Value: text.Count(len(visits)), Label: text.T("stat.visits", len(visits))}}
		d.Links = t.onlyLink("areas", t.Users[user])
	}
	d.Links = append(d.Links, Link{text.T("routines.their-week"), "routines", map[string]string{"user": t.Users[user]}})
	d.Lists = slices.Insert(d.Lists, 0, t.routineList(t.Routines(visits, t.zone)))
	d.Later = append(d.Later, func(ctx context.Context) (List, error) {
		groups, err := t.groups(ctx)
		if err != nil {
			return List{}, err
		}
		var users []int
		similarity := map[int]float64{}
		for _, match := range groups.Similar(user, listLength) {
			users, similarity[match.User] = append(users, match.User), match.Similarity
		}
		return t.travellerList(text.T("groups.similar"), users, func(u int) (string, float64) { return text.T("number.z", similarity[u]), max(similarity[u], 0) }), nil
	})
	return d, nil
}

func (t *terrain) routineList(found []routine.Routine) List {
	list := List{Title: text.T("routines.list")}
	for _, one := range found {
		row := ListRow{Cells: []string{t.periodName(one), text.T("routines.days", one.Days, one.Observed)}, Bar: float64(one.End - one.Start)}
		if one.Area >= 0 {
			row.Key = areaField.Equals(int(one.Area)).Key()
		}
		list.Rows = append(list.Rows, row)
	}
	return list
}
