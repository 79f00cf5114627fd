package accesslog

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"time"
)

// A clock is a time in parts. One without a zone is in UTC.
type clock struct {
	year, month, day, hour, minute, second, offset int
	twelveHours, afternoon                         bool
}

// A midnight is the last date that a clock showed.
type midnight struct {
	year, month, day int
	unix             int64
	valid            bool
}

func (r *Request) setClock(c *clock) bool {
	m := &r.midnight
	if c.day != m.day || c.month != m.month || c.year != m.year {
		t := time.Date(c.year, time.Month(c.month), c.day, 0, 0, 0, 0, time.UTC)
		*m = midnight{c.year, c.month, c.day, t.Unix(), t.Day() == c.day && int(t.Month()) == c.month}
	}
	hour := c.hour
	if c.twelveHours && hour <= 12 {
		if hour %= 12; c.afternoon {
			hour += 12
		}
	}
	unix := m.unix + int64(hour*3600+c.minute*60+c.second-c.offset)
	r.Time, r.Offset = uint32(unix), int32(c.offset)
	return m.valid && hour < 24 && c.minute < 60 && c.second <= 60 && uint64(unix) <= math.MaxUint32
}

// readStamp reads a time as Apache writes it, or with the year first, or as a Unix time.
func (r *Request) readStamp(text []byte, at int) (end int, ok bool) {
	if at+timeLength <= len(text) && text[at+2] == '/' {
		return at + timeLength, r.readApacheTime((*[timeLength]byte)(text[at:]))
	}
	var c clock
	if end = c.readDate(text, at); end < 0 {
		return r.readEpoch(text, at)
	}
	if end == len(text) || text[end] != 'T' && text[end] != ' ' {
		return end, false
	}
	if end = c.readTimeOfDay(text, end+1); end < 0 {
		return at, false
	}
	return end, r.setClock(&c)
}

// readDateAndTime takes two cells, either of which may hold the whole time.
func (r *Request) readDateAndTime(date, timeOfDay []byte) Reason {
	const day = 24 * 60 * 60
	var c clock
	if c.readDate(date, 0) == len(date) && c.readTimeOfDay(timeOfDay, 0) == len(timeOfDay) && r.setClock(&c) || r.readWhole(timeOfDay) {
		return Accepted
	}
	hasClock := bytes.IndexByte(timeOfDay, ':') >= 0 // otherwise a "time" beside a date may be how long the request took
	switch {
	case r.readWhole(date) && (!hasClock || (int64(r.Time)+int64(r.Offset))%day != 0): // a spreadsheet puts a bare date at midnight
		return Accepted
	case !hasClock && len(date) > 0:
		return r.readSpelled(nil, date)
	}
	return r.readSpelled(date, timeOfDay)
}

func (r *Request) readWhole(text []byte) bool {
	if len(text) > 2 && text[0] == '[' {
		text = text[1 : len(text)-1]
	}
	end, ok := r.readStamp(text, 0)
	return ok && end == len(text)
}

// readEpoch tells seconds, milliseconds, microseconds and nanoseconds by the number of digits.
func (r *Request) readEpoch(text []byte, at int) (end int, ok bool) {
	n, whole := number(text, at)
	digits := whole - at
	if end = skipFraction(text, whole); digits == 1 && end < len(text) && text[end]|0x20 == 'e' {
		if end++; hasAt(text, end, "+") {
			end++
		}
		_, end = number(text, end)
		value, _ := strconv.ParseFloat(string(text[at:end]), 64)
		n, digits = uint64(min(value, 1e19)), int(math.Log10(max(value, 1)))+1
	}
	for ; digits > 10 && digits <= 19; digits -= 3 {
		n /= 1000
	}
	r.Time, r.Offset = uint32(n), 0
	return end, (digits == 9 || digits == 10) && n <= math.MaxUint32
}

func skipFraction(text []byte, at int) int {
	if at+1 < len(text) && text[at] == '.' && isDigit(text[at+1]) {
		_, at = number(text, at+1)
	}
	return at
}

// readDate reads 2026-03-10 or 2026/3/10. Like the other readers of a clock, it gives the end, or -1.
func (c *clock) readDate(text []byte, at int) int {
	if at+len("2026/3/1") > len(text) {
		return -1
	}
	if text[at+4] != '-' && text[at+4] != '/' {
		return c.readDayFirst(text, at)
	}
	mark := text[at+4]
	if c.year, at = upTo(4, text, at); c.year < 1000 {
		return -1
	}
	if c.month, at = upTo(2, text, at+1); at < 0 || text[at] != mark {
		return -1
	}
	c.day, at = upTo(2, text, at+1)
	return at
}

