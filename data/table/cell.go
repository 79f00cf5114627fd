package table

import (
	"slices"
	"strings"
	"unicode"
)

// IsMissing reports whether a trimmed cell is blank, or one of the usual marks for no value.
func IsMissing(cell string) bool {
	switch strings.ToLower(cell) {
	case "", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none", `\n`, ".", "..", "-", "--", "–", "—":
		return true
	}
	return false
}

// IsNull is IsMissing for a name, which may well be Nan or None. It takes the marks of databases, R and spreadsheets as they spell them.
func IsNull(cell string) bool {
	switch cell {
	case "NULL", "null", `\N`, "NA", "N/A", "n/a", "#N/A", "NaN", "-":
		return true
	}
	return false
}

// NumbersRows reports whether a header is one of those over a column that only numbers the rows.
func NumbersRows(header string) bool {
	return slices.Contains([]string{"", "no", "nr", "row", "index", "unnamed0", "序号"}, fold(header))
}

func isNumber(cell string) bool { return point.accepts(cell) || comma.accepts(cell) }

func hasNumber(cells []string) bool { return slices.ContainsFunc(cells, isNumber) }

// HasLetter reports whether a cell could be a name.
func HasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// HasDigit reports whether a cell has a digit, in any script.
func HasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

func looksNumeric(cell string) bool {
	return HasDigit(cell) && !strings.ContainsFunc(cell, func(r rune) bool {
		return unicode.IsLetter(r) && r != 'e' && r != 'E'
	})
}

// IsTotal reports whether a label is one that marks a row of totals or means.
func IsTotal(label string) bool {
	switch strings.ToLower(strings.TrimRight(label, ":：")) {
	case "total", "totals", "subtotal", "grand total", "sum", "mean", "average", "summe", "gesamt", "合计", "总计", "小计", "平均":
		return true
	}
	return false
}

func withoutTrailingBlanks(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func blank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}

func filled(cells []string) int {
	return countOf(cells, func(cell string) bool { return cell != "" })
}

func countOf(cells []string, fits func(string) bool) (n int) {
	for _, cell := range cells {
		if fits(cell) {
			n++
		}
	}
	return n
}
