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
	tail := "\n]\n"
	if t.Rows == 0 {
		tail = "]\n"
	}
	return stream(w, []byte("["), t.Rows, func(buf []byte, row int) []byte {
		if row > 0 {
			buf = append(buf, ',')
		}
		buf = append(buf, "\n{"...)
		for i, c := range t.Columns {
			if i > 0 {
				buf = append(buf, ',')
			}
			buf = appendJSON(append(buf, keys[i]...), c.finiteCell(row))
		}
		return append(buf, '}')
	}, tail)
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
