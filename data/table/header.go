package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"logatlas/data/fault"
)

const (
	separators = ",;\t|"
	// The header is looked for within this much of the start of a file.
	headLines, headBytes = 200, 256 << 10
	// A title lies at most this far above its header.
	titleLines = 10
)

// header is a row that is tried as the names of the columns.
type header struct {
	cells   []string
	matches [][]int // for each want, the cells that fit it best
	missing []Want  // wanted, not optional, and not found
	body    scanner
}

// HasColumns reports whether text, whose lines end in LF, has a header with the wanted columns near its start.
func HasColumns(text string, wants ...Want) bool {
	h, _ := findHeader(text, wants) // one with an ambiguous column is still a header
	return h != nil
}

// findHeader returns the first row that, with some separator, has the wanted columns and is no title over a later one.
func findHeader(text string, wants []Want) (*header, error) {
	head := text[:min(len(text), headBytes)]
	var best *header
	names, lastLine := foldedNames(wants), headLines
	for line, offset := 1, 0; line <= lastLine && offset < len(head); line++ {
		above := best
		for _, separator := range []byte(separators) {
			s := scanner{head[offset:], separator, line}
			cells, err := s.row(nil)
			if err != nil || blank(cells) || above.complete() && !above.isTitleOver(cells) {
				continue
			}
			s.rest = text[len(head)-len(s.rest):]
			if h := newHeader(cells, s, wants, names); best == nil || h.beats(best) {
				best = h
			}
		}
		if best != above && best.complete() {
			lastLine = line + titleLines
		}
		first, _, _ := strings.Cut(head[offset:], "\n")
		offset += len(first) + 1
	}
	switch {
	case best == nil:
		return nil, errors.New("the file is empty")
	case best.complete():
		return best, best.checkUnambiguous(wants)
	}
	return nil, best.missingError()
}

func (h *header) complete() bool { return h != nil && len(h.missing) == 0 }

// isTitleOver reports whether a later row is wider and all words, as the true header is under "User: admin".
func (h *header) isTitleOver(cells []string) bool {
	width := len(withoutTrailingBlanks(cells))
	return width > len(withoutTrailingBlanks(h.cells)) && countOf(cells, HasLetter) == filled(cells) && filled(cells) >= width-1
}

func newHeader(cells []string, body scanner, wants []Want, names [][]string) *header {
	h := &header{cells: cells, body: body}
	folded, bare := make([]string, len(cells)), make([]string, len(cells))
	for i, cell := range cells {
		folded[i] = fold(cell)
		bare[i] = withoutUnit(folded[i])
	}
	for i, want := range wants {
		found := positions(cells, want.Name)
		if want.Chosen != "" {
			found = positions(columnNames(cells), want.Chosen)
		}
		for _, name := range names[i] {
			if found == nil {
				found = positions(folded, name)
			}
			if found == nil {
				found = positions(bare, name)
			}
		}
		h.matches = append(h.matches, found)
		if found == nil && !want.Optional {
			h.missing = append(h.missing, want)
		}
	}
	return h
}

func (h *header) beats(other *header) bool {
	if len(h.missing) != len(other.missing) {
		return len(h.missing) < len(other.missing)
	}
	return h.words() > other.words()
}

// words counts the cells that could be names, which tells a header from a title and from numbers.
func (h *header) words() int { return countOf(h.cells, HasLetter) }

func (h *header) checkUnambiguous(wants []Want) error {
	for i, found := range h.matches {
		if len(found) > 1 {
			return fault.New("columns %d (%s) and %d (%s) could both be %s; rename one of them",
				found[0]+1, quote(h.cells[found[0]]), found[1]+1, quote(h.cells[found[1]]), quote(wants[i].Name))
		}
	}
	return nil
}

func (h *header) missingError() error {
	const mostListed = 40
	name := func(want Want) string { return quote(cmp.Or(want.Chosen, want.Name)) }
	var missing any = name(h.missing[0])
	for _, want := range h.missing[1:] {
		missing = fault.New("%s or %s", missing, name(want))
	}
	var found []string
	for _, cell := range h.cells {
		if cell != "" {
			found = append(found, quote(cell))
		}
	}
	if len(found) > mostListed {
		found = append(found[:mostListed], "…")
	}
	return fault.New("no column is named %s; the columns found are %s", missing, strings.Join(found, ", "))
}

// repeatedBy reports whether a row is the header again, as where files were joined.
func (h *header) repeatedBy(cells []string) bool {
	return slices.EqualFunc(cells, h.cells, strings.EqualFold)
}

func positions(cells []string, name string) []int {
	var found []int
	for i, cell := range cells {
		if cell == name && name != "" {
			found = append(found, i)
		}
	}
	return found
}
