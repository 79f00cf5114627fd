package accesslog

import (
	"math"
	"regexp"
	"unicode"

	"logatlas/data/table"
)

// readSpelled reads the times that spreadsheets write, and the quick readers decline, as a table's are read.
func (r *Request) readSpelled(date, timeOfDay []byte) Reason {
	t, ok := table.ReadStamp(string(date), string(timeOfDay))
	if !ok {
		return BadTime
	}
	order, ok := t.SomeOrder()
	if !ok {
		return BadTime
	}
	if t.Doubtful() && r.dates != nil {
		if order, ok = r.dates.orderOf(t, date, timeOfDay); !ok {
			return UnsettledDate
		}
	}
	unix, offset, ok := t.Unix(order)
	if r.Time, r.Offset = uint32(unix), int32(offset); !ok || uint64(unix) > math.MaxUint32 {
		return BadTime
	}
	return Accepted
}

// spelledTime has three groups: a date with a time of day, then any AM or PM, then any zone.
var spelledTime = regexp.MustCompile(`^(\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T]+\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)` +
	`([ \x{a0}\x{202f}]?(?i:[ap]m\b|[ap]\.m\.)|)( ?(?:Z\b|UTC\b|GMT\b|[-+]\d\d:?\d\d\b)|)`)

// spelledLength measures such a time in a pasted format, where a space may lie within it as well as after it, or gives 0.
// The delimiter must follow, or a next field such as am.example.org would lose its start to the time.
func spelledLength(text []byte, delimiter string) int {
	bounds := spelledTime.FindSubmatchIndex(text)
	for i := len(bounds) - 1; i > 1; i -= 2 {
		if end := bounds[i]; end == len(text) || hasAt(text, end, delimiter) {
			return end
		}
	}
	return 0
}

// mayStartHalfDay is a quick look for AM or PM after a time. It spares each POST the regular expression.
func mayStartHalfDay(line []byte, at int) bool {
	if at < len(line) && line[at] == ' ' {
		at++
	}
	if at+len("AM") > len(line) {
		return false
	}
	first, second := line[at]|' ', line[at+1]|' '
	return (first == 'a' || first == 'p') && (second == 'm' || second == '.') || first > unicode.MaxASCII // a no-break space
}

// readSpelledNumbers reads a status and a size to which a spreadsheet has given a format, as in 1,217.
func (r *Request) readSpelledNumbers(separator byte) Reason {
	if text := r.get(fieldStatus); len(text) > 0 {
		status, ok := table.ReadCount(string(text), separator)
		if r.Status = uint16(status); !ok || status > 999 || status < 100 && status != 0 {
			return BadStatus
		}
	}
	r.Size = 0
	if text := r.get(fieldSize); len(text) > 0 && !table.IsNull(string(text)) {
		size, ok := table.ReadCount(string(text), separator)
		if r.Size = uint32(min(size, math.MaxUint32)); !ok {
			return BadSize
		}
	}
	return Accepted
}
