// Package registry reads the table of a site's registered users, and finds them by login or id.
package registry

import (
	"errors"
	"slices"

	"logatlas/data/fault"
	"logatlas/data/source"
	"logatlas/data/table"
)

// ErrEmpty is the problem of a registry in which no row has an id or a login.
var ErrEmpty = errors.New("no row below the header has an id or a login")

// A Table has a row for each registered user. It is safe for concurrent use.
type Table struct {
	Columns []string // all but the one that names users
	Rows    int
	Skipped int // rows with no id or login

	cells        [][]string // by column, then by row
	exact, loose index
	categories   []int
}

// Read reads a table of users. An empty key finds their column by its usual names, and if there is
// both a login and an id, either may match. Rows for one user are joined, and must not disagree.
func Read(path, encoding, key string) (*Table, error) {
	sheet, keys, err := readSheet(path, encoding, key)
	if err != nil {
		return nil, err
	}
	t := &Table{Columns: slices.DeleteFunc(sheet.Columns(), func(name string) bool { return name == keys[0] })}
	if err := t.fill(sheet, keys); err != nil {
		return nil, source.Problem{File: path, Err: err}
	}
	for column, name := range t.Columns {
		if !slices.Contains(keys, name) && sheet.Header(name) != "" && isCategory(name, t.cells[column]) {
			unifySpellings(t.cells[column])
			t.categories = append(t.categories, column)
		}
	}
	return t, nil
}

// readSheet also returns the one or two columns that name users.
func readSheet(path, encoding, key string) (sheet *table.Sheet, keys []string, err error) {
	if key != "" {
		return table.ReadKeyed(path, encoding, table.Want{Name: "login", Chosen: key})
	}
	return table.ReadKeyed(path, encoding, want(loginNames), want(idNames))
}

func (t *Table) fill(sheet *table.Sheet, keys []string) error {
	names := append([]string{keys[0]}, t.Columns...)
	columns := make([][]string, len(names))
	for i, name := range names {
		columns[i] = sheet.Names(name)
	}
	second := slices.Index(names, keys[len(keys)-1])
	kept, err := t.join(sheet, names, columns, second)
	if err != nil {
		return err
	}
	t.Rows = len(kept)
	if t.Rows == 0 {
		return ErrEmpty
	}
	for i, cells := range columns {
		for row, from := range kept {
			cells[row] = cells[from]
		}
		columns[i] = cells[:t.Rows]
	}
	t.cells = columns[1:]
	t.exact = newIndex(func(key string) string { return key }, columns[0], columns[second])
	t.loose = newIndex(loosely, columns[0], columns[second])
	return nil
}

// join returns each user's first row, whose blanks it fills in from their later rows.
func (t *Table) join(sheet *table.Sheet, names []string, columns [][]string, second int) (kept []int, err error) {
	logins, ids := map[string]int{}, map[string]int{}
	for row, login := range columns[0] {
		id := columns[second][row]
		if login == "" && id == "" || row == sheet.Rows()-1 && (table.IsTotal(login) || table.IsTotal(id)) {
			t.Skipped++
			continue
		}
		first, known := logins[login]
		if !known || login == "" {
			first, known = ids[id]
			known = known && id != ""
		}
		if !known {
			first, kept = row, append(kept, row)
		}
		logins[login], ids[id] = first, first
		for i, cells := range columns {
			if cells[first] == "" {
				cells[first] = cells[row]
			} else if cells[row] != "" && cells[row] != cells[first] {
				return nil, fault.New("lines %d and %d are the same user but differ in column %q; keep one row a user",
					sheet.Line(first), sheet.Line(row), names[i])
			}
		}
	}
	return kept, nil
}

// Find returns the row of a login or id, or -1. Failing an exact match it ignores case, padding and
// a spreadsheet's way with whole numbers (1234.0), unless several users would then fit.
func (t *Table) Find(login string) int {
	if row, ok := t.exact[login]; ok {
		return row
	}
	if row, ok := t.loose[loosely(login)]; ok {
		return row
	}
	return -1
}

// Value returns a cell of one of Columns. A category that is typed in several cases or widths has its commonest spelling.
func (t *Table) Value(row, column int) string { return t.cells[column][row] }

// Categories returns the columns that are fit for filters and breakdowns: those that do not identify a person.
func (t *Table) Categories() []int { return slices.Clone(t.categories) }

// Province returns the column that states a province, or -1.
func (t *Table) Province() int { return want(provinceNames).Among(t.Columns) }
