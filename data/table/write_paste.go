package table

import "strings"

// ForPasting gives the titles and rows between tabs, as spreadsheets take them from the clipboard. Numbers are unrounded.
func ForPasting(t *Table) string {
	var lines strings.Builder
	cells := make([]string, len(t.Columns))
	for row := headerRow; row < t.Rows; row++ {
		for i := range t.Columns {
			switch c := &t.Columns[i]; {
			case row == headerRow:
				cells[i] = Pasteable(c.Title)
			case c.Kind.Numeric():
				cells[i] = string(appendExact(nil, c.FiniteCell(row)))
			default:
				cells[i] = Pasteable(c.Display(row))
			}
		}
		lines.WriteString(strings.Join(cells, "\t") + "\n")
	}
	return lines.String()
}

// Pasteable is text that a spreadsheet takes as one cell, and as no formula.
func Pasteable(text string) string {
	text = Printable(text)
	if isFormula(text) || strings.HasPrefix(text, `"`) {
		return "'" + text
	}
	return text
}
