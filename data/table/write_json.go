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
	return writeObjects(w, t, appendJSONList, Wrapping{Tail: "\n"})
}

// A Wrapping puts the rows of a table into a larger JSON document.
type Wrapping struct {
	Head, Tail string // around the array
	Before     string // each object
	// After, if set, appends what follows each object. It is called as the columns of part are.
	After func(buf []byte, part *Table, row int) []byte
}

// WriteWrappedJSON is WriteJSON with a wrapping, and flat objects: a list is given as its phrase.
func WriteWrappedJSON(w io.Writer, t *Table, wrapping Wrapping) error {
	return writeObjects(w, t, appendJSONCell, wrapping)
}

func writeObjects(w io.Writer, t *Table, list appendCell, wrapping Wrapping) error {
	keys, comma := make([][]byte, len(t.Columns)), ""
	for i, c := range t.Columns {
		keys[i], comma = append(appendJSONString([]byte(comma), c.Name), ':'), ","
	}
	out, opening := newOutput(w, t, list, appendJSONCell), "\n"+wrapping.Before+"{"
	out.separator = ","
	out.put([]byte(wrapping.Head + "["))
	err := out.table(t, func(buf []byte, cells *cellWriter, part *Table, row int) []byte {
		buf = append(buf, opening...)
		for i := range part.Columns {
			buf = cells.append(append(buf, keys[i]...), part, i, row)
		}
		if buf = append(buf, '}'); wrapping.After != nil {
			buf = wrapping.After(buf, part, row)
		}
		return buf
	})
	if err != nil {
		return err
	}
	if out.written > 0 {
		out.put([]byte("\n"))
	}
	out.put([]byte("]" + wrapping.Tail))
	return out.Flush()
}

func appendJSONCell(buf []byte, c *Column, row int) []byte { return appendJSON(buf, c.FiniteCell(row)) }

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
	plain := 0
	for plain < len(s) && ' ' <= s[plain] && s[plain] <= '~' && s[plain] != '"' && s[plain] != '\\' {
		plain++
	}
	buf = append(append(buf, '"'), s[:plain]...)
	for _, r := range s[plain:] {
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
