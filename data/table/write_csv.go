package table

import (
	"bytes"
	"io"
	"strings"
)

// WriteCSV writes a header and one line a row, with unrounded numbers, RFC 3339
// times and an empty cell for unknown. Text is made [Printable], and gets a
// leading apostrophe where a spreadsheet would take it for a formula.
// A list is spelled as by [WriteText].
func WriteCSV(w io.Writer, t *Table) error {
	out := newOutput(w, t, appendCSVList, func(buf []byte, c *Column, row int) []byte {
		return appendCSV(buf, c.FiniteCell(row))
	})
	var header []byte
	for _, c := range t.Columns {
		header = append(appendCSV(header, c.Name), ',')
	}
	out.put(endCSVLine(header, 0))
	err := out.table(t, func(buf []byte, cells *cellWriter, part *Table, row int) []byte {
		start := len(buf)
		for i := range part.Columns {
			buf = append(cells.append(buf, part, i, row), ',')
		}
		return endCSVLine(buf, start)
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

// endCSVLine takes the last comma off the line at start, and ends it.
func endCSVLine(buf []byte, start int) []byte {
	if len(buf) <= start+1 { // readers skip an empty line
		return append(buf[:start], "\"\"\n"...)
	}
	buf[len(buf)-1] = '\n'
	return buf
}

func appendCSVList(buf []byte, c *Column, row int) []byte {
	start, spelling := len(buf), c.Names.text()
	buf = spelling.append(buf, c.List(row))
	if spelling.troublesCSV && troublesCSV(buf[start:]) {
		return appendCSV(buf[:start], string(buf[start:]))
	}
	return buf
}

// troublesCSV reports whether a cell that starts with this printable text may need quoting or defusing.
func troublesCSV(text []byte) bool {
	return len(text) > 0 && strings.IndexByte("=+-@", text[0]) >= 0 || bytes.ContainsAny(text, `,;"`)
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