// readDayFirst reads 10 Mar 2026 or 10-Mar-2026. It leaves 10/3/2026 and 10.3.2026, which may be in October.
func (c *clock) readDayFirst(text []byte, at int) int {
	if c.day, at = upTo(2, text, at); at < 0 {
		return -1
	}
	mark := text[at : at+1]
	if mark[0] != ' ' && mark[0] != '-' {
		return -1
	}
	if c.month, at = monthOf([3]byte(text[at+1:])), at+4; c.month <= 0 || !hasAt(text, at, string(mark)) {
		return -1
	}
	if c.year, at = upTo(4, text, at+1); c.year < 1000 {
		return -1
	}
	return at
}

// readTimeOfDay reads 9:05, and any seconds, fraction and zone.
func (c *clock) readTimeOfDay(text []byte, at int) int {
	if c.hour, at = upTo(2, text, at); at < 0 || !hasAt(text, at, ":") {
		return -1
	}
	if c.minute, at = upTo(2, text, at+1); at >= 0 && hasAt(text, at, ":") {
		c.second, at = upTo(2, text, at+1)
	}
	if at < 0 || at == len(text) {
		return at
	}
	at = skipFraction(text, at)
	zone := at
	if hasAt(text, at, " ") {
		zone++
	}
	return max(at, c.readZone(text, zone))
}

func (c *clock) readZone(text []byte, at int) int {
	switch {
	case hasAt(text, at, "Z"):
		return at + 1
	case hasAt(text, at, "UTC") || hasAt(text, at, "GMT"):
		return at + 3
	case at+3 > len(text) || text[at] != '+' && text[at] != '-':
		return -1
	}
	hours, minutes, end := twoDigits(text[at+1], text[at+2]), 0, at+3
	if hasAt(text, end, ":") {
		end++
	}
	if end+2 <= len(text) && isDigit(text[end]) {
		minutes, end = twoDigits(text[end], text[end+1]), end+2
	}
	if hours > 23 || minutes > 59 {
		return -1
	}
	if c.offset = hours*3600 + minutes*60; text[at] == '-' {
		c.offset = -c.offset
	}
	return end
}

// readPart reads what a conversion of strftime writes.
func (c *clock) readPart(verb byte, text []byte, at int) (end int) {
	switch verb {
	case 'Y':
		c.year, end = upTo(4, text, at)
	case 'y':
		c.year, end = upTo(2, text, at)
		c.year = 1970 + (c.year+30)%100
	case 'm':
		c.month, end = upTo(2, text, at)
	case 'd':
		c.day, end = upTo(2, text, skipSpaces(text, at))
	case 'H', 'I':
		c.hour, end = upTo(2, text, skipSpaces(text, at))
		c.twelveHours = verb == 'I'
	case 'M':
		c.minute, end = upTo(2, text, at)
	case 'S':
		c.second, end = upTo(2, text, at)
	case 'z':
		end = c.readZone(text, at)
	default:
		end = c.readName(verb, text, at)
	}
	return end
}

// readName reads the name of a month, of a day, or of a half of the day.
func (c *clock) readName(verb byte, text []byte, at int) (end int) {
	for end = at; end < len(text) && text[end]|0x20-'a' < 26; {
		end++
	}
	switch name := text[at:end]; {
	case len(name) < 2 || verb == 'b' && len(name) < 3:
		return -1
	case verb == 'b':
		c.month = monthOf([3]byte(name))
	case verb == 'p':
		c.afternoon = bytes.EqualFold(name, []byte("pm"))
	}
	return end
}

// monthOf gives 0 for an unknown name.
func monthOf(name [3]byte) int {
	lower := [4]byte{name[0] | 0x20, name[1] | 0x20, name[2] | 0x20, '/'}
	return (strings.Index("jan/feb/mar/apr/may/jun/jul/aug/sep/oct/nov/dec/", string(lower[:])) + 4) / 4
}

// upTo reads a number of at most so many digits. Without any, the end is -1.
func upTo(digits int, text []byte, at int) (n, end int) {
	value, end := number(text[:min(len(text), at+digits)], at)
	if end == at {
		return 0, -1
	}
	return int(value), end
}

func skipSpaces(text []byte, at int) int {
	for at < len(text) && text[at] == ' ' {
		at++
	}
	return at
}
