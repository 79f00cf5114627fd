package table

import (
	"strconv"
	"strings"
	"time"
)

// A Stamp is a date and time as written, before the order of day and month is known.
type Stamp struct {
	date
	hour, minute, second, nanosecond int
	offset                           int  // seconds east of UTC
	zoned                            bool // the time is an instant, not only a reading of a clock
	zoneNamed                        bool // by a word such as CST
	clocked                          bool // there is a time of day
	afterClock                       bool // so that a sign starts an offset
	halfDay                          byte // 'a' or 'p' on a 12-hour clock
	rest                             string
}

// read adds what a cell says, and reports whether all of it was understood.
func (t *Stamp) read(cell string) bool {
	t.rest = cell
	if t.count == 0 && (t.readUsual() || t.readUnix()) {
		return true
	}
	for t.rest = asciiForm(cell); t.rest != ""; {
		if !t.readToken() {
			return false
		}
	}
	if t.halfDay == 'a' && t.hour == 12 {
		t.hour = 0
	} else if t.halfDay == 'p' && t.hour < 12 {
		t.hour += 12
	}
	// 24:00 ends a day, and :60 is a leap second.
	return t.minute < 60 && t.second <= 60 && (t.hour < 24 || t.hour == 24 && t.minute+t.second == 0)
}

// readUsual is a shortcut for 2026-03-01 14:30:00.
func (t *Stamp) readUsual() bool {
	const shape = "0000-00-00 00:00:00"
	s := t.rest
	if len(s) != len(shape) {
		return false
	}
	for i := range len(shape) {
		if shape[i] == '0' && !isDigit(s[i]) || shape[i] != '0' && s[i] != shape[i] {
			return false
		}
	}
	pair := func(i int) int { return int(s[i]-'0')*10 + int(s[i+1]-'0') }
	if pair(11) > 23 || pair(14) > 59 || pair(17) > 59 {
		return false
	}
	t.date = date{parts: [3]int{100*pair(0) + pair(2), pair(5), pair(8)}, digits: [3]int{4, 2, 2}, count: 3}
	t.hour, t.minute, t.second, t.clocked = pair(11), pair(14), pair(17), true
	return true
}

func (t *Stamp) readToken() bool {
	switch b := t.rest[0]; {
	case isDigit(b):
		return t.readNumber()
	case t.afterClock && (b == '+' || b == '-') && len(t.rest) > 1 && isDigit(t.rest[1]):
		return t.readOffset()
	case b == '-', b == ' ', b == '/', b == '.', b == ',', b == ':', b == '_', b == '@', b == '[', b == ']', b == '\'':
		t.dotted = t.dotted || b == '.' && t.count == 1
		t.rest = t.rest[1:]
		return true
	case b == '(' && t.complete(): // the name of a zone or weekday
		_, rest, closed := strings.Cut(t.rest, ")")
		t.rest = rest
		return closed
	case isLetter(b):
		return t.readWord()
	}
	return t.readChinese()
}

// number takes leading digits, up to so many.
func (t *Stamp) number(most int) (value, digits int) {
	for digits < min(most, len(t.rest)) && isDigit(t.rest[digits]) {
		value = 10*value + int(t.rest[digits]-'0')
		digits++
	}
	t.rest = t.rest[digits:]
	return value, digits
}

// joined takes one of two marks, if a digit follows it.
func (t *Stamp) joined(mark, other byte) bool {
	if len(t.rest) > 1 && (t.rest[0] == mark || t.rest[0] == other) && isDigit(t.rest[1]) {
		t.rest = t.rest[1:]
		return true
	}
	return false
}

func (t *Stamp) readNumber() bool {
	value, digits := t.number(8)
	switch {
	case digits == 8 && t.count == 0:
		return 1900_00_00 < value && value < 2200_00_00 && t.add(value/1e4, 4) && t.add(value/100%100, 2) && t.add(value%100, 2)
	case !t.clocked && (t.complete() || digits <= 2 && strings.HasPrefix(t.rest, ":")):
		return t.readClock(value, digits)
	}
	t.afterClock = false
	return digits <= 4 && t.add(value, digits)
}

func (t *Stamp) readClock(value, digits int) bool {
	t.clocked, t.afterClock = true, true
	switch digits {
	case 1, 2:
		t.hour = value
		t.skip("时", "時", "点", "h")
		if t.clockGoesOn() {
			t.minute, _ = t.number(2)
			t.skip("分")
		} else if t.rest == "" && digits == 1 { // more likely a count than an hour
			return false
		}
		if t.clockGoesOn() {
			t.second, _ = t.number(2)
			t.nanosecond = t.fraction()
			t.skip("秒")
		}
	case 4:
		t.hour, t.minute = value/100, value%100
	case 6:
		t.hour, t.minute, t.second, t.nanosecond = value/1e4, value/100%100, value%100, t.fraction()
	default:
		return false
	}
	return true
}

// clockGoesOn reports whether minutes or seconds come next, and takes the mark before them.
func (t *Stamp) clockGoesOn() bool { return t.joined(':', '.') || t.rest != "" && isDigit(t.rest[0]) }

func (t *Stamp) fraction() (nanoseconds int) {
	if !t.joined('.', ',') {
		return 0
	}
	nanoseconds, digits := t.number(9)
	for ; digits < 9; digits++ {
		nanoseconds *= 10
	}
	t.number(len(t.rest))
	return nanoseconds
}

func (t *Stamp) readOffset() bool {
	sign := 1
	if t.rest[0] == '-' {
		sign = -1
	}
	t.rest = t.rest[1:]
	hours, digits := t.number(4)
	minutes := 0
	if digits > 2 {
		hours, minutes = hours/100, hours%100
	} else if t.joined(':', ':') {
		minutes, _ = t.number(2)
	}
	t.offset, t.zoned, t.afterClock = sign*(hours*60+minutes)*60, true, false
	return hours <= 14 && minutes < 60
}

// readUnix reads a cell that is seconds, or thousandths of them down to nanoseconds, since 1970.
// Only the years 1980 to 2099 are taken, which tells the units from each other and from 202603011430.
func (t *Stamp) readUnix() bool {
	const first, last = 315_532_800, 4_102_444_800
	whole, fraction, _ := strings.Cut(t.rest, ".")
	if len(whole) < 9 || !isDigit(whole[4]) {
		return false
	}
	count, err := strconv.ParseInt(whole, 10, 64)
	if err != nil || strings.Trim(fraction, "0123456789") != "" {
		return false
	}
	t.rest = t.rest[len(whole):]
	for perSecond := int64(1); perSecond <= 1e9; perSecond *= 1000 {
		if seconds := count / perSecond; first <= seconds && seconds < last {
			at := time.Unix(seconds, (count%perSecond*1e9+int64(t.fraction()))/perSecond).UTC()
			year, month, day := at.Date()
			t.hour, t.minute, t.second = at.Clock()
			t.nanosecond, t.zoned = at.Nanosecond(), true
			return t.add(year, 4) && t.add(int(month), 2) && t.add(day, 2)
		}
	}
	return false
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
