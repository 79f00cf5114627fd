package table

import (
	"errors"
	"fmt"
	"slices"
)

// ReadWhole is [Read] for every column of a table whose rows are named in a key column. The header is the row that
// names that column, or else the first below the titles. Columns go by the names that [Sheet.Columns] gives.
func ReadWhole(path, encoding string, key Want) (*Sheet, error) {
	text, err := ReadText(path, encoding, key)
	if err != nil {
		return nil, err
	}
	s := &Sheet{path: path}
	h, _ := findHeader(text, []Want{key}) // several keys are no trouble
	if h == nil || filled(h.cells) < 2 {
		if h, err = headerBelowTitles(newFrame(text)); err != nil {
			return nil, s.named(err)
		}
	}
	wants, taken := make([]Want, len(h.cells)), map[string]bool{}
	h.matches = nil
	for i, name := range h.cells {
		if name == "" || taken[name] {
			name = trim(fmt.Sprintf("%s (%d)", name, i+1))
		}
		wants[i].Name, taken[name], h.matches = name, true, append(h.matches, []int{i})
	}
	return s.fill(h, wants, nil)
}

func headerBelowTitles(f frame) (*header, error) {
	f.skipWhile(func(cells []string) bool { return len(cells) < 2 || 2*filled(cells) < filled(f.typical) })
	cells, err := f.row(nil)
	if err == nil && blank(cells) {
		err = errors.New("there is no table with a header and at least two columns")
	}
	return &header{cells: cells, body: f.scanner}, err
}

func filled(cells []string) int {
	return len(cells) - countOf(cells, func(c string) bool { return c == "" })
}

func countOf(cells []string, fits func(string) bool) (n int) {
	for _, cell := range cells {
		if fits(cell) {
			n++
		}
	}
	return n
}

// Columns returns the names of the columns read. From [ReadWhole] those are the headers,
// with the column's number in brackets after one that is blank or repeated.
func (s *Sheet) Columns() []string {
	names := make([]string, len(s.columns))
	for i, c := range s.columns {
		names[i] = c.name
	}
	return names
}

// Fits reports whether a header names the wanted column.
func (w Want) Fits(cell string) bool {
	wants := []Want{w}
	return newHeader([]string{cell}, scanner{}, wants, foldedNames(wants)).matches[0] != nil
}

// Numeric reports whether a column has numbers, and no more words than numbers.
func (s *Sheet) Numeric(name string) bool {
	cells := s.Strings(name)
	numbers := countOf(cells, isNumber)
	return numbers > 0 && 2*numbers >= len(cells)-countOf(cells, isMissing)
}

// NumbersIn is [Sheet.Numbers] for a column that the file has, where only some rows matter:
// words in the others, such as units and footnotes, are NaN.
func (s *Sheet) NumbersIn(name string, matters func(row int) bool) ([]float64, error) {
	c := *s.column(name)
	c.cells = slices.Clone(c.cells)
	for row, cell := range c.cells {
		if !matters(row) && !isNumber(cell) {
			c.cells[row] = ""
		}
	}
	return s.numbers(&c)
}
