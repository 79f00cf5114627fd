package analysis

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/geo/atlas"
)

// regions measures use by province, and draws it as a choropleth.
type regions struct {
	gauge
	palette
	dots bool
}

func newRegions() Analysis { return &regions{palette: newPalette()} }

func (a *regions) Options() []Option {
	return append([]Option{a.areaOption(), a.measureOption(), a.perOption(), SwitchOf("city-dots", &a.dots), a.itemOption()}, a.options()...)
}

func (a *regions) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	// Unless an area is asked for, or only the mapped areas have values, the table has all the world's provinces.
	worldwide := (a.within == "" || a.within == World) && s.Boundaries == nil
	t, nobody := a.survey(s, study.Users)
	values, err := a.read(ctx, s, t)
	if err != nil {
		return nil, err
	}
	subject := a.wording(s)
	r := t.result(s, text.T("regions.title."+t.level(), capitalised(subject), t.name()))
	r.Finding, r.Reading = a.finding(t, subject, values), text.T("map.counts")
	if a.isRate() || a.item != "" {
		r.Table = unitTable(s, t.units, t.usersIn, a.column("value", values))
	} else {
		listed, users := t.busyUnits(s, worldwide)
		r.Table = unitTable(s, listed, users)
		r.locateRows(listed)
	}
	if a.dots && t.inside > t.inCities {
		r.Notes = append(r.Notes, text.T("regions.no-dot", t.inside-t.inCities))
	}
	if nobody != nil {
		r.Empty = text.Cause(nobody)
		return r, nil //nolint:nilerr // with nobody to map, the table still stands
	}
	count, err := a.counter(ctx, s, s)
	r.Draw = func() figure.Figure {
		c := a.classify(subject, values)
		m := t.choropleth(values, c.fill, c.legend(values), !a.dots, func(i int) string { return a.describe(subject, values[i], values) })
		t.cite(m, leadingUnits(values, 2)...)
		if a.dots {
			a.addCityDots(m, t, count)
		}
		return m
	}
	return r, err
}

func (a *regions) finding(t *territory, subject string, values []float64) string {
	order := largest(values, 2)
	if len(order) == 0 || !(values[order[0]] > 0) {
		return text.T("regions.finding.none", subject)
	}
	first := order[0]
	lead := text.T("regions.finding.rate", study.NameOf(t.units[first]), plain(values[first]), subject)
	if !a.isRate() {
		lead = text.T("regions.finding.lead", study.NameOf(t.units[first]), amount(a.measure, int(values[first])))
		if a.measure != study.Items { // distinct items add up to no total
			lead = text.T("regions.finding.share", lead, text.Share(int(values[first]), int(floats.Sum(values))))
		}
	}
	switch {
	case len(order) < 2 || !(values[order[1]] > 0):
		return text.T("regions.finding.alone", lead)
	case values[order[1]] == values[first]:
		return text.T("regions.finding.tie", lead, study.NameOf(t.units[order[1]]))
	}
	return text.T("regions.finding.next", lead, study.NameOf(t.units[order[1]]), plain(values[order[1]]))
}

// leadingUnits lists the first few units by value, of those that have any.
func leadingUnits(values []float64, most int) []int {
	return slices.DeleteFunc(largest(values, most), func(i int) bool { return !(values[i] > 0) })
}

// busyUnits lists the units, or all the world's provinces, that have a user, busiest first. A user's own areas are all listed.
func (t *territory) busyUnits(s *study.Selection, worldwide bool) (listed []*atlas.Region, users [][]int) {
	usersIn := map[*atlas.Region][]int{}
	if worldwide {
		for _, group := range s.ByPlace() {
			if region := atlas.Find(group.Place.Region); region != nil {
				usersIn[region] = append(usersIn[region], group.Users...)
			}
		}
	} else {
		for i, unit := range t.units {
			usersIn[unit] = t.usersIn[i]
		}
	}
	for region, users := range usersIn {
		if len(users) > 0 || t.own != nil {
			listed = append(listed, region)
		}
	}
	slices.SortFunc(listed, func(a, b *atlas.Region) int {
		return cmp.Or(len(usersIn[b])-len(usersIn[a]), cmp.Compare(a.Code, b.Code))
	})
	for _, region := range listed {
		users = append(users, usersIn[region])
	}
	return listed, users
}

// addCityDots draws counts, whether or not the areas show a rate.
func (a *regions) addCityDots(m *figure.Map, t *territory, count func(users ...int) int) {
	for _, city := range t.cities {
		if n := count(city.Users...); n > 0 {
			m.Dots = append(m.Dots, figure.Dot{At: city.Place.Point, Size: float64(n), Label: study.CityName(city.Place), Priority: float64(n), Mark: cityMark(city.Place, amount(a.measure, n))})
		}
	}
	slices.SortStableFunc(m.Dots, func(a, b figure.Dot) int { return cmp.Compare(b.Size, a.Size) })
	for i := landmarks; i < len(m.Dots); i++ {
		m.Dots[i].Label = ""
	}
	if len(m.Dots) > 0 {
		m.Legends = append(m.Legends, figure.Legend{Title: text.T("regions.dots", text.T("choice."+string(a.measure))), Sizes: sizeKeys(int(m.Dots[0].Size))})
	}
}
