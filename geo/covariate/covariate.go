// Package covariate reads the operator's table of numbers by region, and matches its rows to regions.
package covariate

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"logatlas/data/fault"
	"logatlas/data/source"
	"logatlas/data/table"
	"logatlas/geo/atlas"
)

// The errors of a table in another form than is needed.
var (
	ErrNoNumbers = errors.New("no column holds numbers; give a column of regions and at least one of numbers")
	ErrNoHeader  = errors.New("the first row is a region; put a header above it, such as region, population")
)

// Table holds numbers by region. It is safe for concurrent use.
type Table struct {
	Columns []string // the numeric ones, as written; never empty

	path  string
	sheet *table.Sheet
	keys  []string // the columns that may name regions, those that say so first
}

// Match is one column, laid out by region.
type Match struct {
	Column    string
	Values    []float64 // by region; NaN when absent or blank
	Unmatched []string  // every row that matches no region, as written
}

func regionWant() table.Want {
	return table.Want{Name: "region", Synonyms: strings.Fields(`province state country prefecture county city district name code
		regionname provincename statename countryname regioncode provincecode statecode countrycode iso iso2 iso3 isoa2 isoa3
		isocode iso31662 adcode fips geoid id 地区 地區 省份 省 省市 省区 省市区 省名 区域 行政区 国家 城市 名称
		代码 编码 地区代码 省份代码 区划代码 行政区划代码 行政代码`)}
}

// Read reads a table with a column of regions, known by its header or else by its content, and columns of numbers.
func Read(path, encoding string) (*Table, error) {
	want := regionWant()
	sheet, err := table.ReadWhole(path, encoding, want)
	if err != nil {
		return nil, err
	}
	t := &Table{path: path, sheet: sheet}
	var worded []string
	for _, column := range sheet.Columns() {
		switch {
		case want.Fits(column):
			t.keys = append(t.keys, column)
		case !sheet.Numeric(column):
			worded = append(worded, column)
		case sheet.Header(column) != "" && !onlyNumbersRows(sheet, column):
			t.Columns = append(t.Columns, column)
		}
	}
	t.keys = append(t.keys, worded...)
	if t.keys == nil && t.Columns != nil { // numeric codes, under a header of their own
		t.keys, t.Columns = t.Columns[:1], t.Columns[1:]
	}
	if len(t.Columns) == 0 {
		return nil, t.named(ErrNoNumbers)
	}
	return t, nil
}

// onlyNumbersRows looks at the cells too, as No may count votes.
func onlyNumbersRows(sheet *table.Sheet, column string) bool {
	cells := sheet.Strings(column)
	return table.NumbersRows(column) && len(cells) > 1 && slices.Contains([]string{"0 1", "1 2"}, cells[0]+" "+cells[1])
}

// For lays out a column by region. The column is named in any letter case, and "" is the first.
// Where several columns could name the regions, the one that names the most does.
func (t *Table) For(regions []*atlas.Region, column string) (Match, error) {
	column, err := t.column(column)
	if err != nil {
		return Match{}, t.named(err)
	}
	key, found, err := t.locate(regions)
	if err != nil {
		return Match{}, t.named(err)
	}
	numbers, err := t.sheet.NumbersIn(column, func(row int) bool { return found[row] != none })
	if err != nil {
		return Match{}, err
	}
	m := Match{Column: column, Values: slices.Repeat([]float64{math.NaN()}, len(regions))}
	names, rowOf := t.sheet.Strings(key), map[int]int{}
	for row, region := range found {
		switch first, again := rowOf[region]; {
		case region == none:
			m.Unmatched = append(m.Unmatched, cmp.Or(names[row], fmt.Sprintf("(line %d)", t.sheet.Line(row))))
		case again:
			return Match{}, t.named(fault.New("lines %d (%q) and %d (%q) are both %q; keep one row a region",
				t.sheet.Line(first), names[first], t.sheet.Line(row), names[row], regions[region].Name))
		default:
			rowOf[region], m.Values[region] = row, numbers[row]
		}
	}
	return m, nil
}

func (t *Table) column(name string) (string, error) {
	i := slices.Index(t.Columns, cmp.Or(name, t.Columns[0]))
	if i < 0 {
		i = slices.IndexFunc(t.Columns, table.Want{Name: name}.Fits)
	}
	if i < 0 {
		return "", fault.New("no column of numbers is named %q; those found are %q", name, t.Columns)
	}
	return t.Columns[i], nil
}

// locate returns the column that names the most regions, and the region of each row.
func (t *Table) locate(regions []*atlas.Region) (key string, found []int, err error) {
	index, most := newIndex(regions), 0
	for _, column := range t.keys {
		var rows []int
		distinct := map[int]bool{none: true}
		for _, name := range t.sheet.Strings(column) {
			region := index.find(name)
			rows, distinct[region] = append(rows, region), true
		}
		if count := len(distinct) - 1; count > most {
			key, found, most = column, rows, count
		}
	}
	switch {
	case most == 0:
		names := t.sheet.Strings(t.keys[0])
		return "", nil, fault.New("no row names a region of this map; column %q starts with %q", t.keys[0], names[:min(len(names), 5)])
	case !regionWant().Fits(key) && index.find(key) != none && !slices.Contains(found, index.find(key)):
		return "", nil, ErrNoHeader
	}
	return key, found, nil
}

func (t *Table) named(err error) error { return source.Problem{File: t.path, Err: err} }
