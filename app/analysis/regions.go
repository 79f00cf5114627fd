package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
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
		if a.dots {
			a.addCityDots(m, t, count)
		}
		return m
	}
	return r, err
}

// describe gives one value in words, with its share of all where they add up to a total.
func (g *gauge) describe(subject string, value float64, all []float64) string {
	switch {
	case math.IsNaN(value):
		return plain(value)
	case g.isRate():
		return text.T("amount.measured", plain(value), subject)
	case g.measure == study.Items:
		return amount(g.measure, int(value))
	}
	return text.T("list.dot", amount(g.measure, int(value)), text.Share(int(value), int(floats.Sum(all))))
}

func (a *regions) finding(t *territory, subject string, values []float64) string {
	order := descending(values)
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

// descending lists the indices of values from the largest down, with NaN last.
func descending[T int | float64](values []T) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(values[b], values[a]) })
	return order
}

func sum(values []int) (total int) {
	for _, v := range values {
		total += v
	}
	return total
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

func regionColumns(region func(row int) *atlas.Region) []table.Column {
	return []table.Column{
		column("region", table.Text, func(i int) any { return region(i).Code }),
		column("name", table.Text, func(i int) any { return study.NameOf(region(i)) }),
	}
}

// unitTable gives every measure of some regions' users, after any other columns.
func unitTable(s *study.Selection, units []*atlas.Region, users [][]int, other ...table.Column) *table.Table {
	columns := append(regionColumns(func(i int) *atlas.Region { return units[i] }), column("country", table.Text, func(i int) any { return known(units[i].Country) }))
	return &table.Table{Rows: len(units), Columns: slices.Concat(columns, other, measureColumns(s, users))}
}

func measureColumns(s *study.Selection, users [][]int) (columns []table.Column) {
	for _, measure := range []study.Measure{study.Users, study.Sessions, study.Pageviews, study.Downloads, study.Items} {
		columns = append(columns, measureColumn(s, measure, len(users), func(i int) []int { return users[i] }))
	}
	return columns
}

// measureColumn takes a measure of each row's users.
func measureColumn(s *study.Selection, m study.Measure, rows int, usersOf func(row int) []int) table.Column {
	count, values := s.Counter(m), make([]int, rows)
	for i := range values {
		values[i] = count(usersOf(i)...)
	}
	return intColumn(string(m), func(i int) int { return values[i] })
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
