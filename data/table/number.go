package table

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"logatlas/data/fault"
)

// decimalMark is a style of numbers, named by what comes before the fraction.
type decimalMark byte

const (
	undecided decimalMark = 0
	point     decimalMark = '.' // 1,234.5
	comma     decimalMark = ',' // 1.234,5
)

func (m decimalMark) other() decimalMark { return point + comma - m }

// Numbers returns a column's values, with NaN for a blank or NA, or nil if the
// file lacks the column. Whether 1,234 has a fraction is settled by the rest of
// the column, else by the other wanted columns; failing that it is an error.
func (s *Sheet) Numbers(name string) ([]float64, error) {
	if c := s.column(name); c != nil {
		return s.numbers(c)
	}
	return nil, nil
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
		case isMissing(cell):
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
	cell := plainNumber(c.cells[doubtful])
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

func (m decimalMark) accepts(cell string) bool {
	_, ok := m.parse(cell)
	return ok
}

// parse reads a finite number written in this style; otherwise it gives 0, false.
func (m decimalMark) parse(cell string) (float64, bool) {
	if value, length := leadingDecimal(cell); m == point && length == len(cell) && length > 0 {
		return value, true
	}
	if m != point || !isDecimal(cell) {
		cell = m.standardise(plainNumber(cell))
	}
	value, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		return 0, false
	}
	return value, true
}

// standardise rewrites a number as strconv reads it, or gives "".
func (m decimalMark) standardise(number string) string {
	whole, fraction, hasFraction := strings.Cut(number, string(rune(m)))
	if i := strings.IndexAny(whole, ".,' "); i >= 0 {
		whole = ungroup(whole, whole[i:i+1])
	}
	if number = whole; hasFraction {
		number += "." + fraction
	}
	if !isDecimal(number) {
		return ""
	}
	return number
}

// ungroup removes thousands separators, in threes or as in India (12,34,567).
// Misplaced ones give a text that is no number.
func ungroup(whole, separator string) string {
	groups := strings.Split(whole, separator)
	first, last := strings.TrimLeft(groups[0], "+-"), groups[len(groups)-1]
	valid := first != "" && len(first) <= 3 && first[0] != '0' && len(last) == 3
	for _, group := range groups[1 : len(groups)-1] {
		valid = valid && (len(group) == 3 || len(group) == 2 && separator == ",")
	}
	if joined := strings.Join(groups, ""); valid && !strings.ContainsAny(joined, ".eE") {
		return joined
	}
	return "?"
}

// isDecimal keeps from strconv what only programmers mean: Inf, 0x10, 1_000.
func isDecimal(text string) bool {
	for _, b := range []byte(text) {
		if (b < '0' || b > '9') && b != '.' && b != '-' && b != '+' && b != 'e' && b != 'E' {
			return false
		}
	}
	return true
}

// plainNumber turns typographic and full-width forms into ASCII.
func plainNumber(cell string) string {
	if plainASCII(cell) {
		return cell
	}
	return strings.Map(func(r rune) rune {
		switch {
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case r == '−' || r == '–' || r == '‐' || r == '‑':
			return '-'
		case r == '\u00a0' || r == '\u202f' || r == '\u2009':
			return ' '
		case r == '’':
			return '\''
		}
		return r
	}, strings.TrimSuffix(cell, "°"))
}

func isMissing(cell string) bool {
	switch strings.ToLower(cell) {
	case "", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none", `\n`, ".", "..", "-", "--", "–", "—":
		return true
	}
	return false
}
