package table

import (
	"fmt"
	"io"
	"time"
	"unicode/utf8"
)

// WriteJSON writes an array with one object a row, its keys in column order.
// Unknown is null, control codes are escaped and invalid UTF-8 becomes U+FFFD.
func WriteJSON(w io.Writer, t *Table) error {
	keys := make([][]byte, len(t.Columns))
	for i, c := range t.Columns {
		keys[i] = append(appendJSONString(nil, c.Name), ':')
	}
	cells := newCellWriter(t, appendJSONList, func(buf []byte, c *Column, row int) []byte {
		return appendJSON(buf, c.finiteCell(row))
	})
	out, opening, tail := output{w, []byte("[")}, "\n{", "]\n"
	err := out.rows(t, func(buf []byte, part *Table, row int) []byte {
		buf = append(buf, opening...)
		opening, tail = ",\n{", "\n]\n"
		for i := range part.Columns {
			if i > 0 {
				buf = append(buf, ',')
			}
			buf = cells.append(append(buf, keys[i]...), part, i, row)
		}
		return append(buf, '}')
	})
	if err != nil {
		return err
	}
	out.buf = append(out.buf, tail...)
	return out.flush()
}

func appendJSONList(buf []byte, c *Column, row int) []byte {
	ids := c.List(row)
	if c.Kind == Elements && len(ids) > 0 {
		return append(c.Names.json().append(append(buf, "[["...), ids), "]]"...)
	}
	return append(c.Names.json().append(append(buf, '['), ids), ']')
}

func appendJSON(buf []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(buf, "null"...)
	case string:
		return appendJSONString(buf, v)
	case time.Time:
		return append(appendExact(append(buf, '"'), value), '"')
	}
	return appendExact(buf, value)
}

// appendJSONString differs from encoding/json in escaping C1 and bidirectional controls too.
func appendJSONString(buf []byte, s string) []byte {
	buf = append(buf, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			buf = append(buf, '\\', byte(r))
		case ' ' <= r && r <= '~':
			buf = append(buf, byte(r))
		case isControl(r):
			buf = fmt.Appendf(buf, `\u%04x`, r)
		default:
			buf = utf8.AppendRune(buf, r)
		}
	}
	return append(buf, '"')
}
