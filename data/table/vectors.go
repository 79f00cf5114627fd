package table

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"logatlas/data/fault"
	"logatlas/data/source"
)

// ReadVectors reads a row of numbers a point, with or without a header. A leading column of names or ids is left out,
// as are columns of nothing but words.
func ReadVectors(path, encoding string) ([][]float64, error) {
	text, err := ReadText(path, encoding)
	if err != nil {
		return nil, err
	}
	f := newFrame(text)
	names, labelled := f.vectorHeader()
	if f.rest == "" || len(names) == 0 {
		return nil, source.Problem{File: path, Err: errors.New("there are no vectors; give a row of numbers for each point")}
	}
	width := len(names)
	if labelled {
		width--
	}
	values, ok := plainVectors{f.separator, width, labelled}.read(f.rest)
	if !ok {
		s, err := f.vectorSheet(path, names, width)
		if err != nil {
			return nil, err
		}
		if values, err = s.vectors(); err != nil {
			return nil, err
		}
		width = len(s.columns)
	}
	rows := make([][]float64, len(values)/width)
	for i := range rows {
		rows[i] = values[i*width : (i+1)*width : (i+1)*width]
	}
	return rows, nil
}

// vectorHeader passes titles and the header. It names the columns, by number if the file does not,
// and reports whether the first holds labels.
func (f *frame) vectorHeader() (names []string, labelled bool) {
	counted := false
	names = f.skipWhile(func(cells []string) bool {
		if !counted && countsColumns(cells) && strings.ContainsAny(strings.Join(f.typical, ""), ".,") {
			counted = true
			return true
		}
		return !hasNumber(cells) && slices.ContainsFunc(cells, func(cell string) bool { return !IsMissing(cell) && !looksNumeric(cell) })
	})
	if len(names) < len(f.typical) || len(names) > len(f.typical) && f.separator == '\t' { // a title
		names = make([]string, len(f.typical))
		for i := range names {
			names[i] = strconv.Itoa(i + 1)
		}
	}
	if len(names) < 2 || len(f.typical) == 0 {
		return names, false
	}
	labels := []string{"node", "nodeid", "id", "name", "label", "节点", "编号", "名称"}
	first := f.typical[0]
	return names, NumbersRows(names[0]) || slices.Contains(labels, fold(names[0])) || !isNumber(first) && !IsMissing(first) && !f.startsWithNumber()
}

func (f frame) startsWithNumber() bool {
	cells, err := f.row(nil)
	return err == nil && isNumber(cells[0])
}

// countsColumns knows the header 0, 1, 2 that pandas writes for a matrix, perhaps after the blank above its index.
func countsColumns(cells []string) bool {
	if cells[0] == "" {
		cells = cells[1:]
	}
	for i, cell := range cells {
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return len(cells) > 1
}

// vectorSheet reads the last width columns, but for those of words.
func (f frame) vectorSheet(path string, names []string, width int) (*Sheet, error) {
	h, wants := &header{cells: names, body: f.scanner}, make([]Want, width)
	for i := range wants {
		h.matches = append(h.matches, []int{len(names) - width + i})
	}
	if hasNumber(names) { // so that no row is taken for the header again
		h.cells = slices.Clone(names)
		for i, name := range names {
			h.cells[i] = "#" + name
		}
	}
	s, err := (&Sheet{path: path}).fill(h, wants, nil)
	if err != nil {
		return nil, err
	}
	if kept := slices.DeleteFunc(slices.Clone(s.columns), sheetColumn.onlyWords); len(kept) > 0 {
		s.columns = kept
	}
	return s, nil
}

func (c sheetColumn) onlyWords() bool {
	return !slices.ContainsFunc(c.cells, HasDigit) && countOf(c.cells, IsMissing) < len(c.cells)
}

// vectors reads any style of numbers, or says what is wrong with them.
func (s *Sheet) vectors() ([]float64, error) {
	width := len(s.columns)
	values := make([]float64, s.Rows()*width)
	for i := range s.columns {
		column, err := s.numbers(&s.columns[i])
		if err != nil {
			return nil, err
		}
		for row, value := range column {
			if math.IsNaN(value) {
				return nil, s.cellError(&s.columns[i], row, fault.New("is no number; every row needs all %d", width))
			}
			values[row*width+i] = value
		}
	}
	return values, nil
}
