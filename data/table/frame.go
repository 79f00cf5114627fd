package table

import "strings"

// A frame is a table whose columns may have no names, or none that can be known beforehand.
type frame struct {
	scanner          // at the first row that is not a comment
	typical []string // a row from well within the table
}

func newFrame(text string) frame {
	f := frame{scanner: scanner{rest: text, line: 1}}
	for strings.HasPrefix(f.rest, "\n") || isComment(f.rest) {
		f.skipLine()
	}
	var lines []string
	for line := range strings.Lines(f.rest) {
		if !isComment(line) && strings.Trim(line, separators+" \n\"\x1a") != "" {
			lines = append(lines, line)
			if len(lines) == headLines {
				break
			}
		}
	}
	if lines == nil {
		return f
	}
	typical := typicalLine(lines)
	f.separator = separatorOf(typical)
	if f.separator == ' ' {
		f.rest, typical, f.separator = tabbed(f.rest), tabbed(typical), '\t'
	}
	f.typical, _ = (&scanner{rest: typical, separator: f.separator}).row(nil) // its error is met again in reading
	f.typical = withoutTrailingBlanks(f.typical)
	return f
}

// typicalLine returns the middle one of the lines with the commonest separator, as a cell may hold another.
func typicalLine(lines []string) string {
	var most []string
	bySeparator := map[byte][]string{}
	for _, line := range lines {
		separator := separatorOf(line)
		bySeparator[separator] = append(bySeparator[separator], line)
		if len(bySeparator[separator]) >= len(most) {
			most = bySeparator[separator]
		}
	}
	return most[len(most)/2]
}

// isComment tells "# A note" from a name such as "#tag".
func isComment(text string) bool {
	rest := strings.TrimLeft(text, "#%")
	return rest != text && (rest == "" || rest[0] <= ' ')
}

func (f *frame) skipLine() {
	_, f.rest, _ = strings.Cut(f.rest, "\n")
	f.line++
}

// skipWhile passes the rows that fit, and returns the last of them that is not blank.
func (f *frame) skipWhile(fits func(cells []string) bool) (last []string) {
	for f.rest != "" {
		ahead := f.scanner
		cells, err := ahead.row(nil)
		cells = withoutTrailingBlanks(cells)
		if err != nil || len(cells) > 0 && !fits(cells) {
			break
		}
		f.scanner = ahead
		if len(cells) > 0 {
			last = cells
		}
	}
	return last
}

// tabbed turns the runs of spaces between cells into tabs.
func tabbed(text string) string {
	out := make([]byte, 0, len(text))
	quoted, gap := false, false
	for _, b := range []byte(text) {
		if b == ' ' && !quoted {
			gap = len(out) > 0 && out[len(out)-1] != '\n'
			continue
		}
		if gap && b != '\n' {
			out = append(out, '\t')
		}
		out, gap, quoted = append(out, b), false, b != '\n' && quoted != (b == '"')
	}
	return string(out)
}
