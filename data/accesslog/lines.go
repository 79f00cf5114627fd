package accesslog

import (
	"bytes"

	"github.com/zeebo/xxh3"
)

// MaxLineLength is the length in bytes past which a line is rejected.
const MaxLineLength = 1 << 20

// A splitter cuts a block into lines, which end in LF, CRLF or CR, and hashes them.
type splitter struct {
	data           []byte
	at             int
	nextLF, nextCR int     // or the end of the data; not yet known when before at
	outline        outline // of the last line, where the processor can trace it
	hash           uint64  // of the last line
	checksum       uint64  // of all lines so far
}

func newSplitter(data []byte) splitter {
	return splitter{data: data, nextLF: -1, nextCR: -1}
}

func (s *splitter) next() (line []byte, ok bool) {
	if line, ok = s.cut(); ok {
		s.hash = xxh3.Hash(line)
		s.checksum = s.checksum*0x9e3779b97f4a7c15 + s.hash
	}
	return line, ok
}

// cut is next without the hashes.
func (s *splitter) cut() (line []byte, ok bool) {
	data, at := s.data, s.at
	if at < len(data) && data[at] == 0 {
		at += leadingNULs(data[at:])
	}
	if at >= len(data) {
		return nil, false
	}
	var end int
	if canTrace {
		trace(data[at:], &s.outline)
		end = at + int(s.outline.end)
	} else {
		end = s.lineEnd(at)
	}
	if s.at = end + 1; hasAt(data, end, "\r\n") {
		s.at++
	}
	return data[at:end], true
}

func (s *splitter) lineEnd(at int) int {
	if s.nextLF < at {
		s.nextLF = at + indexOrEnd(s.data[at:], '\n')
	}
	if s.nextCR < at {
		s.nextCR = at + indexOrEnd(s.data[at:], '\r')
	}
	return min(s.nextLF, s.nextCR)
}

func indexOrEnd(data []byte, c byte) int {
	if i := bytes.IndexByte(data, c); i >= 0 {
		return i
	}
	return len(data)
}

// leadingNULs counts the zeros that logrotate's copytruncate, or a crash, leaves before a line.
func leadingNULs(data []byte) int {
	return len(data) - len(bytes.TrimLeft(data, "\x00"))
}
