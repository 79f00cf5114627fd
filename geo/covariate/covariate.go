// Package covariate reads the operator's table of numbers by region, and matches its rows to regions.
package covariate

import (
	"errors"

	"logatlas/geo/atlas"
)

// Table holds numbers by region.
type Table struct {
	Columns []string // the numeric ones, as written
}

// Match is one column, laid out by region.
type Match struct {
	Column    string
	Values    []float64 // by region; NaN when absent or blank
	Unmatched []string  // every row that matches no region, as written
}

// Read reads a table with a column of regions.
func Read(_, _ string) (*Table, error) { return nil, errors.ErrUnsupported }

// For matches the rows to regions.
func (t *Table) For(_ []*atlas.Region, _ string) (Match, error) { return Match{}, errors.ErrUnsupported }
