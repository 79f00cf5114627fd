package vector

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/orb"

	"logatlas/data/fault"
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
	Planar   bool   // in an unknown system, and left as it is; otherwise in degrees
	System   string // the name of the file's coordinate system, if it has one
	Repaired int    // invalid rings that were closed, rewound or dropped

	path    string
	noTable bool // a Shapefile without its .dbf
}

// A Feature is a row of a layer.
type Feature struct {
	Geometry orb.Geometry // a MultiPolygon wound as in GeoJSON, a Point, or nil when empty
	Values   []string     // one for each of the layer's Fields; "" for a blank
}

// A ColumnError says that a layer lacks a column.
type ColumnError struct {
	Column string
	Found  []string
}

func (e *ColumnError) Error() string { return e.Unwrap().Error() }
func (e *ColumnError) Unwrap() error {
	if len(e.Found) == 0 {
		return fault.New("no column %q: the layer has no columns", e.Column)
	}
	return fault.New("no column %q: the columns are %s", e.Column, listed(e.Found))
}

// A NumberError says that a cell is not a number. Rows count from 1.
type NumberError struct {
	Column, Text string
	Row          int
}

func (e *NumberError) Error() string { return e.Unwrap().Error() }
func (e *NumberError) Unwrap() error {
	return fault.New("row %d: %q in column %q is not a number; correct it or leave it empty", e.Row, e.Text, e.Column)
}

// Column returns the index of a field, in any letter case, or -1.
func (l *Layer) Column(name string) int {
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
	i := l.Column(column)
	if i < 0 {
		return "", nil, fmt.Errorf("%s: %w", l.path, &ColumnError{column, l.Fields})
	}
	values = make([]float64, len(l.Features))
	for row, f := range l.Features {
		var ok bool
		if values[row], ok = parseNumber(f.Values[i]); !ok {
			return "", nil, fmt.Errorf("%s: %w", l.path, &NumberError{l.Fields[i], f.Values[i], row + 1})
		}
	}
	return l.Fields[i], values, nil
}

func parseNumber(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	if v, err := strconv.ParseFloat(text, 64); err == nil {
		return v, !math.IsInf(v, 0)
	}
	return math.NaN(), slices.Contains([]string{"", "-", "na", "n/a", "#n/a", "null", "none"}, strings.ToLower(text))
}

func listed(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	return strings.Join(quoted, ", ")
}
