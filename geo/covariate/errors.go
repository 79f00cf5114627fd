package covariate

import (
	"errors"

	"logatlas/data/fault"
	"logatlas/geo/atlas"
)

// The errors of a table in another form than is needed.
var (
	ErrNoNumbers = errors.New("no column holds numbers; give a column of regions and at least one of numbers")
	ErrNoHeader  = errors.New("the first row is a region; put a header above it, such as region, population")
)

// A ColumnError reports a name that no numeric column has.
type ColumnError struct {
	Name    string
	Columns []string
}

func (e ColumnError) Error() string { return e.Unwrap().Error() }
func (e ColumnError) Unwrap() error {
	return fault.New("no column of numbers is named %q; those found are %q", e.Name, e.Columns)
}

// A DuplicateError reports two rows for one region.
type DuplicateError struct {
	Region *atlas.Region
	Names  [2]string // as written
	Lines  [2]int
}

func (e DuplicateError) Error() string { return e.Unwrap().Error() }
func (e DuplicateError) Unwrap() error {
	return fault.New("lines %d (%q) and %d (%q) are both %q; keep one row a region", e.Lines[0], e.Names[0], e.Lines[1], e.Names[1], e.Region.Name)
}

// A NoMatchError reports that no row matches any region.
type NoMatchError struct {
	Column string
	Names  []string // as written
}

func (e NoMatchError) Error() string { return e.Unwrap().Error() }
func (e NoMatchError) Unwrap() error {
	return fault.New("no row names a region of this map; column %q starts with %q", e.Column, e.Names[:min(len(e.Names), 5)])
}
