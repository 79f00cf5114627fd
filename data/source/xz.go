package source

import (
	"bufio"
	"encoding/binary"
	"io"
)

const xzMagic = "\xfd7zXZ\x00"

// An xzGuard passes an xz file on, but stops at a block whose window is over MaxWindow, which the decoder would
// allocate unasked. It follows only the lengths of the parts (The .xz File Format, sections 2 and 3), and leaves damage to the decoder.
type xzGuard struct {
	in      *bufio.Reader
	left    int // of the current part
	place   xzPlace
	check   int // length of the checksum after each block
	inBlock int // bytes of the block so far
}

type xzPlace uint8

const (
	beforeStream xzPlace = iota
	beforeBlock
	beforeChunk
)

func (g *xzGuard) Read(p []byte) (n int, err error) {
	if g.left == 0 {
		if g.left, err = g.nextPart(); err != nil {
			return 0, err
		}
	}
	n, err = g.in.Read(p[:min(len(p), g.left)])
	g.left -= n
	return n, err
}

// nextPart returns the length of what comes next.
func (g *xzGuard) nextPart() (int, error) {
	const streamHeader = 12
	head, _ := g.in.Peek(streamHeader)
	switch {
	case len(head) < streamHeader: // the footer, or a cut that the next read reports
		return streamHeader, nil
	case g.place == beforeChunk:
		return g.chunk(head), nil
	case g.place == beforeBlock && head[0] != 0:
		g.place, g.inBlock = beforeChunk, 0
		header, _ := g.in.Peek(4 * (int(head[0]) + 1))
		return len(header), checkXZWindow(header)
	case g.place == beforeStream && string(head[:len(xzMagic)]) == xzMagic:
		g.place, g.check = beforeBlock, 0
		if kind := int(head[7] & 15); kind > 0 {
			g.check = 4 << ((kind - 1) / 3)
		}
		return streamHeader, nil
	}
	g.place = beforeStream // through the index, the footer and padding
	return 1, nil
}

// chunk returns the length of an LZMA2 chunk, or of the end of the block.
func (g *xzGuard) chunk(head []byte) (length int) {
	switch control := head[0]; {
	case control == 0:
		g.place = beforeBlock
		return 1 + (3 - g.inBlock%4) + g.check
	case control < 0x80: // stored
		length = 3 + 1 + int(binary.BigEndian.Uint16(head[1:]))
	case control < 0xc0:
		length = 5 + 1 + int(binary.BigEndian.Uint16(head[3:]))
	default: // with new properties
		length = 6 + 1 + int(binary.BigEndian.Uint16(head[3:]))
	}
	g.inBlock += length
	return length
}

// checkXZWindow reads the header of a block with one filter, LZMA2, as the decoder takes no other.
func checkXZWindow(header []byte) error {
	const lzma2 = 0x21
	flags, rest := header[1], header[2:]
	var last [2]uint64 // the filter, and the length of its properties
	for range int(flags>>7+flags>>6&1) + len(last) {
		value, n := binary.Uvarint(rest)
		if n <= 0 {
			return io.ErrUnexpectedEOF
		}
		last, rest = [2]uint64{last[1], value}, rest[n:]
	}
	if last[0] == lzma2 && len(rest) > 0 && uint64(2|rest[0]&1)<<(rest[0]&63/2+11) > MaxWindow {
		return ErrWindow
	}
	return nil
}
