package vector

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/orb"

	"logatlas/data/fault"
	"logatlas/data/table"
)

// Kind says what a layer holds.
type Kind uint8

// The kinds of layer.
const (
	None Kind = iota
	Points
	Areas
)

// A Layer is a set of areas or of points, with their attributes.
type Layer struct {
	Name     string
	Kind     Kind
	Fields   []string
	Features []Feature
	Planar   bool // in an unknown system, and left as it is; otherwise in degrees
	Repaired int  // invalid rings that were closed, rewound or dropped

	path    string
	noTable bool // a Shapefile without its .dbf
}

// A Feature is a row of a layer.
type Feature struct {
	Geometry orb.Geometry // a MultiPolygon wound as in GeoJSON, a Point, or nil when empty
	Values   []string     // one for each of the layer's Fields; "" for a blank
}

// column returns the index of a field, in any letter case, or -1.
func (l *Layer) column(name string) int {
	if i := slices.Index(l.Fields, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(l.Fields, func(field string) bool { return strings.EqualFold(field, strings.TrimSpace(name)) })
}

// Numbers returns a column's name as the file spells it, and its values, with NaN for a blank or NA.
func (l *Layer) Numbers(column string) (name string, values []float64, err error) {
	if l.noTable {
		return "", nil, fault.New("%s: no column %q: %w", l.path, column, ErrNoTable)
	}
	i := l.column(column)
	if i < 0 {
		return "", nil, fmt.Errorf("%s: %w", l.path, l.noColumn(column))
	}
	values = make([]float64, len(l.Features))
	for row, f := range l.Features {
		var ok bool
		if values[row], ok = parseNumber(f.Values[i]); !ok {
			return "", nil, fmt.Errorf("%s: %w", l.path,
				fault.New("row %d: %q in column %q is not a number; correct it or leave it empty", row+1, f.Values[i], l.Fields[i]))
		}
	}
	return l.Fields[i], values, nil
}

func (l *Layer) noColumn(name string) error {
	if len(l.Fields) == 0 {
		return fault.New("no column %q: the layer has no columns", name)
	}
	return fault.New("no column %q: the columns are %s", name, listed(l.Fields))
}

func parseNumber(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	if v, err := strconv.ParseFloat(text, 64); err == nil {
		return v, !math.IsInf(v, 0)
	}
	return math.NaN(), table.IsMissing(text)
}

func listed(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	return strings.Join(quoted, ", ")
}
