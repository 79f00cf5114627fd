package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/atlas"
)

// A field is what Gi* is tested on: places with the values of their features, and the words for them.
type field struct {
	places    []place
	kind      string     // the catalogue's name for the features: "users", "regions" or "points"
	territory *territory // nil for a file
	planar    bool       // positions are in a file's unknown units

	subject, where         string // what is measured, and in which area or file
	title, source, credits string
	notes, warnings        []string
}

// A place is a city with its users, an area, or the rows of a file that share a position.
type place struct {
	name   string
	region string        // the code of its province or country
	area   *atlas.Region // nil for a point
	at     orb.Point
	users  []int // of a city
	values []float64
	mark   figure.Mark // without its detail; zero for a place from a file
}

func (f *field) features() (count int) {
	for _, p := range f.places {
		count += len(p.values)
	}
	return count
}

func (f *field) positions() []orb.Point {
	at := make([]orb.Point, len(f.places))
	for i, p := range f.places {
		at[i] = p.at
	}
	return at
}

// regions are the areas of a field of areas.
func (f *field) regions() []*atlas.Region {
	areas := make([]*atlas.Region, len(f.places))
	for i, p := range f.places {
		areas[i] = p.area
	}
	return areas
}

func (h *hotspots) gather(ctx context.Context, s *study.Selection) (f *field, err error) {
	if h.Input() != "" {
		return h.gatherFile(s)
	}
	t, err := h.survey(s, h.measure)
	if err != nil {
		return nil, err
	}
	f = &field{kind: h.over, territory: t, where: t.name(), credits: t.credits(s)}
	if h.overAreas() {
		for _, unit := range t.units {
			f.places = append(f.places, place{name: study.NameOf(unit), region: unit.Code, area: unit, at: orb.Round(unit.Label, 1000).(orb.Point), mark: regionMark(unit, "")})
		}
	} else {
		for _, city := range t.cities {
			p := city.Place
			f.places = append(f.places, place{name: study.CityName(p), region: cmp.Or(p.Region, p.Country), at: p.Point, users: city.Users, mark: cityMark(p, "")})
		}
		slices.SortStableFunc(f.places, func(a, b place) int { return len(b.users) - len(a.users) })
	}
	if f.places, err = h.measured(ctx, s, f); err != nil {
		return nil, err
	}
	f.subject, f.warnings = h.wording(s), t.unmatched
	f.title, f.notes = text.T("hotspots.title.regions", f.subject), t.unitNotes()
	if !h.overAreas() {
		f.title, f.notes = text.T("hotspots.title.users."+string(h.measure)), t.notShown(t.inCities, "unplaced.city")
	}
	if h.item != "" {
		f.title = text.T("hotspots.title.points", f.subject)
	}
	return f, nil
}

// measured copies a field's places with their values within some conditions. Users with no pageview there are no features.
func (h *hotspots) measured(ctx context.Context, s *study.Selection, f *field, conditions ...study.Condition) ([]place, error) {
	places := slices.Clone(f.places)
	if h.overAreas() {
		values, err := h.read(ctx, s, f.territory, conditions...)
		for i, value := range values {
			places[i].values = knownValue(value)
		}
		return places, err
	}
	part, err := s.Where(ctx, conditions...)
	if err != nil {
		return nil, err
	}
	present := s.CounterWithin(part, study.Users)
	count, err := h.counter(ctx, s, part)
	if err != nil {
		return nil, err
	}
	values := slices.Repeat([]float64{math.NaN()}, len(s.Users)) // counted in the users' order, which is that of their views in memory
	for user := range values {
		if present(user) > 0 {
			values[user] = float64(count(user))
		}
	}
	for i := range places {
		places[i].values = nil
		for _, user := range places[i].users {
			if !math.IsNaN(values[user]) {
				places[i].values = append(places[i].values, values[user])
			}
		}
	}
	return places, nil
}

// knownValue is the features of a place with one value: none, if it is NaN.
func knownValue(value float64) []float64 {
	if math.IsNaN(value) {
		return nil
	}
	return []float64{value}
}

// result starts a result with a row for each place.
func (f *field) result() *Result {
	r := &Result{
		Title: f.title, Notes: slices.Clone(f.notes), Warnings: slices.Clone(f.warnings), Source: f.source, Credits: f.credits, Planar: f.planar,
		Facts:  map[string]any{"features": f.features(), "places": len(f.places)},
		RowKey: func(i int) string { return f.mark(i).Key },
		Geometry: func(i int) orb.Geometry {
			if area := f.places[i].area; area != nil {
				return area.Shape()
			}
			return f.places[i].at
		},
	}
	r.detail(rowField, len(f.places), func(context.Context, int) (*Detail, error) { return new(Detail), nil }) // for Explain to fill
	return r
}

func (f *field) placeColumns() []table.Column {
	columns := []table.Column{column("name", table.Text, func(i int) any { return known(f.places[i].name) })}
	if f.kind != "points" {
		columns = append(columns, column("region", table.Text, func(i int) any { return f.places[i].region }))
	}
	for axis, name := range []string{"lon", "lat"} {
		columns = append(columns, floatColumn(name, table.Number, func(i int) float64 {
			if f.planar {
				return math.NaN()
			}
			return f.places[i].at[axis]
		}))
	}
	return columns
}

func (f *field) name(i int) string {
	p := f.places[i]
	if p.name != "" {
		return p.name
	}
	return text.T("hotspots.position", p.at.Lon(), p.at.Lat())
}

func (f *field) mark(i int) figure.Mark {
	if mark := f.places[i].mark; mark.Key != "" {
		return mark
	}
	return figure.Mark{Key: rowKey(i), Title: f.name(i)}
}

// find is the place that a key selects, or -1.
func (f *field) find(key string) int {
	if c := study.ParseKey(key); c.Field == rowField && c.Number() < len(f.places) {
		return c.Number()
	}
	return slices.IndexFunc(f.places, func(p place) bool { return p.mark.Key == key })
}

// extent is the smallest box around the places. Its east edge is past 180 when it crosses that longitude.
func (f *field) extent() *orb.Bound {
	var shifted orb.MultiPoint
	for _, p := range f.places {
		shifted = append(shifted, orb.Point{math.Mod(p.at.Lon()+360, 360), p.at.Lat()})
	}
	box := orb.MultiPoint(f.positions()).Bound()
	if across := shifted.Bound(); across.Right()-across.Left() < box.Right()-box.Left()-1 {
		box = across
	}
	return &box
}
