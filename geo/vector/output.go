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
	Geometry func(row int) orb.Geometry
	Planar   bool // in an unknown system, not in degrees
}

// eachRow visits the rows of the table and of those that it streams.
func (o Output) eachRow(visit func(t *table.Table, row int, g orb.Geometry) error) error {
	for row := range o.Table.Rows {
		if err := visit(o.Table, row, o.geometry(row)); err != nil {
			return err
		}
	}
	if o.Table.More == nil {
		return nil
	}
	return o.Table.More(func(part *table.Table) error {
		return Output{Table: &table.Table{Columns: part.Columns, Rows: part.Rows}}.eachRow(visit)
	})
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

// cell takes infinity for unknown, as JSON has no such number.
func cell(c *table.Column, row int) any {
	value := c.Cell(row)
	if v, ok := value.(float64); ok && !isFinite(v) {
		return nil
	}
	return value
}

func isFinite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }
