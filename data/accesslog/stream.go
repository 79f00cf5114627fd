package accesslog

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"sync"

	"logatlas/data/source"
)

// A stream cuts the text of a file into blocks for any number of workers. Where it cuts depends on the text alone.
type stream struct {
	file      source.File
	blockSize int
	order     fileOrder // nil in a feed, whose dates are never doubtful

	mu       sync.Mutex
	text     io.Reader // nil once it has ended
	carry    []byte    // read, but not yet handed out
	offset   int64     // of carry in the text
	overlong bool      // carry is the rest of a line that was too long
	blocks   []*Block
	opening  []byte
	heritage *heritage // of the last block
	last     piece     // its last line
}

// next reads a block into buf, or into a larger buffer that it returns. The block is nil at the end.
func (s *stream) next(buf []byte) (*Block, []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	buf = append(buf[:0], s.carry...)
	for s.text != nil {
		var err error
		buf, err = s.fill(buf)
		buf = s.skip(buf, err != nil)
		end := s.blockEnd(buf, err)
		if err != nil {
			s.text, s.carry = nil, nil
		} else if end > 0 {
			s.carry = append(s.carry[:0], buf[end:]...)
		}
		if end > 0 {
			if len(s.blocks) == 0 {
				s.opening = slices.Clone(buf[:min(end, openingLength)])
			}
			b := &Block{span: source.Span{Offset: s.offset, Length: end}, heritage: s.heritage.next(), before: s.last}
			s.heritage, s.last = b.heritage, lastPiece(buf[:end])
			s.blocks = append(s.blocks, b)
			s.offset += int64(end)
			return b, buf[:end]
		}
	}
	return nil, buf
}

// fill appends a block's worth of text. io.ReadFull would not tell a short last block from a cut archive.
func (s *stream) fill(buf []byte) (_ []byte, err error) {
	full := len(buf) + max(s.blockSize, len(buf))
	buf = slices.Grow(buf, full-len(buf))
	for len(buf) < full && err == nil {
		var n int
		n, err = s.text.Read(buf[len(buf):full])
		buf = buf[:len(buf)+n]
	}
	return buf, err
}

// skip drops what belongs to no block: the rest of an overlong line, and leading NULs.
func (s *stream) skip(buf []byte, last bool) []byte {
	n := 0
	if s.overlong {
		n = min(indexOrEnd(buf, '\n'), indexOrEnd(buf, '\r'))
		if hasAt(buf, n, "\r\n") {
			n++
		}
		if n < len(buf) && (buf[n] == '\n' || n+1 < len(buf) || last) {
			n++
			s.overlong = false
		}
	}
	if n += leadingNULs(buf[n:]); n == 0 {
		return buf
	}
	s.offset += int64(n)
	return buf[:copy(buf, buf[n:])]
}

// blockEnd finds the end of the whole lines in buf. After a read error, what follows them is half a line.
func (s *stream) blockEnd(buf []byte, err error) int {
	if errors.Is(err, io.EOF) {
		return len(buf)
	}
	end := bytes.LastIndexByte(buf, '\n') + 1
	if end < len(buf) {
		end += bytes.LastIndexByte(buf[end:len(buf)-1], '\r') + 1 // a last CR may be half of a CRLF
	}
	if end == 0 && len(buf) > MaxLineLength+1 {
		s.overlong = true
		return MaxLineLength + 1 // enough of it to be rejected
	}
	return end
}

// close makes sure that no worker reads the text any more.
func (s *stream) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.text = nil
}
