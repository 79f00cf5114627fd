// Package table carries tables out of the program and into it.
//
// A [Table] is a view on an analysis's own data, which can be sorted, searched
// and written as aligned text, CSV or JSON. A [Sheet] is a user's CSV or TSV
// file, read by the names of its columns.
package table

import (
	"fmt"
	"math"
	"time"
)

// Kind says how a column is shown to people. CSV and JSON ignore it.
type Kind uint8

// The kinds of column.
const (
	Text        Kind = iota
	Integer          // with thousands separators
	Number           // rounded
	Share            // 0 to 1, shown as a percentage
	Probability      // three decimals, or "< 0.001"
	Time
)

// Numeric reports whether columns of this kind are aligned to the right.
func (k Kind) Numeric() bool { return k != Text && k != Time }

// Column is one column of a Table.
type Column struct {
	Name  string // the header in text and CSV, and the key in JSON
	Title string // the header in the window
	Kind  Kind
	// Value gives a string, int, float64, bool or time.Time; or nil, NaN or
	// the zero time for unknown. It may be called more than once for a row.
	Value func(row int) any
}

// Table is a set of columns over rows numbered from 0. It holds no cells itself.
type Table struct {
	Columns []Column
	Rows    int
}

// Pick returns a view of the given rows, in the given order. It keeps the slice.
func (t *Table) Pick(rows []int) *Table {
	picked := &Table{Columns: make([]Column, len(t.Columns)), Rows: len(rows)}
	for i, c := range t.Columns {
		picked.Columns[i] = c
		picked.Columns[i].Value = func(row int) any { return c.Value(rows[row]) }
	}
	return picked
}

// cell is Value with nil for every form of unknown, and other types as text.
func (c Column) cell(row int) any {
	value := c.Value(row)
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
