package source

import (
	"fmt"
	"io"
)

// The limits on unpacking. Logs shrink by 10 to 1,000 times, and the strongest presets of xz and zstd look back 128 MiB.
const (
	MaxExpansion  = 2000      // times the bytes read from the disk,
	FreeExpansion = 256 << 20 // beyond this many bytes
	MaxWindow     = 256 << 20 // bytes that a decompressor may keep
)

// The problems of a file that is past a limit.
var (
	ErrExpansion = fmt.Errorf("it unpacks to more than the limit of %d times its size; if it is real, unpack it first", MaxExpansion)
	ErrWindow    = fmt.Errorf("it was compressed with a window over the limit of %d MiB; unpack it first", MaxWindow>>20)
)

// A meter compares what comes out at each depth with what was read from the disk, so that nesting gains a bomb nothing.
type meter struct {
	bytes [MaxDepth + 1]int64
	err   error
}

func (m *meter) watch(r io.Reader, depth int) io.Reader { return meteredReader{m, r, depth} }

type meteredReader struct {
	*meter
	r     io.Reader
	depth int
}

func (m meteredReader) Read(p []byte) (int, error) {
	if m.err != nil {
		return 0, m.err
	}
	n, err := m.r.Read(p)
	if m.bytes[m.depth] += int64(n); m.bytes[m.depth] > FreeExpansion+MaxExpansion*m.bytes[0] {
		m.err = ErrExpansion
	}
	return n, err
}
