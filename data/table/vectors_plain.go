package table

import (
	"slices"
	"strconv"
	"strings"

	"logatlas/parallel"
)

// plainVectors reads, in parallel, the rows that programs write. It declines any others.
type plainVectors struct {
	separator byte
	width     int
	labelled  bool
}

func (p plainVectors) read(text string) (values []float64, ok bool) {
	text = strings.TrimRight(text, "\n")
	rows := strings.Count(text, "\n") + 1
	if p.separator == ';' || rows*p.width > len(text) { // with semicolons, 1.234 may be a thousand and more
		return nil, false
	}
	values = make([]float64, rows*p.width)
	declined := make([]bool, parallel.Workers())
	var readers []func()
	for w, rest := 0, values; text != ""; w++ {
		end := len(text) / (len(declined) - w)
		line, after, _ := strings.Cut(text[end:], "\n")
		block := text[:end+len(line)]
		into := rest[:(strings.Count(block, "\n")+1)*p.width]
		readers = append(readers, func() { declined[w] = !p.readBlock(block, into) })
		text, rest = after, rest[len(into):]
	}
	parallel.Do(readers...)
	return values, !slices.Contains(declined, true)
}

func (p plainVectors) readBlock(text string, into []float64) bool {
	for row := range slices.Chunk(into, p.width) {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		if !p.readRow(line, row) {
			return false
		}
	}
	return true
}

func (p plainVectors) readRow(line string, row []float64) bool {
	if p.labelled {
		label, rest, _ := strings.Cut(line, string(rune(p.separator)))
		line = rest
		if strings.Count(label, `"`)%2 == 1 {
			return false
		}
	}
	for i := range row {
		value, end := leadingDecimal(line)
		if end == 0 || end < len(line) && line[end] != p.separator {
			cell, _, _ := strings.Cut(line, string(rune(p.separator)))
			var err error
			if value, err = strconv.ParseFloat(cell, 64); err != nil || !isDecimal(cell) {
				return false
			}
			end = len(cell)
		}
		row[i], line = value, line[min(end+1, len(line)):]
	}
	return line == ""
}
