package vector

import (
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
