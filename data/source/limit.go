package source

import (
	"io"

	"logatlas/data/fault"
)

// The limits on unpacking. Logs shrink by 10 to 1,000 times, and the strongest presets of xz and zstd look back 128 MiB.
// Deflate (gzip and zip) packs even a log of one repeated line less than 400 times, and a run of one byte 1,030 times.
const (
	MaxExpansion  = 2000      // times the bytes read from the disk,
	MaxInflation  = 500       // or times those that went into Deflate,
	FreeExpansion = 256 << 20 // beyond this many bytes
	MaxWindow     = 256 << 20 // bytes that a decompressor may keep
)

// The problems of a file that is past a limit.
var (
	ErrExpansion = fault.New("it unpacks to more than the limit of %d times its size (%d for gzip and zip); if it is real, unpack it first",
		MaxExpansion, MaxInflation)
	ErrWindow = fault.New("it was compressed with a window over the limit of %d MiB; unpack it first", MaxWindow>>20)
)

// A meter compares what comes out at each depth with what was read from the disk, so that nesting gains a bomb nothing.
type meter struct {
	bytes [MaxDepth + 1]int64
	err   error
}

func (m *meter) watch(r io.Reader, depth int) io.Reader {
	return meteredReader{m, r, depth, false}
}

// watchUnpacked is watch for what a decompressor gives.
func (m *meter) watchUnpacked(r io.Reader, depth int, deflate bool) io.Reader {
	return meteredReader{m, r, depth, deflate}
}

type meteredReader struct {
	*meter
	r       io.Reader
	depth   int
	deflate bool
}

func (m meteredReader) Read(p []byte) (int, error) {
	if m.err != nil {
		return 0, m.err
	}
	n, err := m.r.Read(p)
	m.bytes[m.depth] += int64(n)
	if over := m.bytes[m.depth] - FreeExpansion; over > MaxExpansion*m.bytes[0] || m.deflate && over > MaxInflation*m.bytes[m.depth-1] {
		m.err = ErrExpansion
	}
	return n, err
}
