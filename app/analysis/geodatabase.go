package analysis

import (
	"context"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/locate"
	"logatlas/geo/vector"
	"logatlas/mining/clean"
)

// geodatabase gathers a whole study as the layers of one GeoPackage.
type geodatabase struct{}

func (geodatabase) Options() []Option { return nil }

func (geodatabase) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	r := &Result{Title: text.T("geodatabase.title"), Caption: text.Sentences(text.T("geodatabase.caption"), privacyCaption(s)), Credits: placeCredits(s)}
	for _, part := range []struct {
		layer string
		Analysis
	}{{"regions", newRegions()}, {"hot_spots", newHotspots()}, {"users", users{}}} {
		result, err := part.Run(ctx, s)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			r.Warnings = append(r.Warnings, text.T("geodatabase.without", part.layer, err))
			continue
		}
		r.Layers = append(r.Layers, result.Layer(part.layer))
	}
	r.Layers = append(r.Layers, placeLayer(s), sessionLayer(s), pageLayer(s), sessionPages(s))
	r.Table = &table.Table{Rows: len(r.Layers), Columns: []table.Column{
		column("layer", table.Text, func(i int) any { return r.Layers[i].Name }),
		intColumn("count", func(i int) int { return r.Layers[i].Table.Rows }),
	}}
	return r, nil
}

// Layer is a result's table with its geometry.
func (r *Result) Layer(name string) vector.Output {
	return vector.Output{Name: name, Table: r.Table, Geometry: r.Geometry, Planar: r.Planar}
}

// pointOf is nil for a place that is not known to the city: it is never drawn at a centre.
func pointOf(place *locate.Place) orb.Geometry {
	if place.Precision != locate.City {
		return nil
	}
	return place.Point
}

func placeLayer(s *study.Selection) vector.Output {
	cities := slices.DeleteFunc(s.ByPlace(), func(g study.Group) bool { return g.Place.Precision != locate.City })
	users := make([][]int, len(cities))
	for i, city := range cities {
		users[i] = city.Users
	}
	columns := append([]table.Column{
		column("city", table.Text, func(i int) any { return study.CityName(cities[i].Place) }),
		column("region", table.Text, func(i int) any { return known(cities[i].Place.Region) }),
		column("country", table.Text, func(i int) any { return cities[i].Place.Country }),
	}, measureColumns(s, users)...)
	return vector.Output{Name: "places", Table: &table.Table{Rows: len(cities), Columns: columns}, Geometry: func(i int) orb.Geometry { return pointOf(cities[i].Place) }}
}

func sessionLayer(s *study.Selection) vector.Output {
	owners := make([]*study.User, 0, len(s.Sessions))
	for u := range s.Users {
		for range s.SessionsOf(u) {
			owners = append(owners, &s.Users[u])
		}
	}
	columns := []table.Column{
		intColumn("session", func(i int) int { return i + 1 }),
		intColumn("user", func(i int) int { return owners[i].Number }),
		column("start", table.Time, func(i int) any { return s.Time(s.Views[s.Sessions[i].Start].Time) }),
		column("end", table.Time, func(i int) any { return s.Time(s.Views[s.Sessions[i].End-1].Time) }),
		intColumn("pageviews", func(i int) int { return int(s.Sessions[i].End - s.Sessions[i].Start) }),
	}
	return vector.Output{Name: "sessions", Table: &table.Table{Rows: len(owners), Columns: columns}, Geometry: func(i int) orb.Geometry { return pointOf(owners[i].Place) }}
}

func pageLayer(s *study.Selection) vector.Output {
	pages := s.Log.Pages
	return vector.Output{Name: "pages", Table: &table.Table{Rows: len(pages), Columns: []table.Column{
		intColumn("page", func(i int) int { return i + 1 }),
		column("site", table.Text, func(i int) any { return known(pages[i].Site) }),
		column("path", table.Text, func(i int) any { return pages[i].Path }),
		boolColumn("download", func(i int) bool { return pages[i].Download }),
	}}}
}

// sessionPages is the sparse form of the sessions' binary page vectors: a row for each 1.
func sessionPages(s *study.Selection) vector.Output {
	var ones [][2]uint32
	seen := clean.NewPageSet(len(s.Log.Pages))
	for session, span := range s.Sessions {
		seen.Clear()
		for _, view := range s.Views[span.Start:span.End] {
			if !seen.Has(view.Page) {
				seen.Add(view.Page)
				ones = append(ones, [2]uint32{uint32(session), view.Page})
			}
		}
	}
	return vector.Output{Name: "session_pages", Table: &table.Table{Rows: len(ones), Columns: []table.Column{
		intColumn("session", func(i int) int { return int(ones[i][0]) + 1 }),
		intColumn("page", func(i int) int { return int(ones[i][1]) + 1 }),
	}}}
}
