package accesslog

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode"

	"logatlas/data/table"
)

// columns are the layout that a header gives: the #Fields of a W3C log, or the first row of a table.
type columns struct {
	kind      kind
	separator byte
	names     []string
	fields    []field
	set       fieldSet
	needed    int // the columns from here on are of no use

	looseStatus bool // its name, such as "result", may stand for something else
}

// headerOf gives nil for a line that is no header.
func headerOf(line []byte) *columns {
	const directive, longest = "#Fields:", 1 << 14
	if len(line) > longest {
		return nil
	}
	if len(line) >= len(directive) && line[0] == '#' && bytes.EqualFold(line[:len(directive)], []byte(directive)) {
		return newColumns(kindW3C, ' ', strings.Fields(string(line[len(directive):])))
	}
	for i := 1; i < len(line); i++ {
		if isDigit(line[i]) && isDigit(line[i-1]) || line[i] == ':' { // as in any request
			return nil
		}
	}
	for _, c := range asHeaders(line) {
		if c.needed > 0 {
			return c
		}
	}
	return nil
}

const separators = ",\t;|"

// asHeaders takes a line for a table's header, with each separator that gives it three columns or more.
func asHeaders(line []byte) (headers []*columns) {
	for _, separator := range []byte(separators) {
		if bytes.Count(line, []byte{separator}) >= 2 {
			headers = append(headers, newColumns(kindCSV, separator, strings.Split(string(line), string(separator))))
		}
	}
	return headers
}

// isBlank also knows the empty rows of a table.
func isBlank(line []byte) bool {
	return len(line) == 0 || !isDigit(line[0]) && line[0] != '{' && len(bytes.TrimLeft(line, separators+`" `)) == 0
}

// newColumns gives columns that read nothing if the names make no request.
func newColumns(k kind, separator byte, names []string) *columns {
	roles := make([]role, len(names))
	for i, name := range names {
		roles[i] = headerRole(name)
	}
	c := &columns{kind: k, separator: separator, names: names}
	if c.fields, c.set = choose(roles); c.set.lack() != nil {
		return c
	}
	for i, f := range c.fields {
		if f != fieldSkipped {
			c.needed = i + 1
		}
		c.looseStatus = c.looseStatus || f == fieldStatus && roles[i].rank == 0
	}
	return c
}

func (c *columns) read(r *Request) Reason {
	if c.needed == 0 {
		return BadLayout
	}
	r.reset()
	switch cut := c.cutLine(r); {
	case c.kind == kindCSV && (closesACell(r.line, c.separator) || !cut && splitsACell(r.line)):
		return Incomplete
	case !cut:
		return BadLayout
	}
	if status := r.get(fieldStatus); c.looseStatus && (len(status) != len("200") || !isNumeric(status)) {
		r.fields[fieldStatus] = extent{}
	}
	reason := r.readValues()
	if c.kind == kindCSV && (reason == BadStatus || reason == BadSize) {
		reason = r.readSpelledNumbers(c.separator)
	}
	if reason != Accepted {
		return reason
	}
	if c.kind == kindCSV {
		if (!c.set.has(fieldStatus) || c.looseStatus) && !c.set.has(fieldRequest) && !isURL(r.get(fieldURL)) {
			return BadLayout // a table of something else
		}
		r.dropNulls()
		r.undoubleQuotes()
		if method := r.get(fieldMethod); bytes.ContainsFunc(method, unicode.IsLower) {
			r.detach()
			copy(r.get(fieldMethod), bytes.ToUpper(method))
		}
	}
	r.assemble(c.kind, c.set)
	return Accepted
}

func (c *columns) cutLine(r *Request) bool {
	if c.kind == kindW3C {
		return c.cutW3C(r)
	}
	return c.cut(r, c.separator)
}

// cutW3C takes tabs, as CloudFront writes, or else spaces. Some servers put a value with spaces in quotes.
func (c *columns) cutW3C(r *Request) bool {
	line, separator, at := r.line, c.separator, 0
	if bytes.IndexByte(line[:find(line, 0, ' ')], '\t') >= 0 {
		separator = '\t'
	}
	if bytes.Count(line, []byte{separator}) != len(c.fields)-1 || separator == ' ' && bytes.IndexByte(line, '"') >= 0 {
		if c.cut(r, separator) {
			return true
		} else if bytes.Count(line, []byte{separator}) != len(c.fields)-1 {
			return false
		}
	}
	const each, low = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	fields, pattern := c.fields[:c.needed], each*uint64(separator)
	for from := 0; from+wordSize <= len(line) && len(fields) > 0; from += wordSize { // one pass: the fields are many and short
		if fields[0] == fieldAgent { // but for this one
			from = min(from+indexOrEnd(line[from:], separator), len(line)-wordSize)
		}
		word := binary.LittleEndian.Uint64(line[from:]) ^ pattern
		for ends := ^(word&low + low | word | low); ends != 0 && len(fields) > 0; ends &= ends - 1 {
			end := from + bits.TrailingZeros64(ends)/8
			r.fields[fields[0]], at, fields = extent{int32(at), int32(end)}, end+1, fields[1:]
		}
	}
	for _, f := range fields {
		end := find(line, at, separator)
		r.fields[f], at = extent{int32(at), int32(end)}, end+1
	}
	return true
}

// cut finds cells that may be padded, or in quotes. It wants one for each column.
func (c *columns) cut(r *Request, separator byte) bool {
	line, at := r.line, 0
	for _, f := range c.fields {
		if at > len(line) {
			return false
		}
		start := skipSpaces(line, at)
		end := find(line, start, separator)
		if at = end + 1; hasAt(line, start, `"`) {
			start++
			if end = cellEnd(line, start); end == len(line) {
				return false
			}
			at = find(line, end, separator) + 1
		}
		for end > start && line[end-1] == ' ' {
			end--
		}
		r.fields[f] = extent{int32(start), int32(end)}
	}
	return at >= len(line)
}

// cellEnd finds the first quote that is not doubled.
func cellEnd(line []byte, at int) int {
	for {
		if at += indexOrEnd(line[at:], '"'); !hasAt(line, at, `""`) {
			return at
		}
		at += 2
	}
}

// dropNulls empties the cells that a database, R or a spreadsheet marks as missing, or all visitors would share one login.
func (r *Request) dropNulls() {
	for _, f := range [...]field{fieldSite, fieldLogin, fieldRequest, fieldMethod, fieldQuery, fieldReferrer, fieldAgent, fieldForwarded} {
		if table.IsNull(string(r.get(f))) {
			r.fields[f] = extent{}
		}
	}
}

// undoubleQuotes turns a table's "" into \", which Unescape knows.
func (r *Request) undoubleQuotes() {
	for _, f := range [...]field{fieldRequest, fieldURL, fieldQuery, fieldReferrer, fieldAgent, fieldLogin} {
		for at := bytes.Index(r.get(f), []byte(`""`)); at >= 0; {
			r.detach()
			value := r.get(f)
			value[at] = '\\'
			next := bytes.Index(value[at+2:], []byte(`""`))
			if at += 2 + next; next < 0 {
				break
			}
		}
	}
}
