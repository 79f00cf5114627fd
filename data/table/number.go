package table

import (
	"errors"
	"math"
	"slices"
	"strings"

	"logatlas/data/fault"
)

// Numbers returns a column's values, with NaN for a blank or NA, or nil if the
// file lacks the column. Whether 1,234 has a fraction is settled by the rest of
// the column, else by the other wanted columns; failing that it is an error.
func (s *Sheet) Numbers(name string) ([]float64, error) {
	if c := s.column(name); c != nil {
		return s.numbers(c)
	}
	return nil, nil
}

// Numeric reports whether a column has numbers, and no more words than numbers.
func (s *Sheet) Numeric(name string) bool {
	cells := s.Strings(name)
	numbers := countOf(cells, isNumber)
	return numbers > 0 && 2*numbers >= len(cells)-countOf(cells, IsMissing)
}

// NumbersIn is [Sheet.Numbers] for a column that the file has, where only some rows matter:
// words in the others, such as units and footnotes, are NaN.
func (s *Sheet) NumbersIn(name string, matters func(row int) bool) ([]float64, error) {
	c := *s.column(name)
	c.cells = slices.Clone(c.cells)
	for row, cell := range c.cells {
		if !matters(row) && !isNumber(cell) {
			c.cells[row] = ""
		}
	}
	return s.numbers(&c)
}

func (s *Sheet) numbers(c *sheetColumn) ([]float64, error) {
	mark, err := s.markFor(c)
	if err != nil {
		return nil, err
	}
	values := make([]float64, len(c.cells))
	for row, cell := range c.cells {
		value, ok := mark.parse(cell)
		switch {
		case ok:
			values[row] = value
		case IsMissing(cell):
			values[row] = math.NaN()
		case mark.other().accepts(cell):
			return nil, s.cellError(c, row, fault.New(
				`does not have the decimal mark "%c" of the rest of the column; write all its numbers in one way`, mark))
		default:
			return nil, s.cellError(c, row, errors.New("is not a number; correct it or leave the cell empty"))
		}
	}
	return values, nil
}

func (s *Sheet) markFor(c *sheetColumn) (decimalMark, error) {
	mark, doubtful := c.evidence()
	switch {
	case mark != undecided:
		return mark, nil
	case doubtful < 0:
		return point, nil
	}
	if mark := s.commonMark(); mark != undecided {
		return mark, nil
	}
	// Semicolons are the sign of a country where 1.234 is a thousand and more.
	cell := asciiForm(c.cells[doubtful])
	if strings.Contains(cell, ".") && s.separator != ';' {
		return point, nil
	}
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(cell, ",", "."), ".")
	return undecided, s.cellError(c, doubtful, fault.New(
		"is ambiguous; write it as %[1]s%[2]s if it is a whole number or as %[1]s.%[2]s0 if it has a fraction, and the rest likewise",
		whole, fraction))
}

// commonMark returns the mark of the columns that show one, if they agree.
func (s *Sheet) commonMark() decimalMark {
	common := undecided
	for i := range s.columns {
		switch mark, _ := s.columns[i].evidence(); {
		case common == undecided:
			common = mark
		case mark == common.other():
			return undecided
		}
	}
	return common
}

// evidence returns the mark of the first cell that can be read in only one
// way. Failing that it gives the first row that can be read in two, or -1.
func (c *sheetColumn) evidence() (mark decimalMark, doubtful int) {
	doubtful = -1
	for row, cell := range c.cells {
		if isDecimal(cell) && strings.IndexByte(cell, '.') < 0 {
			continue
		}
		byPoint, pointFits := point.parse(cell)
		byComma, commaFits := comma.parse(cell)
		switch {
		case pointFits == commaFits && byPoint == byComma:
		case !commaFits, pointFits && c.degrees && math.Abs(byPoint) < math.Abs(byComma):
			return point, -1
		case !pointFits, c.degrees:
			return comma, -1
		case doubtful < 0:
			doubtful = row
		}
	}
	return undecided, doubtful
}
