package accesslog

import (
	"bytes"
	"math"
	"sync"
)

// A Scanner steps through the lines of one block, without allocating.
type Scanner struct {
	Block *Block // being scanned; it may be kept

	Comment bool   // the line is blank or a directive
	Reason  Reason // why the line was rejected, if it was

	lines   splitter
	layouts *layouts
}

type layouts struct {
	heads []*Layout
	tail  *Layout
}

var usualLayouts = sync.OnceValue(func() *layouts {
	return &layouts{[]*Layout{compile(commonFormat), compile(vhostFormat)}, compile(combinedTail)}
})

// Next moves to the next line, and reports whether there is one. Unless it is a comment or rejected, it is read into r.
func (s *Scanner) Next(r *Request) bool {
	line, ok := s.lines.next()
	b := s.Block
	if !ok {
		b.checksum = s.lines.checksum
		return false
	}
	b.Lines++
	s.Comment, s.Reason = false, Accepted
	if len(line) > MaxLineLength {
		s.Reason = TooLong
		return true
	}
	if len(line) > 0 && (line[0] <= ' ' || line[0] > '~') {
		line = bytes.TrimLeft(line, " \t\x1a\uFEFF") // joined files leave their marks in the middle
	}
	if s.Comment = len(line) == 0 || line[0] == '#'; s.Comment {
		return true
	}
	if r.line = line; !r.readUsual() {
		s.Reason = s.layouts.read(r)
	}
	if s.Reason == Accepted {
		b.Requests++
		b.tally.count(r)
		b.Earliest, b.Latest = min(b.Earliest, r.Time), max(b.Latest, r.Time)
	}
	return true
}

// Hash is a 64-bit hash of the line.
func (s *Scanner) Hash() uint64 { return s.lines.hash }

func (s *Scanner) start(b *Block, data []byte) {
	b.Earliest = math.MaxUint32
	s.Block, s.lines = b, newSplitter(data)
}

// read tries the layouts in a fixed order, so that no line's reading depends on the lines before it.
func (l *layouts) read(r *Request) Reason {
	for _, head := range l.heads {
		r.fields = [fieldCount]extent{}
		end, reason := head.scan(r, 0)
		if reason == Accepted {
			return l.readTail(r, end)
		}
		if reason != BadLayout {
			return reason
		}
	}
	return BadLayout
}

func (l *layouts) readTail(r *Request, at int) Reason {
	end, reason := l.tail.scan(r, at)
	if r.HasAgent = reason == Accepted; !r.HasAgent {
		r.fields[fieldReferrer], end = extent{}, at
		if bytes.Count(r.line[at:], []byte(`"`))%2 != 0 {
			return Incomplete
		}
	}
	r.trailing = end
	switch {
	case end == len(r.line) || r.line[end] == ' ' || r.line[end] == '\t':
		return Accepted
	case r.HasAgent:
		return BadLayout
	}
	return BadSize
}
