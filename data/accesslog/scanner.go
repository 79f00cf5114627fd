package accesslog

import (
	"math"

	"github.com/zeebo/xxh3"
)

// A Scanner steps through the lines of one block. It allocates only for the times and numbers that spreadsheets spell.
type Scanner struct {
	Block *Block // being scanned; it may be kept

	Comment bool   // the line is blank, a directive, a header or a server's own message
	Reason  Reason // why the line was rejected, if it was

	lines      splitter
	layouts    *layouts
	header     *columns // in force; nil until it is needed
	bequeathed bool     // the next block can learn its header
	expendable bool     // its blocks are; see Request
	json       jsonReader
	dates      dateJudge // of the block's file
	piece      piece     // the last that a container runtime wrote,
	pieceLine  int       // and its number in the block
}

// Next moves to the next line, and reports whether there is one. Unless it is a comment or rejected, it is read into r.
func (s *Scanner) Next(r *Request) bool {
	line, ok := s.lines.next()
	b := s.Block
	if !ok {
		b.checksum = s.lines.checksum
		s.bequeath(s.header)
		return false
	}
	b.Lines++
	s.Comment, s.Reason = false, Accepted
	if len(line) > MaxLineLength {
		s.Reason = TooLong
		return true
	}
	r.line = line
	if len(line) == 0 || line[0] <= '#' || line[0] > 'z' || s.layouts.custom != nil || startsWithDay(line) || !r.readUsual(0, &s.lines.outline) {
		s.Reason = s.read(r)
		b.rejectedFor[s.Reason] = true
	}
	if s.Reason == Accepted && !s.Comment {
		b.cover(r.Time)
		b.Requests++
		b.tally.count(r)
	}
	return true
}

// Hash is a 64-bit hash of the line, without its wrappers.
func (s *Scanner) Hash() uint64 { return s.lines.hash }

func (s *Scanner) start(b *Block, data []byte) {
	b.Earliest, b.stretch.from = math.MaxUint32, math.MaxUint32
	s.Block, s.lines, s.header, s.bequeathed = b, newSplitter(data), nil, false
	s.piece, s.pieceLine = b.before, 0
}

// MaxWrappers is how many may lie around a line.
const MaxWrappers = 6

// read takes off one wrapper after another, until a layout fits. The order of the attempts is fixed, so that no line's
// reading depends on other lines, but for a header, the order of dates and a line in pieces.
func (s *Scanner) read(r *Request) Reason {
	r.line, r.detached, r.dates, r.expendable = trimLine(r.line), false, s.dates, s.expendable
	if header := headerOf(r.line); header != nil {
		s.header, s.Comment = header, true
		return Accepted
	}
	if s.isFragment(r.line) {
		return Fragment
	}
	closest := BadLayout
	for layer := range MaxWrappers {
		length := len(r.line)
		if r.dropColours(); layer > 0 || len(r.line) < length {
			s.lines.hash = xxh3.Hash(r.line) // so that a wrapped copy is known as a copy
		}
		if s.Comment = isBlank(r.line) || r.line[0] == '#'; s.Comment {
			return Accepted
		}
		reason, unwrapped := s.readLayer(r)
		if reason == Accepted {
			return Accepted
		}
		if closest = closer(closest, reason); !unwrapped {
			break
		}
		r.line = trimLine(r.line)
	}
	return closest
}

// readLayer reads the line as it stands, or else takes a wrapper off it.
func (s *Scanner) readLayer(r *Request) (reason Reason, unwrapped bool) {
	if reason = s.layouts.readCustom(r); reason == Accepted {
		return Accepted, false
	}
	if r.line[0] == '{' {
		outcome, jsonReason := s.json.read(r)
		s.Comment = outcome == jsonMessage
		return closer(reason, jsonReason), outcome == jsonWrapper
	}
	if !startsWithDay(r.line) && (r.readUsualVhost() || r.readUsual(0, new(outline))) {
		return Accepted, false
	}
	if reason = closer(reason, s.currentHeader().read(r)); reason == Accepted {
		return Accepted, false
	}
	if reason = closer(reason, readBalancer(r)); reason == Accepted {
		return Accepted, false
	}
	if n := WrapperLength(r.line); n > 0 {
		r.line = r.line[n:]
		return reason, true
	}
	return closer(reason, s.layouts.read(r)), false
}

// closer prefers success, and then the first reason that says more than BadLayout.
func closer(first, second Reason) Reason {
	if first == BadLayout || second == Accepted {
		return second
	}
	return first
}
