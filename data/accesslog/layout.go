package accesslog

import (
	"bytes"
	"cmp"
)

// A shape says how the end of a field is found.
type shape uint8

const (
	shapeWord    shape = iota // at the delimiter, or with none at a space
	shapeQuoted               // at a quote that is not escaped
	shapePhrase               // at the whole delimiter, whatever comes before
	shapeRequest              // after the protocol
	shapeHost                 // where a path starts
	shapeRest                 // before the last few spaces of the line
	shapeTime                 // from here on, by reading the value
	shapeClock
	shapeDigits
	shapeStatus
	shapeSize
)

// A step reads a field and the literal text after it.
type step struct {
	field     field
	shape     shape
	verb      byte    // of shapeClock
	marks     int     // how many spaces follow a shapeRest
	dash      literal // a dash and the delimiter: the field is empty
	delimiter literal
	name      string // as in the format
}

// A Layout is the order of the fields in a line, and the text between them.
type Layout struct {
	prefix      literal
	steps       []step
	fields      fieldSet
	peerHasPort bool
}

// scan reads the layout's fields into r, from offset at of its line, and returns where they end.
// The usual cases are settled in the loop itself, which is where most of the time of reading goes.
func (l *Layout) scan(r *Request, at int) (int, Reason) {
	line := r.line
	if !l.prefix.quicklyAt(line, at) && !hasAt(line, at, l.prefix.text) {
		return at, BadLayout
	}
	at += len(l.prefix.text)
	for i := range l.steps {
		s := &l.steps[i]
		end, reason := at, Accepted
		switch {
		case s.dash.quicklyAt(line, at):
			at += len(s.dash.text)
			continue
		case s.shape == shapeQuoted:
			if end += indexOrEnd(line[at:], '"'); line[end-1] == '\\' || !s.delimiter.quicklyAt(line, end) {
				end = quotedEnd(line, at, s.delimiter.text)
			}
		case s.shape >= shapeTime:
			end, reason = s.readValue(r, at)
		default:
			if end = s.bareEnd(r, at); end < 0 {
				return at, BadLayout
			}
		}
		if reason != Accepted || !s.delimiter.quicklyAt(line, end) && !hasAt(line, end, s.delimiter.text) {
			if end+len(s.delimiter.text) > len(line) {
				return at, Incomplete
			}
			return at, cmp.Or(reason, BadLayout)
		}
		r.fields[s.field] = extent{int32(at), int32(end)}
		at = end + len(s.delimiter.text)
	}
	return at, Accepted
}

func (s *step) readValue(r *Request, at int) (end int, reason Reason) {
	ok := true
	switch s.shape {
	case shapeStatus:
		return r.readStatus(at)
	case shapeSize:
		return r.readSize(at)
	case shapeDigits:
		_, end = number(r.line, at)
	case shapeClock:
		end = r.clock.readPart(s.verb, r.line, at)
		ok = end >= 0
	default:
		return s.readTime(r, at)
	}
	if !ok {
		return max(at, end), BadTime
	}
	return end, Accepted
}

func (s *step) readTime(r *Request, at int) (end int, reason Reason) {
	time, offset := r.Time, r.Offset
	end, ok := r.readStamp(r.line, at)
	if !ok || mayStartHalfDay(r.line, end) {
		if n := spelledLength(r.line[at:], s.delimiter.text); n > 0 && (!ok || at+n > end) {
			if end, ok = at+n, true; s.field == fieldTime {
				return end, r.readSpelled(nil, r.line[at:end])
			}
		}
	}
	if s.field != fieldTime { // the layout has a better one
		r.Time, r.Offset = time, offset
	}
	switch {
	case ok:
		return end, Accepted
	case at+timeLength > len(r.line):
		return len(r.line), BadTime
	}
	return max(at, end), BadTime
}

// quotedEnd finds the first delimiter whose quote is not escaped, or else the end of the line.
func quotedEnd(line []byte, at int, delimiter string) int {
	for end := at; ; end++ {
		if end += indexOrEnd(line[end:], '"'); end == len(line) {
			return end
		}
		slashes := end
		for slashes > at && line[slashes-1] == '\\' {
			slashes--
		}
		if (end-slashes)%2 == 0 && hasAt(line, end, delimiter) {
			return end
		}
	}
}

// bareEnd finds the end of a field without quotes, or gives -1.
func (s *step) bareEnd(r *Request, at int) int {
	rest := r.line[at:]
	n := len(rest)
	switch s.shape {
	case shapeWord:
		return s.wordEnd(r, at)
	case shapePhrase:
		n = bytes.Index(rest, []byte(s.delimiter.text))
	case shapeHost:
		n = bytes.IndexByte(rest, '/')
	case shapeRequest:
		n = bytes.Index(rest, []byte(" HTTP/")) + 1
		n += indexOrEnd(rest[n:], ' ')
	default:
		for i := 0; i < s.marks && n >= 0; i++ {
			n = bytes.LastIndexByte(rest[:n], ' ')
		}
	}
	if n < 0 {
		return -1
	}
	return at + n
}

func (s *step) wordEnd(r *Request, at int) int {
	line, mark := r.line, byte(' ')
	if s.delimiter.text != "" {
		mark = s.delimiter.text[0]
	}
	for end := at; ; end++ {
		switch end = find(line, end, mark); {
		case end == len(line) && s.delimiter.text == "":
			return end
		case end == len(line) || end == at && s.field != fieldSkipped && s.field <= fieldIdent:
			return -1
		case mark == ' ' && end > at && s.continuesList(line, end):
		case s.delimiter.quicklyAt(line, end) || hasAt(line, end, s.delimiter.text):
			return end
		case mark == ' ' && s.field != fieldSkipped && s.field <= fieldLogin && (s.field != fieldLogin || len(r.get(fieldIdent)) > 0):
			// A login may hold spaces, but not beside an ident: that is what a prefix before the client looks like.
			return -1
		}
	}
}

// continuesList knows the space in a list of addresses, or of nginx's upstreams and their times.
func (s *step) continuesList(line []byte, space int) bool {
	return line[space-1] == ',' && (s.field == fieldPeer || s.field == fieldForwarded || s.field == fieldSkipped)
}
