package analysis

import (
	"slices"

	"logatlas/app/study"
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
