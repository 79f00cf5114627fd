package table

import (
	"strconv"
	"strings"
)

// decimalMark is a style of numbers, named by what comes before the fraction.
type decimalMark byte

const (
	undecided decimalMark = 0
	point     decimalMark = '.' // 1,234.5
	comma     decimalMark = ',' // 1.234,5
)

func (m decimalMark) other() decimalMark { return point + comma - m }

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
		cell = m.standardise(asciiForm(cell))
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
	number = whole
	if hasFraction {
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

// asciiForm turns typographic and full-width forms into ASCII.
func asciiForm(cell string) string {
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
