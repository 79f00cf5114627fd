package accesslog

import (
	"math"
	"regexp"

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

// spelledTime finds the end of such a time in a pasted format, where a space may lie within it as well as after it.
var spelledTime = regexp.MustCompile(`^\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T]+\d\d?:\d\d(?::\d\d(?:\.\d+)?)?` +
	`(?:[ \x{a0}\x{202f}]?(?i:[ap]m\b|[ap]\.m\.))?(?: ?(?:Z\b|UTC\b|GMT\b|[-+]\d\d:?\d\d\b))?`)

// mayStartHalfDay is a quick look for AM or PM after a time.
func mayStartHalfDay(line []byte, at int) bool {
	if at < len(line) && line[at] == ' ' {
		at++
	}
	return at < len(line) && (line[at]|' ' == 'a' || line[at]|' ' == 'p' || line[at] > '~')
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
	if text := r.get(fieldSize); len(text) > 0 && !isNull(text) {
		size, ok := table.ReadCount(string(text), separator)
		if r.Size = uint32(min(size, math.MaxUint32)); !ok {
			return BadSize
		}
	}
	return Accepted
}
