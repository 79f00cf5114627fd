// Package table carries tables out of the program and into it.
//
// A [Table] is a view on an analysis's own data, which can be sorted, searched
// and written as aligned text, CSV, XLSX or JSON. A [Sheet] is a user's CSV, TSV
// or XLSX file, read by the names of its columns.
package table

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// Kind says how a column is shown to people. CSV and JSON heed only the shape of a list.
type Kind uint8

// The kinds of column.
const (
	Text        Kind = iota
	Integer          // with thousands separators
	Number           // rounded
	Share            // 0 to 1, shown as a percentage
	Probability      // three decimals, or "< 0.001"
	Time
	Items    // a list of names
	Elements // a list of lists of names, with Break between them
)

// Numeric reports whether columns of this kind are aligned to the right.
func (k Kind) Numeric() bool { return Integer <= k && k <= Probability }

// Column is one column of a Table. It has one of Value, Int, Float and List.
type Column struct {
	Name  string // the header in text and CSV, and the key in JSON
	Title string // the header in the window
	Kind  Kind
	// Value gives a string, int, float64, bool or time.Time; or nil, NaN or
	// the zero time for unknown. It may be called more than once for a row.
	Value func(row int) any
	// Int and Float are quicker to write than Value.
	Int   func(row int) int
	Float func(row int) float64
	// List gives the ids in Names of a cell of Items or Elements. The slice need last only until the next call.
	List  func(row int) []int32
	Names *Names
	// Words, if set, gives what people see in place of a known cell that is a code. Files keep the code.
	Words func(row int) string
}

// Table is a set of columns over rows numbered from 0. It holds no cells itself.
type Table struct {
	Columns []Column
	Rows    int
	// More, if set, streams further rows. A writer calls it once, and writes each table that it yields after the
	// rows above. Those have the same columns, and need last only until yield returns. Only writers see them.
	More func(yield func(*Table) error) error
	// Concurrent says that several goroutines may ask for cells at once, which lets a writer use every core.
	Concurrent bool
}

// With returns a view with one more column, whose cells must not depend on the row where there are More.
func (t *Table) With(column Column) *Table {
	wider := *t
	wider.Columns = append(slices.Clip(t.Columns), column)
	if t.More != nil {
		wider.More = func(yield func(*Table) error) error {
			return t.More(func(part *Table) error { return yield(part.With(column)) })
		}
	}
	return &wider
}

// Pick returns a view of the given rows, in the given order. It keeps the slice.
func (t *Table) Pick(rows []int) *Table {
	picked := &Table{Columns: make([]Column, len(t.Columns)), Rows: len(rows)}
	for i, c := range t.Columns {
		c.Value, c.Int, c.Float, c.List = pick(c.Value, rows), pick(c.Int, rows), pick(c.Float, rows), pick(c.List, rows)
		c.Words = pick(c.Words, rows)
		picked.Columns[i] = c
	}
	return picked
}

func pick[T any](get func(row int) T, rows []int) func(row int) T {
	if get == nil {
		return nil
	}
	return func(row int) T { return get(rows[row]) }
}

func (c Column) value(row int) any {
	switch {
	case c.List != nil:
		return c.Names.Phrase(c.List(row))
	case c.Int != nil:
		return c.Int(row)
	case c.Float != nil:
		return c.Float(row)
	}
	return c.Value(row)
}

// Cell returns a string, int, float64, bool or time.Time, or nil for unknown. A list is given as its phrase.
func (c Column) Cell(row int) any {
	value := c.value(row)
	switch v := value.(type) {
	case nil, string, int, bool:
	case float64:
		if math.IsNaN(v) {
			return nil
		}
	case time.Time:
		if v.IsZero() {
			return nil
		}
	default:
		return fmt.Sprint(v)
	}
	return value
}
