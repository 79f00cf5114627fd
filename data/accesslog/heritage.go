package accesslog

import (
	"cmp"
	"sync"
	"sync/atomic"
)

// A heritage hands the header that is in force at the end of a block to the blocks after it, which other workers scan.
// Only a block with a line that needs a header looks for any, or waits, so that other logs pay nothing.
type heritage struct {
	earlier *heritage
	ready   sync.WaitGroup
	header  atomic.Pointer[columns] // nil, when ready, if that of the earlier block holds
}

// next starts the heritage of the following block. The receiver is nil before the first.
func (h *heritage) next() *heritage {
	next := &heritage{earlier: h}
	next.ready.Add(1)
	return next
}

// inherited waits for the header at the start of the block, which must have bequeathed its own.
func (h *heritage) inherited() (header *columns) {
	for from := h.earlier; from != nil && header == nil; from = from.earlier {
		from.ready.Wait()
		header = from.header.Load()
	}
	if header == nil {
		header = new(columns)
	}
	h.header.CompareAndSwap(nil, header) // shortens the next search
	return header
}

func (s *Scanner) bequeath(header *columns) {
	if !s.bequeathed {
		s.bequeathed = true
		s.Block.heritage.header.Store(header)
		s.Block.heritage.ready.Done()
	}
}

// currentHeader first looks ahead for the block's last header, so that the next block need not wait until this one is read.
func (s *Scanner) currentHeader() *columns {
	if !s.bequeathed {
		last, rest := s.header, s.lines
		for line, ok := rest.cut(); ok; line, ok = rest.cut() {
			if header := headerOf(trimLine(line)); header != nil {
				last = header
			}
		}
		s.bequeath(last)
	}
	if s.header == nil {
		s.header = s.Block.heritage.inherited()
	}
	return s.header
}

// headers gives the header in force at each line of a block that has been scanned.
func (b *Block) headers(lines [][]byte) []*columns {
	headers, header := make([]*columns, len(lines)), b.heritage.inherited()
	for i, line := range lines {
		header = cmp.Or(headerOf(trimLine(line)), header)
		headers[i] = header
	}
	return headers
}
