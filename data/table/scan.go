package table

import (
	"strings"
	"unicode"

	"logatlas/data/fault"
)

// scanner splits text, whose lines end in LF, into rows of trimmed cells.
// Unlike encoding/csv it takes a stray quote as text, yet reports one that
// would swallow the rows below it.
type scanner struct {
	rest      string
	separator byte
	line      int // of the start of rest, from 1
}

// separatorOf picks the separator of a table with no header. Commas come late, as they may be decimal marks.
func separatorOf(rows string) byte {
	first, _, _ := strings.Cut(strings.TrimSpace(rows), "\n")
	pieces := strings.Split(first, `"`)
	for _, separator := range []byte("\t;|,") {
		for i, piece := range pieces {
			if quoted := i%2 == 1 && len(pieces)%2 == 1; !quoted && strings.IndexByte(piece, separator) >= 0 {
				return separator
			}
		}
	}
	return ' '
}

// row appends the next row's cells to cells.
func (s *scanner) row(cells []string) ([]string, error) {
	for {
		cell, end, err := s.cell()
		if err != nil {
			return nil, err
		}
		cells = append(cells, trim(cell))
		last := end == len(s.rest) || s.rest[end] == '\n'
		s.rest = s.rest[min(end+1, len(s.rest)):]
		if last {
			s.line++
			return cells, nil
		}
	}
}

// cell returns the next cell and the offset of what ends it.
func (s *scanner) cell() (cell string, end int, err error) {
	end = s.nextBreak(0)
	if !strings.HasPrefix(strings.TrimLeft(s.rest[:end], " "), `"`) {
		return s.rest[:end], end, nil
	}
	start := strings.IndexByte(s.rest, '"') + 1
	length, closed := quotedLength(s.rest[start:])
	quoted := s.rest[start : start+length]
	lines := strings.Count(quoted, "\n")
	if closed {
		after := start + length + 1
		if stop := s.nextBreak(after); trim(s.rest[after:stop]) == "" {
			s.line += lines
			return strings.ReplaceAll(quoted, `""`, `"`), stop, nil
		}
		if lines == 0 { // as in: "Big" Apple
			return s.rest[:end], end, nil
		}
	}
	return "", 0, fault.New("line %d opens a quotation mark that is not closed; close it or remove it", s.line)
}

func (s *scanner) nextBreak(i int) int {
	for i < len(s.rest) && s.rest[i] != s.separator && s.rest[i] != '\n' {
		i++
	}
	return i
}

// quotedLength finds the first quote that is not doubled.
func quotedLength(text string) (length int, closed bool) {
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			if !strings.HasPrefix(text[i+1:], `"`) {
				return i, true
			}
			i++
		}
	}
	return len(text), false
}

// trim removes padding, which includes the byte order mark of a file that was
// appended to another and the Ctrl-Z with which old programs end a file.
func trim(cell string) string {
	if cell == "" || plainEdge(cell[0]) && plainEdge(cell[len(cell)-1]) {
		return cell
	}
	return strings.TrimFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || r == 0 || r == '\x1a' || r == '\ufeff' || r == '\u200b'
	})
}

func plainEdge(b byte) bool { return ' ' < b && b <= '~' }
