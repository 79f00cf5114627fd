package accesslog

import (
	"bytes"
	"hash/maphash"
)

// MaxLineLength is the length in bytes past which a line is rejected.
const MaxLineLength = 1 << 20

// A splitter cuts a block into lines, which end in LF, CRLF or CR, and hashes them.
type splitter struct {
	rest           []byte
	nextLF, nextCR int // offsets in rest, or past its end; negative when not known
	seed           maphash.Seed
	hash           uint64 // of the last line
	checksum       uint64 // of all lines so far
}

func newSplitter(data []byte, seed maphash.Seed) splitter {
	return splitter{rest: data, nextLF: -1, nextCR: -1, seed: seed}
}

func (s *splitter) next() (line []byte, ok bool) {
	if len(s.rest) > 0 && s.rest[0] == 0 {
		s.advance(leadingNULs(s.rest))
	}
	if len(s.rest) == 0 {
		return nil, false
	}
	if s.nextLF < 0 {
		s.nextLF = indexOrEnd(s.rest, '\n')
	}
	if s.nextCR < 0 {
		s.nextCR = indexOrEnd(s.rest, '\r')
	}
	end := min(s.nextLF, s.nextCR)
	line = s.rest[:end]
	if s.nextLF == end+1 {
		end++
	}
	s.advance(min(end+1, len(s.rest)))
	s.hash = maphash.Bytes(s.seed, line)
	s.checksum = s.checksum*0x9e3779b97f4a7c15 + s.hash
	return line, true
}

func (s *splitter) advance(n int) {
	s.rest = s.rest[n:]
	s.nextLF -= n
	s.nextCR -= n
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
