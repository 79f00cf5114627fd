package source

import (
	"bufio"
	"compress/bzip2"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

type format uint8

const (
	formatText format = iota
	formatGzip
	formatBzip2
	formatXZ
	formatZstd
	formatZip
	formatTar
)

const (
	headSize     = 512      // enough to know any format
	packedBuffer = 64 << 10 // compressed bytes read at a time
)

func sniff(head []byte) format {
	at := func(offset int, magic string) bool {
		return len(head) >= offset+len(magic) && string(head[offset:offset+len(magic)]) == magic
	}
	switch {
	case at(0, "\x1f\x8b"):
		return formatGzip
	case at(0, "BZh") && (at(4, "1AY&SY") || at(4, "\x17rE8P\x90")): // a block, or the end of an empty stream
		return formatBzip2
	case at(0, xzMagic):
		return formatXZ
	case at(0, "\x28\xb5\x2f\xfd"), at(1, "\x2a\x4d\x18") && head[0]>>4 == 5: // a frame, or a skippable one
		return formatZstd
	case at(0, zipMember), at(0, zipEnd):
		return formatZip
	case at(257, "ustar\x00"), at(257, "ustar  \x00"):
		return formatTar
	}
	return formatText
}

func (f format) decompressor(in *bufio.Reader) (io.ReadCloser, error) {
	switch f {
	case formatGzip:
		return gzip.NewReader(in)
	case formatBzip2:
		return io.NopCloser(bzip2.NewReader(in)), nil
	case formatXZ:
		r, err := xz.NewReader(&xzGuard{in: in})
		return io.NopCloser(r), err
	default:
		r, err := zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(false), zstd.WithDecoderMaxWindow(MaxWindow))
		if err != nil {
			return nil, err
		}
		return r.IOReadCloser(), nil
	}
}
