package basket

import (
	"errors"
	"slices"
	"strings"

	"logatlas/data/fault"
	"logatlas/data/table"
)

// The errors of a file in another form than was asked for.
var (
	ErrEmpty        = errors.New("the file has no complete row of data")
	ErrSequences    = errors.New("the file holds sequences, with -1 and -2 between items; open it with --sequences")
	ErrNotSequences = errors.New("the file holds no sequences; end each element with -1 and each line with -2, " +
		"or give a table with the columns sequence, time and item")
	ErrNotBaskets = errors.New("write a basket a line with only spaces between its items, or a table with the columns basket and item")
)

// headBytes is how much of a file shows its form.
const headBytes = 16 << 10

// head returns the start of a text, in whole lines unless the first is too long.
func head(text string) string {
	if len(text) <= headBytes {
		return text
	}
	text = text[:headBytes]
	if end := strings.LastIndexByte(text, '\n'); end > 0 {
		return text[:end]
	}
	return text
}

// asTable reports whether a text has a header with the wanted columns. If only spaces part them, it puts in tabs.
func asTable(text string, wants []table.Want) (string, bool) {
	start := head(text)
	if !table.HasLetter(start) {
		return "", false
	}
	if table.HasColumns(start, wants...) {
		return text, true
	}
	// Further down, or in a longer line, such words are items or a comment.
	first, _, _ := strings.Cut(strings.TrimSpace(start), "\n")
	if len(strings.Fields(first)) > len(wants) || !table.HasColumns(tabbed(first), wants...) {
		return "", false
	}
	return tabbed(text), true
}

func tabbed(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(strings.Join(strings.Fields(line), "\t"))
		out.WriteByte('\n')
	}
	return out.String()
}

// checkBasketLines refuses the start of a text that would be misread if it were split at spaces.
func checkBasketLines(start string) error {
	var rows []string
	for _, line := range lines(start) {
		rows = append(rows, strings.TrimSpace(line))
	}
	if len(rows) == 0 {
		return nil
	}
	holding := func(part string) (n int) {
		for _, row := range rows {
			if strings.Contains(row, part) {
				n++
			}
		}
		return n
	}
	spaced := holding(" ")
	for _, mark := range []string{",", ";", "|", `"`, "，", "、", "；"} {
		if n := holding(mark); n > 0 && 2*n >= spaced { // fewer are taken as part of a name, as in a URL
			return fault.New("the lines hold %q, but no header names a basket and an item; %w", mark, ErrNotBaskets)
		}
	}
	tabs := holding("\t")
	lone := spaced+tabs == 0 && table.HasColumns(rows[0], basketWants()[0]) // a table that has lost its items
	if lone || 2*tabs > len(rows) && spaced > 0 && slices.ContainsFunc(rows[1:], table.HasLetter) || isTable(rows, tabs > 0) {
		return fault.New("the lines look like a table, but no header names a basket and an item; %w", ErrNotBaskets)
	}
	return nil
}

// isTable reports whether rows have one width, and a header or a column of keys.
func isTable(rows []string, tabs bool) bool {
	first := strings.Fields(rows[0])
	if len(rows) < 3 || len(first) < 2 {
		return false
	}
	columnOf := map[string]int{}
	numbered, apart := make([]int, len(first)), true
	for _, row := range rows[1:] {
		cells := strings.Fields(row)
		if len(cells) != len(first) {
			return false
		}
		for i, cell := range cells {
			if column, ok := columnOf[cell]; ok && column != i {
				apart = false
			}
			columnOf[cell] = i
			if table.HasDigit(cell) {
				numbered[i]++
			}
		}
	}
	header := !table.HasDigit(rows[0]) && !slices.ContainsFunc(first, func(cell string) bool { _, ok := columnOf[cell]; return ok })
	return header && (tabs || slices.Contains(numbered, len(rows)-1)) || tabs && apart && len(first) == 2
}
