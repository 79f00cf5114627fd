package table

import (
	"strings"
	"time"
)

// A DateOrder is a set of ways to read the three parts of a date.
type DateOrder uint8

const (
	dayFirst DateOrder = 1 << iota
	monthFirst
	yearFirst
	anyOrder = dayFirst | monthFirst | yearFirst
)

func (o DateOrder) first() DateOrder { return o & -o }
func (o DateOrder) several() bool    { return o != o.first() }

// date is the parts of a date in the order written.
type date struct {
	parts, digits [3]int // a month's name has no digits
	count         int
	dotted        bool // 1.3.2026, which is day first unless the column shows otherwise
	marked        bool // with 年
}

func (d *date) add(value, digits int) bool {
	if d.complete() {
		return false
	}
	d.parts[d.count], d.digits[d.count] = value, digits
	d.count++
	return true
}

func (d *date) complete() bool { return d.count == len(d.parts) }

// placeholder reports whether this is the day on which a spreadsheet puts a bare time.
func (d *date) placeholder() bool {
	year := max(d.parts[0], d.parts[2])
	return year == 1899 || year == 1900
}

// orders returns the readings that the spelling allows.
func (d *date) orders() DateOrder {
	switch {
	case d.digits[0] == 4 || d.marked:
		return yearFirst
	case d.digits[0] == 0:
		return monthFirst
	case d.digits[1] == 0:
		return dayFirst
	case d.digits[0] == 2 && d.digits[2] <= 2:
		return anyOrder
	}
	return dayFirst | monthFirst
}

func (d *date) validOrders() (valid DateOrder) {
	for order := dayFirst; order <= yearFirst; order <<= 1 {
		if _, _, _, ok := d.in(order & d.orders()); ok {
			valid |= order
		}
	}
	return valid
}

// in reads the date in one order, and reports whether there is such a day.
func (d *date) in(order DateOrder) (year, month, day int, ok bool) {
	y, m, n := 2, 1, 0
	switch order {
	case monthFirst:
		m, n = 0, 1
	case yearFirst:
		y, n = 0, 2
	}
	year, month, day = d.parts[y], d.parts[m], d.parts[n]
	if d.digits[y] == 2 { // as in POSIX, from 1969 to 2068
		year = 1969 + (year+31)%100
	}
	ok = order != 0 && (d.digits[y] == 2 || d.digits[y] == 4) && d.digits[n] > 0 && 1 <= month && month <= 12 && day >= 1 &&
		(day <= 28 || day <= time.Date(year, time.Month(month+1), 0, 0, 0, 0, 0, time.UTC).Day())
	return year, month, day, ok
}

// monthNamed returns the month of which a lower-case word is the English name or its start, or 0.
func monthNamed(word string) int {
	for month := time.January; month <= time.December; month++ {
		if abbreviates(word, month.String()) {
			return int(month)
		}
	}
	return 0
}

func isWeekday(word string) bool {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if abbreviates(word, day.String()) {
			return true
		}
	}
	return false
}

func abbreviates(word, name string) bool {
	return 3 <= len(word) && len(word) <= len(name) && word[0] == name[0]|' ' && strings.HasPrefix(name[1:], word[1:])
}
