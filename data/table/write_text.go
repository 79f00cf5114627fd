package table

import (
	"bytes"
	"io"

	"github.com/mattn/go-runewidth"
)

const (
	columnGap = 2
	// A wider cell pushes its own row aside, so that one huge URL does not pad every other row.
	widestAligned = 80
)

// WriteText writes t in aligned columns under their names, numbers to the right. A list has spaces between its
// names and " > " between its elements; a name that could be mistaken for either is quoted, with backslash escapes.
// Streamed rows keep the widths of the first table that has any.
func WriteText(w io.Writer, t *Table) error {
	out := output{w: w}
	l := layout{cells: newCellWriter(t,
		func(buf []byte, c *Column, row int) []byte { return c.Names.text().append(buf, c.List(row)) },
		func(buf []byte, c *Column, row int) []byte { return append(buf, c.Display(row)...) },
	)}
	err := out.rows(t, func(buf []byte, part *Table, row int) []byte {
		if l.widths == nil {
			buf = l.start(buf, part)
		}
		return l.appendLine(buf, part, row)
	})
	if err != nil {
		return err
	}
	if l.widths == nil {
		out.buf = l.start(out.buf, t)
	}
	return out.flush()
}

const headerRow = -1

// layout aligns the cells of a text table.
type layout struct {
	cells   *cellWriter
	widths  []int
	scratch []byte
}

// start fits the columns to t, and appends the header.
func (l *layout) start(buf []byte, t *Table) []byte {
	l.widths = make([]int, len(t.Columns))
	for i := range t.Columns {
		for row := headerRow; row < t.Rows; row++ {
			if width := displayWidth(l.cell(t, i, row)); width <= widestAligned || row == headerRow {
				l.widths[i] = max(l.widths[i], width)
			}
		}
	}
	return l.appendLine(buf, t, headerRow)
}

// cell returns text that lasts until the next call.
func (l *layout) cell(t *Table, column, row int) []byte {
	if row == headerRow {
		return []byte(Printable(t.Columns[column].Name))
	}
	l.scratch = l.cells.append(l.scratch[:0], t, column, row)
	return l.scratch
}

func (l *layout) appendLine(buf []byte, t *Table, row int) []byte {
	for i := range t.Columns {
		cell := l.cell(t, i, row)
		padding := l.widths[i] - displayWidth(cell)
		if t.Columns[i].Kind.Numeric() {
			buf, padding = appendSpaces(buf, padding), 0
		}
		buf = appendSpaces(append(buf, cell...), max(padding, 0)+columnGap)
	}
	return append(bytes.TrimRight(buf, " "), '\n')
}

func displayWidth(text []byte) int {
	if plainASCII(text) {
		return len(text)
	}
	return runewidth.StringWidth(string(text))
}

func appendSpaces(buf []byte, n int) []byte {
	for range n {
		buf = append(buf, ' ')
	}
	return buf
}
