package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"logatlas/data/fault"
	"logatlas/data/source"
)

// Sheet holds the wanted columns of a table file. Its methods take a [Want]'s Name.
type Sheet struct {
	path      string
	separator byte
	columns   []sheetColumn
	lines     []int // where each row starts
	zoned     int   // times read that name their zone
}

type sheetColumn struct {
	name, header string
	position     int
	cells        []string
	degrees      bool // too small for thousands, so 110,011 is 110.011
}

// Read reads the wanted columns of an XLSX workbook, or of a CSV or TSV file, which may be compressed.
// It finds the separator and the header row by those columns, and skips titles,
// empty rows and repeated headers. An empty encoding means UTF-8, or what a byte order mark says.
func Read(path, encoding string, wants ...Want) (*Sheet, error) {
	return read(path, encoding, wants, nil)
}

// rowFilter says whether to keep a row, given all its cells and those of the wanted columns found.
type rowFilter func(all, wanted []string) bool

func read(path, encoding string, wants []Want, keep rowFilter) (*Sheet, error) {
	text, err := ReadText(path, encoding, wants...)
	if err != nil {
		return nil, err
	}
	return parse(path, text, wants, keep)
}

// Parse is [Read] for the text that [ReadText] gave. The path is for messages.
func Parse(path, text string, wants ...Want) (*Sheet, error) { return parse(path, text, wants, nil) }

func parse(path, text string, wants []Want, keep rowFilter) (*Sheet, error) {
	s := &Sheet{path: path}
	h, err := findHeader(text, wants)
	if err != nil {
		return nil, s.named(err)
	}
	return s.fill(h, wants, keep)
}

// ParseBare is [Parse] for rows with no header, which start at a line of their file and have the given columns.
func ParseBare(path, rows string, line int, columns []string, wants ...Want) (*Sheet, error) {
	body := scanner{rows, separatorOf(rows), line}
	return (&Sheet{path: path}).fill(newHeader(columns, body, wants, foldedNames(wants)), wants, nil)
}

func (s *Sheet) fill(h *header, wants []Want, keep rowFilter) (*Sheet, error) {
	s.separator = h.body.separator
	rows := min(strings.Count(h.body.rest, "\n")+1, 1<<20, len(h.body.rest)/len(h.cells)+1)
	s.lines = make([]int, 0, rows)
	for i, found := range h.matches {
		if found != nil {
			s.columns = append(s.columns, sheetColumn{
				name: wants[i].Name, header: h.cells[found[0]], position: found[0], cells: make([]string, 0, rows),
			})
		}
	}
	if err := s.readRows(h, keep); err != nil {
		return nil, s.named(err)
	}
	return s, nil
}

func (s *Sheet) readRows(h *header, keep rowFilter) (err error) {
	var cells []string
	wanted := make([]string, len(s.columns))
	for body := h.body; body.rest != ""; {
		line := body.line
		if cells, err = body.row(cells[:0]); err != nil {
			return err
		}
		if blank(cells) || h.repeatedBy(cells) {
			continue
		}
		clear(wanted)
		for i := range s.columns {
			if position := s.columns[i].position; position < len(cells) {
				wanted[i] = cells[position]
			}
		}
		if keep != nil && !keep(cells, wanted) {
			continue
		}
		if len(cells) > len(h.cells) && !blank(cells[len(h.cells):]) {
			return fault.New("line %d has %d cells but the header has %d; put quotation marks around any value that holds %q",
				line, len(cells), len(h.cells), string(rune(s.separator)))
		}
		for i, cell := range wanted {
			s.columns[i].cells = append(s.columns[i].cells, cell)
		}
		s.lines = append(s.lines, line)
	}
	return nil
}

// Rows returns the number of rows below the header.
func (s *Sheet) Rows() int { return len(s.lines) }

// Line returns the line of the file on which a row starts, for messages.
func (s *Sheet) Line(row int) int { return s.lines[row] }

// Columns returns the names of the columns read. From [ReadWhole] those are the headers,
// with the column's number in brackets after one that is blank or repeated.
func (s *Sheet) Columns() []string {
	names := make([]string, len(s.columns))
	for i, c := range s.columns {
		names[i] = c.name
	}
	return names
}

// Header returns a column's name as the file spells it, or "" if the file lacks the column.
func (s *Sheet) Header(name string) string {
	if c := s.column(name); c != nil {
		return c.header
	}
	return ""
}

// Strings returns a column's trimmed cells with their accents composed, or nil if the file lacks the column.
func (s *Sheet) Strings(name string) []string {
	c := s.column(name)
	if c == nil {
		return nil
	}
	cells := slices.Clone(c.cells)
	for i, cell := range cells {
		if !plainASCII(cell) {
			cells[i] = norm.NFC.String(cell)
		}
	}
	return cells
}

// Names is [Sheet.Strings] with a blank for each mark of no value, lest all who are NULL become one user.
func (s *Sheet) Names(column string) []string {
	names := s.Strings(column)
	for i, name := range names {
		if IsNull(name) {
			names[i] = ""
		}
	}
	return names
}

func (s *Sheet) column(name string) *sheetColumn {
	for i := range s.columns {
		if s.columns[i].name == name {
			return &s.columns[i]
		}
	}
	return nil
}

func (s *Sheet) named(err error) error { return source.Problem{File: s.path, Err: err} }

func (s *Sheet) cellError(c *sheetColumn, row int, problem error) error {
	return s.named(fault.New("line %d: %s in column %s %w", s.Line(row), quote(c.cells[row]), quote(c.header), problem))
}

// quote makes a cell fit for a message.
func quote(cell string) string {
	const longest = 60
	if utf8.RuneCountInString(cell) > longest {
		cell = fmt.Sprintf("%.*s…", longest, cell)
	}
	return `"` + Printable(cell) + `"`
}
