package analysis

import (
	"cmp"
	"errors"
	"math"
	"path/filepath"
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
	territory *territory // nil for points from a file

	subject, where         string // what is measured, and in which area or file
	title, source, credits string
	notes                  []string
}

// A place is a city with its users, an area, or the rows of a file that share a position.
type place struct {
	name   string
	region string        // the code of its province or country
	area   *atlas.Region // nil for a point
	at     orb.Point
	values []float64
	mark   figure.Mark // without its detail; zero for a point from a file
}

func (f *field) features() (count int) {
	for _, p := range f.places {
		count += len(p.values)
	}
	return count
}

func (h *hotspots) gather(s *study.Selection) (*field, error) {
	if h.points != "" {
		return h.gatherPoints(s.Settings.Cleaning.Encoding)
	}
	t := survey(s, h.within)
	if t.inside == 0 {
		return nil, errors.New(t.whyEmpty(s))
	}
	f := &field{kind: h.over, territory: t, subject: text.T("noun." + string(h.measure)), where: t.name(), credits: text.T("credits.map")}
	count := s.Counter(h.measure)
	if h.overAreas() {
		f.title = text.T("hotspots.title.regions", f.subject)
		f.notes = t.notShown(t.inUnits, "unplaced.province")
		for i, unit := range t.units {
			at := orb.Round(unit.Label, 1000).(orb.Point)
			f.places = append(f.places, place{unit.Name, unit.Code, unit, at, []float64{float64(count(t.usersIn[i]...))}, regionMark(unit, "")})
		}
		return f, nil
	}
	f.title = text.T("hotspots.title.users." + string(h.measure))
	f.notes = t.notShown(t.inCities, "unplaced.city")
	for _, city := range t.cities {
		values := make([]float64, len(city.Users))
		for i, user := range city.Users {
			values[i] = float64(count(user))
		}
		f.places = append(f.places, place{city.Place.City, cmp.Or(city.Place.Region, city.Place.Country), nil, city.Place.Point, values, cityMark(city.Place, "")})
	}
	slices.SortStableFunc(f.places, func(a, b place) int { return len(b.values) - len(a.values) })
	return f, nil
}

func (h *hotspots) gatherPoints(encoding string) (*field, error) {
	if h.value == "" {
		return nil, text.Error("hotspots.error.value", h.points)
	}
	points, err := table.ReadPoints(h.points, encoding, h.value)
	if err != nil {
		return nil, err
	}
	file := filepath.Base(h.points)
	f := &field{kind: "points", subject: points.ValueName, where: file, credits: text.T("credits.boundaries"),
		title: text.T("hotspots.title.points", points.ValueName), source: text.T("result.source", file)}
	index := make(map[orb.Point]int, len(points.At))
	for row, at := range points.At {
		i, seen := index[at]
		if !seen {
			i = len(f.places)
			index[at] = i
			f.places = append(f.places, place{at: at})
		}
		p := &f.places[i]
		if points.Names != nil {
			p.name = cmp.Or(p.name, points.Names[row])
		}
		if !math.IsNaN(points.Values[row]) {
			p.values = append(p.values, points.Values[row])
		}
	}
	if blank := len(points.At) - f.features(); blank > 0 {
		f.notes = append(f.notes, text.T("hotspots.blank", blank))
	}
	if points.NoPosition > 0 {
		f.notes = append(f.notes, text.T("hotspots.no-position", points.NoPosition))
	}
	return f, nil
}

// extent is the smallest box around the places. Its east edge is past 180 when it crosses that longitude.
func (f *field) extent() *orb.Bound {
	var plain, shifted orb.MultiPoint
	for _, p := range f.places {
		plain = append(plain, p.at)
		shifted = append(shifted, orb.Point{math.Mod(p.at.Lon()+360, 360), p.at.Lat()})
	}
	box := plain.Bound()
	if across := shifted.Bound(); across.Right()-across.Left() < box.Right()-box.Left()-1 {
		box = across
	}
	return &box
}
