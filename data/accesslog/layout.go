package accesslog

import (
	"bytes"
	"regexp"
	"strings"
)

// A field is what a step of a layout reads.
type field uint8

const (
	fieldSkipped field = iota
	fieldSite
	fieldPeer
	fieldIdent
	fieldLogin
	fieldRequest
	fieldReferrer
	fieldAgent
	fieldTime
	fieldStatus
	fieldSize
	fieldCount
)

// A step reads a field and the literal text after it.
type step struct {
	field     field
	quoted    bool
	delimiter string // "" at the end of a layout, where a field runs to the next space
}

// A Layout is the order of the fields in a line, and the text between them.
type Layout struct {
	prefix string
	steps  []step
}

// The layouts that are found unaided: a line is common or vhost, then perhaps the combined tail, then anything.
const (
	commonFormat = `%h %l %u %t "%r" %>s %b`
	vhostFormat  = `%v ` + commonFormat // the site may have a port
	combinedTail = ` "%{Referer}i" "%{User-Agent}i"`
)

var directive = regexp.MustCompile(`%[<>]?((?:\{[^}]*\})?[a-zA-Z])`)

// compile turns an Apache LogFormat string into a layout that skips the directives it has no use for.
func compile(format string) *Layout {
	format = strings.ReplaceAll(format, "%t", "[%t]")
	literals := directive.Split(format, -1)
	layout := &Layout{prefix: literals[0]}
	for i, match := range directive.FindAllStringSubmatch(format, -1) {
		before, after := literals[i], literals[i+1]
		quoted := strings.HasSuffix(before, `"`) && strings.HasPrefix(after, `"`)
		layout.steps = append(layout.steps, step{fieldOf(match[1]), quoted, after})
	}
	return layout
}

func fieldOf(directive string) field {
	if strings.HasPrefix(directive, "{") {
		directive = strings.ToLower(directive) // header names have no case
	}
	return map[string]field{
		"v": fieldSite, "h": fieldPeer, "l": fieldIdent, "u": fieldLogin, "t": fieldTime, "r": fieldRequest,
		"s": fieldStatus, "b": fieldSize, "{referer}i": fieldReferrer, "{user-agent}i": fieldAgent,
	}[directive]
}

// scan reads the layout's fields into r, from offset at of its line, and returns where they end.
func (l *Layout) scan(r *Request, at int) (int, Reason) {
	line := r.line
	if !hasAt(line, at, l.prefix) {
		return at, BadLayout
	}
	at += len(l.prefix)
	for i := range l.steps {
		s := &l.steps[i]
		var end int
		switch {
		case s.quoted:
			end = quotedEnd(line, at, s.delimiter)
		case s.field == fieldTime:
			end = min(at+timeLength, len(line))
			if !r.readTime(line[at:end]) {
				return at, unlessCut(BadTime, end, line)
			}
		case s.field == fieldStatus:
			var status uint32
			status, end = number(line, at)
			if r.Status = uint16(status); end != at+3 {
				return at, unlessCut(BadStatus, end, line)
			}
		case s.field == fieldSize:
			if end = r.readSize(at); end < 0 {
				return at, unlessCut(BadSize, at, line)
			}
		default:
			if end = s.bareEnd(r, at); end < 0 {
				return at, BadLayout
			}
		}
		if !hasAt(line, end, s.delimiter) {
			return at, unlessCut(BadLayout, end+len(s.delimiter), line)
		}
		r.fields[s.field] = extent{int32(at), int32(end)}
		at = end + len(s.delimiter)
	}
	return at, Accepted
}

// unlessCut gives Incomplete for a fault at the very end of a line.
func unlessCut(reason Reason, at int, line []byte) Reason {
	if at >= len(line) {
		return Incomplete
	}
	return reason
}

func hasAt(line []byte, at int, text string) bool {
	if at+len(text) > len(line) {
		return false
	}
	for i := range len(text) {
		if line[at+i] != text[i] {
			return false
		}
	}
	return true
}

// quotedEnd finds the first delimiter whose quote is not escaped, or else the end of the line.
func quotedEnd(line []byte, at int, delimiter string) int {
	for end := at; ; end++ {
		i := bytes.IndexByte(line[end:], '"')
		if i < 0 {
			return len(line)
		}
		end += i
		slashes := end
		for slashes > at && line[slashes-1] == '\\' {
			slashes--
		}
		if (end-slashes)%2 == 0 && hasAt(line, end, delimiter) {
			return end
		}
	}
}

// bareEnd finds the end of a field without quotes, or gives -1. No such field is empty.
func (s *step) bareEnd(r *Request, at int) int {
	line := r.line
	if s.delimiter == "" {
		return at + indexOrEnd(line[at:], ' ')
	}
	if at+1 < len(line) && line[at] == '-' && hasAt(line, at+1, s.delimiter) {
		return at + 1
	}
	// A login may hold spaces, but not beside an ident: that is what a prefix before the client looks like.
	spaces := s.field == fieldLogin && len(r.get(fieldIdent)) == 0
	for end := at; ; end++ {
		end += indexOrEnd(line[end:], s.delimiter[0])
		switch {
		case end == at || end == len(line):
			return -1
		case s.field == fieldPeer && line[end-1] == ',': // a list of addresses goes on
		case hasAt(line, end, s.delimiter):
			return end
		case !spaces:
			return -1
		}
	}
}
