package analysis

import (
	"cmp"
	"context"
	"image/color"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/atlas"
)

// regions counts use by province, and draws it as a choropleth.
type regions struct {
	within  string
	measure study.Measure
	classes figure.ClassMethod
	dots    bool
}

func newRegions() Analysis {
	return &regions{measure: study.Users, classes: figure.Natural}
}

func (r *regions) Options() []Option {
	return []Option{
		areaOf(&r.within),
		ChoiceOf("measure", &r.measure, study.Users, study.Sessions, study.Pageviews, study.Downloads, study.Items),
		ChoiceOf("classes", &r.classes, figure.Natural, figure.Quantile, figure.Equal),
		SwitchOf("city-dots", &r.dots),
	}
}

func (r *regions) Run(_ context.Context, s *study.Selection) (*Result, error) {
	listed := r.within // the table keeps to an area only when one is asked for
	r.within = cmp.Or(r.within, homeArea(s))
	t := survey(s, r.within)
	count := s.Counter(r.measure)
	values := make([]int, len(t.units))
	for i, users := range t.usersIn {
		values[i] = count(users...)
	}
	result := &Result{
		Title:   text.T("regions.title."+t.level(), text.T("choice."+string(r.measure)), t.name()),
		Finding: r.finding(t, values),
		Caption: projectionOf(&figure.Map{Within: t.country}),
		Reading: text.T("map.counts"),
		Notes:   t.notShown(t.inUnits, "unplaced.province"),
		Credits: text.T("credits.map"),
		Facts:   map[string]any{"users_mapped": t.inUnits, "users_abroad": t.abroad, "users_without_province": t.inside - t.inUnits, "users_without_place": t.unlocated},
	}
	result.Table, result.RowKey = provinceTable(s, listed, t)
	if r.dots && t.inside > t.inCities {
		result.Notes = append(result.Notes, text.T("regions.no-dot", t.inside-t.inCities))
	}
	if t.inside == 0 {
		result.Empty = t.whyEmpty(s)
		return result, nil
	}
	result.Draw = func() figure.Figure { return r.draw(s, t, values) }
	return result, nil
}

func (r *regions) finding(t *territory, values []int) string {
	order := descending(values)
	if sum(values) == 0 {
		return text.T("regions.finding.none", text.T("noun."+string(r.measure)))
	}
	first := order[0]
	lead := text.T("regions.finding.lead", t.units[first].Name, amount(r.measure, values[first]))
	if r.measure != study.Items { // distinct items add up to no total
		lead = text.T("regions.finding.share", lead, text.Share(values[first], sum(values)))
	}
	if len(order) < 2 || values[order[1]] == 0 {
		return text.T("regions.finding.alone", lead)
	}
	if values[order[1]] == values[first] {
		return text.T("regions.finding.tie", lead, t.units[order[1]].Name)
	}
	return text.T("regions.finding.next", lead, t.units[order[1]].Name, values[order[1]])
}

// descending lists the indices of values from the largest down.
func descending(values []int) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return values[b] - values[a] })
	return order
}

func sum(values []int) (total int) {
	for _, v := range values {
		total += v
	}
	return total
}

