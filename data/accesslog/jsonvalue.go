package accesslog

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// jsonValue gives the text of a value, and its end or -1. That of a list is its last string, and that of null is empty.
func jsonValue(line []byte, at int) (text extent, end int) {
	switch line[at] {
	case '"':
		if end = stringEnd(line, at+1); end == len(line) {
			return text, -1
		}
		return extent{int32(at + 1), int32(end)}, end + 1
	case '{', '[':
		return skipNested(line, at)
	}
	for end = at; end < len(line) && line[end] != ',' && line[end] != '}' && line[end] != ' '; {
		end++
	}
	if string(line[at:end]) == "null" {
		return text, end
	}
	return extent{int32(at), int32(end)}, end
}

func stringEnd(line []byte, at int) int {
	if end := find(line, at, '"'); line[end-1] != '\\' {
		return end
	}
	return quotedEnd(line, at, `"`)
}

func skipNested(line []byte, at int) (last extent, end int) {
	for depth := 0; at < len(line); at++ {
		switch line[at] {
		case '"':
			start := at + 1
			at = stringEnd(line, start)
			last = extent{int32(start), int32(at)}
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return last, at + 1
			}
		}
	}
	return last, -1
}

// decodeJSON undoes the escapes of a string in place. In a field, quotes and backslashes stay escaped, for Unescape.
func (r *Request) decodeJSON(where extent, field bool) extent {
	r.detach()
	text, n := r.line[where.start:where.end], 0
	for at := 0; at < len(text); {
		plain := copy(text[n:], text[at:at+indexOrEnd(text[at:], '\\')])
		if n, at = n+plain, at+plain; at == len(text) {
			break
		}
		c, size := jsonEscape(text[at:])
		if field && size > 1 && (c == '"' || c == '\\') {
			text[n] = '\\'
			n++
		}
		n, at = n+utf8.EncodeRune(text[n:], c), at+size
	}
	return extent{where.start, where.start + int32(n)}
}

// jsonEscape leaves the backslash of an escape that JSON does not have, such as nginx's \x22.
func jsonEscape(text []byte) (c rune, size int) {
	if c, ok := codeUnit(text); ok {
		if low, ok := codeUnit(text[6:]); ok && utf16.IsSurrogate(c) {
			return utf16.DecodeRune(c, low), 12
		}
		return c, 6
	}
	if len(text) > 1 {
		if i := strings.IndexByte(`"\/bfnrt`, text[1]); i >= 0 {
			return rune("\"\\/\b\f\n\r\t"[i]), 2
		}
	}
	return '\\', 1
}

func codeUnit(text []byte) (rune, bool) {
	if len(text) < 6 || !hasAt(text, 0, `\u`) {
		return 0, false
	}
	code, err := strconv.ParseUint(string(text[2:6]), 16, 16)
	return rune(code), err == nil
}
