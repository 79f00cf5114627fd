package accesslog

import (
	"bytes"
	"errors"
	"math/bits"
	"slices"
	"unicode/utf8"
)

// openingLength is how much of a file is kept, to tell why it is no log.
const openingLength = 2048

// A TableError is the Err of a file that is skipped, though it looks like a table of requests.
type TableError uint8

// What keeps a table from being read.
const (
	NoTimeColumn TableError = iota
	NoClientColumn
	NoURLColumn
	HeaderIsNotUTF8
	LinesAreQuoted // each is one cell
)

// Error gives a stable key.
func (e TableError) Error() string {
	return [...]string{"no-time-column", "no-client-column", "no-url-column", "encoding", "quoted-lines"}[e]
}

func (s *stream) whyNoLog() error {
	some := func(reason Reason) bool {
		return slices.ContainsFunc(s.blocks, func(b *Block) bool { return b.rejectedFor[reason] })
	}
	switch {
	case some(UnsettledDate):
		_, err := s.order()
		return DateOrderError{err}
	case some(BadTime):
		return ErrTimes
	}
	if bytes.IndexByte(s.opening, 0) >= 0 { // not text
		return ErrNotALog
	}
	lines := newSplitter(s.opening[:bytes.LastIndexAny(s.opening, "\r\n")+1])
	for line, ok := lines.cut(); ok; line, ok = lines.cut() {
		if err := whyNoTable(line); err != nil {
			return err
		}
	}
	return ErrNotALog
}

// whyNoTable gives nil for a line that is not nearly a header or a row.
func whyNoTable(line []byte) error {
	if hasAt(line, 0, `"`) && cellEnd(line, 1) == len(line)-1 && bytes.Contains(line, []byte(`] ""`)) {
		return LinesAreQuoted
	}
	for _, c := range asHeaders(line) {
		switch lack := c.set.lack(); {
		case !utf8.Valid(line):
			return HeaderIsNotUTF8
		case bits.OnesCount32(uint32(c.set&^(1<<fieldSkipped))) < 3:
		case errors.Is(lack, ErrNoTime):
			return NoTimeColumn
		case errors.Is(lack, ErrNoClient):
			return NoClientColumn
		case errors.Is(lack, ErrNoRequest):
			return NoURLColumn
		}
	}
	return nil
}
