package accesslog

import (
	"cmp"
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
	fieldTime // from here on, fields are numbers
	fieldStatus
	fieldSize
	fieldCount
)

// A step reads a field and the literal text after it.
type step struct {
	field     field
	quoted    bool
	dash      literal // a dash and the delimiter: the field is empty
	delimiter literal // "" at the end of a layout, where a field runs to the next space
}

// A Layout is the order of the fields in a line, and the text between them.
type Layout struct {
	prefix literal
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
	layout := &Layout{prefix: newLiteral(literals[0])}
	for i, match := range directive.FindAllStringSubmatch(format, -1) {
		before, after := literals[i], literals[i+1]
		quoted := strings.HasSuffix(before, `"`) && strings.HasPrefix(after, `"`)
		s := step{fieldOf(match[1]), quoted, newLiteral("-" + after), newLiteral(after)}
		if s.field >= fieldTime || after == "" {
			s.dash = newLiteral("\n") // in no line: here a dash takes a closer look
		}
		layout.steps = append(layout.steps, s)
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
		case s.quoted:
			if end += indexOrEnd(line[at:], '"'); line[end-1] == '\\' || !s.delimiter.quicklyAt(line, end) {
				end = quotedEnd(line, at, s.delimiter.text)
			}
		case s.field == fieldTime:
			end, reason = r.readTime(at)
		case s.field == fieldStatus:
			end, reason = r.readStatus(at)
		case s.field == fieldSize:
			end, reason = r.readSize(at)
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

// bareEnd finds the end of a field without quotes, or gives -1. No such field is empty.
func (s *step) bareEnd(r *Request, at int) int {
	line, delimiter := r.line, s.delimiter.text
	if delimiter == "" {
		return at + indexOrEnd(line[at:], ' ')
	}
	for end := at; ; end++ {
		end += indexOrEnd(line[end:], delimiter[0])
		switch {
		case end == at || end == len(line):
			return -1
		case s.field == fieldPeer && line[end-1] == ',': // a list of addresses goes on
		case s.delimiter.quicklyAt(line, end) || hasAt(line, end, delimiter):
			return end
		case s.field != fieldLogin || len(r.get(fieldIdent)) > 0:
			// A login may hold spaces, but not beside an ident: that is what a prefix before the client looks like.
			return -1
		}
	}
}
