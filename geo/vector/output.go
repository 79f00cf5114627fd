package vector

import (
	"math"

	"github.com/paulmach/orb"

	"logatlas/data/table"
)

// An Output is a layer to be written.
type Output struct {
	Name  string
	Table *table.Table
	// Geometry is nil for a plain table, and gives nil for a row without one. Rows that the table streams have none.
	// It is called concurrently if the table's columns may be.
	Geometry func(row int) orb.Geometry
	Planar   bool // in an unknown system, not in degrees
}

// geometryIn is geometry for a row of the table or of one that it streams.
func (o Output) geometryIn(part *table.Table, row int) orb.Geometry {
	if part != o.Table {
		return nil
	}
	return o.geometry(row)
}

// geometry gives a polygon as a MultiPolygon, and nil for what is empty or nowhere.
func (o Output) geometry(row int) orb.Geometry {
	if o.Geometry == nil {
		return nil
	}
	g := o.Geometry(row)
	if g == nil {
		return nil
	}
	if b := g.Bound(); b.IsEmpty() || !isFinite(b.Min[0]+b.Min[1]+b.Max[0]+b.Max[1]) {
		return nil
	}
	switch shape := g.(type) {
	case orb.Polygon:
		return orb.MultiPolygon{shape}
	case orb.Ring:
		return orb.MultiPolygon{{shape}}
	case orb.Bound:
		return orb.MultiPolygon{shape.ToPolygon()}
	}
	return g
}

func isFinite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }
