package table

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable spells out whatever in s could act on a terminal or reorder the
// text around it: control codes, line breaks, bidirectional controls and
// invalid UTF-8 become escapes such as \n, \x1b and \u202e.
func Printable(s string) string {
	if plainASCII(s) {
		return s
	}
	var out strings.Builder
	out.Grow(len(s))
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if isControl(r) || r == utf8.RuneError && size == 1 {
			out.WriteString(strings.Trim(strconv.QuoteToASCII(s[:size]), `"`))
		} else {
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || unicode.Is(unicode.Bidi_Control, r)
}

// plainASCII reports whether s is all visible ASCII and spaces.
func plainASCII[T string | []byte](s T) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}
