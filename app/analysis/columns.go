package analysis

import (
	"slices"
	"strconv"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/atlas"
)

func intColumn(name string, value func(row int) int) table.Column {
	c := column(name, table.Integer, nil)
	c.Int = value
	return c
}

func floatColumn(name string, kind table.Kind, value func(row int) float64) table.Column {
	c := column(name, kind, nil)
	c.Float = value
	return c
}

func regionColumns(region func(row int) *atlas.Region) []table.Column {
	return []table.Column{
		column("region", table.Text, func(i int) any { return region(i).Code }),
		column("name", table.Text, func(i int) any { return study.NameOf(region(i)) }),
	}
}

// unitTable gives every measure of some regions' users, after any other columns.
func unitTable(s *study.Selection, units []*atlas.Region, users [][]int, other ...table.Column) *table.Table {
	columns := append(regionColumns(func(i int) *atlas.Region { return units[i] }), column("country", table.Text, func(i int) any { return known(units[i].Country) }))
	return &table.Table{Rows: len(units), Columns: slices.Concat(columns, other, measureColumns(s, users))}
}

func measureColumns(s *study.Selection, users [][]int) (columns []table.Column) {
	for _, measure := range allMeasures {
		columns = append(columns, measureColumn(s, measure, len(users), func(i int) []int { return users[i] }))
	}
	return columns
}

// measureColumn takes a measure of each row's users.
func measureColumn(s *study.Selection, m study.Measure, rows int, usersOf func(row int) []int) table.Column {
	count, values := s.Counter(m), make([]int, rows)
	for i := range values {
		values[i] = count(usersOf(i)...)
	}
	return intColumn(string(m), func(i int) int { return values[i] })
}

// registryColumns gives each user's categories.
func registryColumns(s *study.Selection) (columns []table.Column) {
	for _, category := range s.Categories() {
		name, valueOf, _ := s.Category(category)
		columns = append(columns, table.Column{Name: "registry." + name, Title: name, Value: func(i int) any { return known(valueOf(&s.Users[i])) }})
	}
	return columns
}

// column makes a column whose title is in the catalogue.
func column(name string, kind table.Kind, value func(row int) any) table.Column {
	return table.Column{Name: name, Title: text.T("column." + name), Kind: kind, Value: value}
}

// codeColumn has codes for files, and words for people. The empty code is unknown.
func codeColumn(name string, of func(row int) (code, words string)) table.Column {
	c := column(name, table.Text, func(i int) any { code, _ := of(i); return known(code) })
	c.Words = func(i int) string { _, words := of(i); return words }
	return c
}

// boolColumn has true and false for files, and yes and no for people.
func boolColumn(name string, value func(row int) bool) table.Column {
	c := column(name, table.Text, func(i int) any { return value(i) })
	c.Words = func(i int) string { return text.T("cell." + strconv.FormatBool(value(i))) }
	return c
}

// known makes the empty string an unknown value.
func known(s string) any {
	if s == "" {
		return nil
	}
	return s
}
