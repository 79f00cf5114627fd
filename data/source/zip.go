package source

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"strings"

	"github.com/klauspost/compress/flate"
)

// A zip is read from the front, by its local headers (PKWARE's APPNOTE, section 4.3). archive/zip starts from the
// directory at the end, which a cut archive lacks and a nested one cannot seek to.

const (
	zipMember     = "PK\x03\x04"
	zipDescriptor = "PK\x07\x08"
	zipDirectory  = "PK\x01\x02"
	zipEnd        = "PK\x05\x06"

	zipEncrypted   = 1 << 0
	zipSizesFollow = 1 << 3 // the checksum and sizes are in a descriptor after the data

	zipBzip2, zipZstd, zipXZ = 12, 93, 95 // methods whose data is a whole file of that format

	maxDescriptor = 24
)

// ErrEncrypted is the problem of a member of a zip that needs a password.
var ErrEncrypted = errors.New("protected by a password")

var little = binary.LittleEndian

type zipHeader struct {
	Signature                          [4]byte
	Version, Flags, Method, Time, Date uint16
	CRC, PackedSize, Size              uint32
	NameLength, ExtraLength            uint16
}

func (w *walker) zip(name string, in *bufio.Reader, depth int) error {
	for w.stop == nil {
		signature, err := in.Peek(4)
		switch {
		case err != nil:
			return err
		case string(signature) == zipDirectory || string(signature) == zipEnd:
			return nil
		case string(signature) != zipMember:
			return zip.ErrFormat
		}
		if err := w.zipMember(name, in, depth); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) zipMember(archive string, in *bufio.Reader, depth int) error {
	var h zipHeader
	if err := binary.Read(in, little, &h); err != nil {
		return err
	}
	tail := make([]byte, int(h.NameLength)+int(h.ExtraLength))
	if _, err := io.ReadFull(in, tail); err != nil {
		return err
	}
	name := string(tail[:h.NameLength])
	data, problem := h.data(in, h.packedSize(tail[h.NameLength:]))
	sum := crc32.NewIEEE()
	content := &watchedReader{r: io.TeeReader(w.meter.watchUnpacked(data, depth, h.Method == zip.Deflate), sum)}
	if problem == nil && !strings.HasSuffix(name, "/") {
		w.member(archive, name, content, depth)
	}
	if w.stop != nil {
		return w.stop
	}
	if _, err := io.Copy(io.Discard, content); err != nil {
		return err
	}
	if h.Flags&zipSizesFollow != 0 {
		h.CRC = readDescriptor(in, sum.Sum32())
	}
	if problem == nil && h.Method <= zip.Deflate && h.CRC != sum.Sum32() {
		problem = zip.ErrChecksum
	}
	w.report(memberName(archive, name), problem)
	return nil
}

// packedSize looks for a size of 4 GB or more in the Zip64 extra field.
func (h zipHeader) packedSize(extra []byte) int64 {
	for h.PackedSize == math.MaxUint32 && len(extra) >= 20 {
		if little.Uint16(extra) == 1 {
			return int64(little.Uint64(extra[12:]))
		}
		extra = extra[min(len(extra), 4+int(little.Uint16(extra[2:]))):]
	}
	return int64(h.PackedSize)
}

// data reads up to the end of the member. With a problem, what it reads is only good for skipping.
func (h zipHeader) data(in *bufio.Reader, size int64) (r io.Reader, problem error) {
	r = &sizedReader{in, size}
	if h.Flags&zipSizesFollow != 0 {
		r = &unsizedReader{in: in}
	}
	if h.Flags&zipEncrypted != 0 {
		return r, ErrEncrypted
	}
	switch h.Method {
	case zip.Deflate:
		return flate.NewReader(in), nil // finds its own end
	case zip.Store, zipBzip2, zipZstd, zipXZ:
		return r, nil
	}
	return r, zip.ErrAlgorithm
}

// readDescriptor skips a descriptor, whose signature is optional and whose sizes have 4 or 8 bytes, and returns its checksum.
// If the archive ends here it returns fallback, and leaves the cut for the next read to find.
func readDescriptor(in *bufio.Reader, fallback uint32) uint32 {
	head, err := in.Peek(maxDescriptor + 4)
	if err != nil {
		_, _ = in.Discard(len(head))
		return fallback
	}
	body := bytes.TrimPrefix(head, []byte(zipDescriptor))
	sum, length := little.Uint32(body), 12
	if next := string(body[length : length+4]); next != zipMember && next != zipDirectory {
		length = 20
	}
	_, _ = in.Discard(len(head) - len(body) + length)
	return sum
}

// A sizedReader is an io.LimitedReader that minds an early end.
type sizedReader struct {
	in   io.Reader
	left int64
}

func (s *sizedReader) Read(p []byte) (int, error) {
	if s.left <= 0 {
		return 0, io.EOF
	}
	n, err := s.in.Read(p[:min(int64(len(p)), s.left)])
	s.left -= int64(n)
	if err == io.EOF {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// An unsizedReader reads up to the descriptor that gives the number of bytes before it.
type unsizedReader struct {
	in   *bufio.Reader
	read uint32
}

func (u *unsizedReader) Read(p []byte) (int, error) {
	const sizeAt, needed = 8, 12
	if head, _ := u.in.Peek(needed); len(head) < needed {
		if len(head) == 0 {
			return 0, io.ErrUnexpectedEOF
		}
		return u.in.Read(p)
	}
	window, _ := u.in.Peek(u.in.Buffered())
	if string(window[:4]) == zipDescriptor && little.Uint32(window[sizeAt:]) == u.read {
		return 0, io.EOF
	}
	window = window[:min(len(window), len(p)+needed)]
	safe := len(window) - len(zipDescriptor) + 1
	if i := bytes.Index(window[1:], []byte(zipDescriptor)); i >= 0 {
		safe = i + 1
	}
	n, err := u.in.Read(p[:min(len(p), safe)])
	u.read += uint32(n)
	return n, err
}
