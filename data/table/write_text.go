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

// WriteText writes t in aligned columns under their names, numbers to the right.
func WriteText(w io.Writer, t *Table) error {
	widths := make([]int, len(t.Columns))
	for i, c := range t.Columns {
		widths[i] = c.width(t.Rows)
	}
	appendLine := func(buf []byte, text func(Column) string) []byte {
		for i, c := range t.Columns {
			cell := text(c)
			padding := widths[i] - displayWidth(cell)
			if c.Kind.Numeric() {
				buf, padding = appendSpaces(buf, padding), 0
			}
			buf = appendSpaces(append(buf, cell...), max(padding, 0)+columnGap)
		}
		return append(bytes.TrimRight(buf, " "), '\n')
	}
	head := appendLine(nil, func(c Column) string { return Printable(c.Name) })
	return stream(w, head, t.Rows, func(buf []byte, row int) []byte {
		return appendLine(buf, func(c Column) string { return c.Display(row) })
	}, "")
}

func (c Column) width(rows int) int {
	widest := displayWidth(Printable(c.Name))
	for row := range rows {
		if width := displayWidth(c.Display(row)); width <= widestAligned {
			widest = max(widest, width)
		}
	}
	return widest
}

func displayWidth(s string) int {
	if plainASCII(s) {
		return len(s)
	}
	return runewidth.StringWidth(s)
}

func appendSpaces(buf []byte, n int) []byte {
	for range n {
		buf = append(buf, ' ')
	}
	return buf
}
