package analysis

import (
	"cmp"
	"math"
	"path/filepath"
	"strings"

	"github.com/paulmach/orb"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/vector"
)

// gatherFile makes a field of the user's own points or areas.
func (h *hotspots) gatherFile(s *study.Selection) (f *field, err error) {
	if h.points != "" && h.areas != "" {
		return nil, text.Error("hotspots.error.two-files")
	}
	if h.item != "" {
		return nil, text.Error("hotspots.error.logs-only", "--for-item")
	}
	if h.isRate() && h.points != "" {
		return nil, text.Error("hotspots.error.points-rate")
	}
	var rows int
	if h.areas != "" {
		f, rows, err = h.gatherAreas(s)
	} else {
		f, rows, err = h.gatherPoints(s.Settings.Cleaning.Encoding)
	}
	if err != nil {
		return nil, err
	}
	f.where = filepath.Base(h.Input())
	f.title, f.source = text.T("hotspots.title.points", f.subject), text.T("result.source", f.where)
	if blank := rows - f.features(); blank > 0 {
		f.notes = append(f.notes, text.T("hotspots.blank", blank))
	}
	return f, nil
}

// layerValues reads the chosen column of a layer, and offers its others.
func (h *hotspots) layerValues(layer *vector.Layer) (name string, values []float64, err error) {
	var columns []string
	for _, field := range layer.Fields {
		if _, _, err := layer.Numbers(field); err == nil {
			columns = append(columns, field)
		}
	}
	h.offers = namedOffers(columns)
	switch {
	case h.value == "" && columns == nil:
		return "", nil, text.Error("hotspots.error.no-numbers", h.Input())
	case h.value == "":
		return "", nil, text.Error("hotspots.error.value-among", filepath.Base(h.Input()), strings.Join(columns, text.T("list.comma")))
	}
	return layer.Numbers(h.value)
}

func (h *hotspots) gatherAreas(s *study.Selection) (f *field, rows int, err error) {
	areas, err := s.ReadAreas(h.areas)
	if err != nil {
		return nil, 0, err
	}
	f = &field{kind: overRegions, planar: areas.Planar, warnings: areas.Warnings}
	var values []float64
	if f.subject, values, err = h.layerValues(areas.Layer); err != nil {
		return nil, 0, err
	}
	if h.isRate() {
		name, denominators, err := areas.Numbers(h.per)
		if err != nil {
			return nil, 0, err
		}
		f.subject = text.T("gauge.per", f.subject, name)
		for i, denominator := range denominators {
			values[i] /= denominator
			if denominator == 0 {
				values[i] = math.NaN()
			}
		}
	}
	for i, area := range areas.Regions {
		f.places = append(f.places, place{name: area.Name, region: area.Code, area: area, at: area.Centroid(), values: knownValue(values[areas.Rows[i]])})
	}
	return f, len(f.places), nil
}

func (h *hotspots) gatherPoints(encoding string) (f *field, rows int, err error) {
	points, err := h.readPoints(encoding)
	if err != nil {
		return nil, 0, err
	}
	f = &field{kind: "points", subject: points.ValueName, credits: text.T("credits.boundaries")}
	index := make(map[orb.Point]int, len(points.At))
	for row, at := range points.At {
		i, seen := index[at]
		if !seen {
			i = len(f.places)
			index[at] = i
			f.places = append(f.places, place{at: at})
		}
		p := &f.places[i]
		p.values = append(p.values, knownValue(points.Values[row])...)
		if points.Names != nil {
			p.name = cmp.Or(p.name, points.Names[row])
		}
	}
	if points.NoPosition > 0 {
		f.notes = append(f.notes, text.T("hotspots.no-position", points.NoPosition))
	}
	return f, len(points.At), nil
}

// readPoints takes a table or a layer of points.
func (h *hotspots) readPoints(encoding string) (*table.Points, error) {
	if vector.Sniff(h.points) == vector.None {
		if h.value == "" {
			return nil, text.Error("hotspots.error.value", h.points)
		}
		return table.ReadPoints(h.points, encoding, h.value)
	}
	layer, err := vector.ReadKind(h.points, encoding, vector.Points)
	if err != nil {
		return nil, err
	}
	if layer.Planar {
		return nil, text.Error("error.planar", h.points, "--points")
	}
	points, names := new(table.Points), layer.Names()
	var values []float64
	if points.ValueName, values, err = h.layerValues(layer); err != nil {
		return nil, err
	}
	for row, feature := range layer.Features {
		if at, ok := feature.Geometry.(orb.Point); ok {
			points.At, points.Values, points.Names = append(points.At, at), append(points.Values, values[row]), append(points.Names, names[row])
		} else {
			points.NoPosition++
		}
	}
	if len(points.At) == 0 {
		return nil, text.Error("hotspots.error.no-points", h.points)
	}
	return points, nil
}
