package table

import (
	"io"
	"strings"
)

// WriteCSV writes a header and one line a row, with unrounded numbers, RFC 3339
// times and an empty cell for unknown. Text is made [Printable], and gets a
// leading apostrophe where a spreadsheet would take it for a formula.
func WriteCSV(w io.Writer, t *Table) error {
	appendLine := func(buf []byte, value func(Column) any) []byte {
		start := len(buf)
		for i, c := range t.Columns {
			if i > 0 {
				buf = append(buf, ',')
			}
			buf = appendCSV(buf, value(c))
		}
		if len(buf) == start { // readers skip an empty line
			buf = append(buf, `""`...)
		}
		return append(buf, '\n')
	}
	head := appendLine(nil, func(c Column) any { return c.Name })
	return stream(w, head, t.Rows, func(buf []byte, row int) []byte {
		return appendLine(buf, func(c Column) any { return c.finiteCell(row) })
	}, "")
}

func appendCSV(buf []byte, value any) []byte {
	text, ok := value.(string)
	if !ok {
		return appendExact(buf, value)
	}
	text = Printable(text)
	if isFormula(text) {
		text = "'" + text
	}
	if strings.IndexByte(text, ';') >= 0 {
		text = defuseAfterSemicolons(text)
	} else if strings.IndexByte(text, ',') < 0 && strings.IndexByte(text, '"') < 0 {
		return append(buf, text...)
	}
	buf = append(append(buf, '"'), strings.ReplaceAll(text, `"`, `""`)...)
	return append(buf, '"')
}

// defuseAfterSemicolons guards spreadsheets that split cells at semicolons,
// and so do not see the quotes that open after a comma.
func defuseAfterSemicolons(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if isFormula(part) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func isFormula(text string) bool {
	text = strings.TrimLeft(text, ` "`)
	if text == "" {
		return false
	}
	switch text[0] {
	case '=', '+', '@':
		return true
	case '-':
		return strings.Trim(text[1:], "0123456789.") != ""
	}
	return false
}
