package table

import (
	"bytes"
	"context"
	"io"

	"github.com/mattn/go-runewidth"

	"logatlas/parallel"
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
	out := newOutput(w, t,
		func(buf []byte, c *Column, row int) []byte { return c.Names.text().append(buf, c.List(row)) },
		func(buf []byte, c *Column, row int) []byte { return append(buf, c.Display(row)...) },
	)
	var l layout
	err := t.eachPart(func(part *Table) error {
		if l == nil && part.Rows > 0 {
			l = out.startText(part)
		}
		return out.part(part, l.appendLine)
	})
	if err != nil {
		return err
	}
	if l == nil {
		out.startText(t)
	}
	return out.Flush()
}

const headerRow = -1

// A layout is the widths of the columns of a text table.
type layout []int

// startText fits the columns to t, and writes the header.
func (o *output) startText(t *Table) layout {
	n := len(o.workers)
	fits := make([]layout, n)
	_ = parallel.Together(context.Background(), n, func(_ context.Context, w int) {
		fits[w] = fit(o.workers[w].cells, t, t.Rows*w/n, t.Rows*(w+1)/n)
	})
	l := make(layout, len(t.Columns))
	for i := range l {
		l[i] = displayWidth(appendTextCell(nil, nil, t, i, headerRow))
		for _, widths := range fits {
			l[i] = max(l[i], widths[i])
		}
	}
	o.put(l.appendLine(nil, nil, t, headerRow))
	return l
}

func fit(cells *cellWriter, t *Table, start, end int) layout {
	l := make(layout, len(t.Columns))
	var cell []byte
	for row := start; row < end; row++ {
		for i := range l {
			if cell = cells.append(cell[:0], t, i, row); len(cell) <= l[i] { // no text is wider than it is long
				continue
			}
			if width := displayWidth(cell); width <= widestAligned {
				l[i] = max(l[i], width)
			}
		}
	}
	return l
}

func appendTextCell(buf []byte, cells *cellWriter, t *Table, column, row int) []byte {
	if row == headerRow {
		return append(buf, Printable(t.Columns[column].Name)...)
	}
	return cells.append(buf, t, column, row)
}

func (l layout) appendLine(buf []byte, cells *cellWriter, t *Table, row int) []byte {
	for i := range t.Columns {
		start := len(buf)
		buf = appendTextCell(buf, cells, t, i, row)
		end, padding := len(buf), max(l[i]-displayWidth(buf[start:]), 0)
		buf = appendSpaces(buf, padding+columnGap)
		if t.Columns[i].Kind.Numeric() {
			copy(buf[start+padding:], buf[start:end])
			appendSpaces(buf[:start], padding)
		}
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
	const spaces = "                                "
	for ; n > len(spaces); n -= len(spaces) {
		buf = append(buf, spaces...)
	}
	return append(buf, spaces[:n]...)
}