// provinceTable lists the provinces that have a user, busiest first: the whole world's, or the units of one country's map.
func provinceTable(s *study.Selection, listed string, t *territory) (*table.Table, func(int) string) {
	usersIn := map[*atlas.Region][]int{}
	if listed == "" || listed == World {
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
	var rows []*atlas.Region
	for region, users := range usersIn {
		if len(users) > 0 {
			rows = append(rows, region)
		}
	}
	slices.SortFunc(rows, func(a, b *atlas.Region) int {
		return cmp.Or(len(usersIn[b])-len(usersIn[a]), cmp.Compare(a.Code, b.Code))
	})
	columns := []table.Column{
		column("region", table.Text, func(i int) any { return rows[i].Code }),
		column("name", table.Text, func(i int) any { return rows[i].Name }),
		column("country", table.Text, func(i int) any { return rows[i].Country }),
	}
	for _, measure := range []study.Measure{study.Users, study.Sessions, study.Pageviews, study.Downloads, study.Items} {
		columns = append(columns, measureColumn(s, measure, len(rows), func(i int) []int { return usersIn[rows[i]] }))
	}
	return &table.Table{Columns: columns, Rows: len(rows)}, func(i int) string { return study.InRegion.Is(rows[i].Code).Key() }
}

// measureColumn takes a measure of each row's users.
func measureColumn(s *study.Selection, m study.Measure, rows int, usersOf func(row int) []int) table.Column {
	count, values := s.Counter(m), make([]int, rows)
	for i := range values {
		values[i] = count(usersOf(i)...)
	}
	return column(string(m), table.Integer, func(i int) any { return values[i] })
}

const choroplethClasses = 5

func (r *regions) draw(s *study.Selection, t *territory, values []int) *figure.Map {
	var positive []float64
	for _, v := range values {
		if v > 0 {
			positive = append(positive, float64(v))
		}
	}
	breaks := figure.Breaks(positive, choroplethClasses, r.classes)
	colours := figure.Blues(max(len(breaks), 1))
	m, filtered := t.frame()
	members, total := make([]int, len(breaks)), sum(values)
	for i, unit := range t.units {
		area := figure.Area{Region: unit, Priority: float64(values[i]), Mark: regionMark(unit, r.detail(values[i], total))}
		if values[i] > 0 {
			class, _ := slices.BinarySearch(breaks, float64(values[i]))
			area.Fill = colours[class]
			members[class]++
		}
		if !r.dots && (values[i] > 0 || t.country != "") { // with dots, cities are named instead
			area.Label = unit.Name
		}
		m.Areas = append(m.Areas, area)
	}
	legend := figure.Legend{Title: text.T("regions.legend", text.T("choice."+string(r.measure)), text.T("classes."+string(r.classes)))}
	if len(positive) > 0 {
		legend.Entries = classEntries(int(slices.Min(positive)), breaks, colours, members)
	}
	if zeros := len(values) - len(positive); zeros > 0 {
		legend.Entries = append(legend.Entries, figure.Entry{Label: text.Count(0), Count: text.Count(zeros)})
	}
	legend.Entries = append(legend.Entries, filtered...)
	m.Legends = append(m.Legends, legend)
	if r.dots {
		r.addCityDots(m, s, t, total)
	}
	return m
}

func (r *regions) detail(value, total int) string {
	if r.measure == study.Items {
		return amount(r.measure, value)
	}
	return text.T("list.dot", amount(r.measure, value), text.Share(value, total))
}

// classEntries names each class by the whole numbers in it, highest class first.
func classEntries(lowest int, breaks []float64, colours []color.Color, members []int) (entries []figure.Entry) {
	for class, upper := range breaks {
		highest := int(upper)
		if highest < lowest {
			continue // narrow equal intervals may hold no whole number
		}
		label := text.T("number.range", lowest, highest)
		if highest == lowest {
			label = text.Count(lowest)
		}
		entries = append(entries, figure.Entry{Label: label, Count: text.Count(members[class]), Fill: colours[class]})
		lowest = highest + 1
	}
	slices.Reverse(entries)
	return entries
}

func (r *regions) addCityDots(m *figure.Map, s *study.Selection, t *territory, total int) {
	count, largest := s.Counter(r.measure), 0
	for _, city := range t.cities {
		if n := count(city.Users...); n > 0 {
			m.Dots = append(m.Dots, figure.Dot{At: city.Place.Point, Size: float64(n), Label: city.Place.City, Priority: float64(n), Mark: cityMark(city.Place, r.detail(n, total))})
			largest = max(largest, n)
		}
	}
	slices.SortStableFunc(m.Dots, func(a, b figure.Dot) int { return cmp.Compare(b.Size, a.Size) })
	for i := landmarks; i < len(m.Dots); i++ {
		m.Dots[i].Label = ""
	}
	if largest > 0 {
		m.Legends = append(m.Legends, figure.Legend{Title: text.T("regions.dots", text.T("choice."+string(r.measure))), Sizes: sizeKeys(largest)})
	}
}
