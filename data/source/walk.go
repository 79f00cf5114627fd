package source

import (
	"archive/tar"
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding"

	"logatlas/data/fault"
)

// MaxDepth is how many compressors and archives may lie around a file.
const MaxDepth = 8

// ErrTooDeep is the problem of a file that is wrapped more than MaxDepth times.
var ErrTooDeep = fault.New("archives are nested more than %d deep", MaxDepth)

// Options say how to read an Entry.
type Options struct {
	Encoding string          // of text with no byte order mark; "" is UTF-8
	Progress func(bytes int) // if not nil, is told of every read from the disk
}

// A File is a text: a file on disk, or the innermost content of an archive.
type File struct {
	Name string // fit to show: "logs/a.zip/access.log"

	entry    Entry
	number   int // among the files of the entry
	encoding string
	plain    bool  // the text stands on disk as it is,
	start    int64 // from this offset
}

// Walk calls fn with the UTF-8 text of each file in the entry. A damaged file gives what it holds, then a read error,
// and is listed among the problems. The error is that of fn, of ctx or of an unknown encoding, and ends the walk.
func (e Entry) Walk(ctx context.Context, opts Options, fn func(File, io.Reader) error) ([]Problem, error) {
	enc, err := lookUpEncoding(opts.Encoding)
	if err != nil {
		return nil, err
	}
	disk, err := os.Open(e.path)
	if err != nil {
		return []Problem{newProblem(e.Name, err)}, nil
	}
	defer func() { _ = disk.Close() }()

	w := walker{next: File{entry: e, encoding: opts.Encoding}, encoding: enc, fn: fn}
	w.open(e.Name, w.meter.watch(diskReader{ctx, disk, opts.Progress}, 0), 0)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return w.problems, w.stop
}

type walker struct {
	next     File
	encoding encoding.Encoding
	fn       func(File, io.Reader) error
	problems []Problem
	stop     error
	meter    meter
}

// open takes one layer off r, or hands it over if it is text.
func (w *walker) open(name string, r io.Reader, depth int) {
	watched := &watchedReader{r: r}
	in := bufio.NewReader(watched)
	head, _ := in.Peek(headSize) // watched keeps the error
	switch format := sniff(head); {
	case format == formatText:
		w.text(name, in, depth)
	case depth == MaxDepth:
		w.report(name, ErrTooDeep)
	case format == formatTar:
		w.report(name, w.tar(name, in, depth+1))
	case format == formatZip:
		w.report(name, w.zip(name, bufio.NewReaderSize(in, packedBuffer), depth+1))
	default:
		w.report(name, w.decompress(name, format, in, depth+1))
	}
	if !errors.Is(watched.err, io.EOF) {
		w.report(name, watched.err)
	}
}

func (w *walker) text(name string, in *bufio.Reader, depth int) {
	file := w.next
	w.next.number++
	text, skipped := decode(in, w.encoding)
	file.Name, file.plain, file.start = name, depth == 0 && text == io.Reader(in), int64(skipped)
	w.stop = w.fn(file, text)
}

func (w *walker) decompress(name string, f format, in io.Reader, depth int) error {
	r, err := f.decompressor(bufio.NewReaderSize(in, packedBuffer))
	if err != nil {
		return err
	}
	defer func() { _ = r.Close() }()
	w.open(name, w.meter.watchUnpacked(r, depth, f == formatGzip), depth)
	return nil
}

func (w *walker) tar(name string, in io.Reader, depth int) error {
	archive := tar.NewReader(in)
	for w.stop == nil {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, in) // a compressor around it checks its sum at the very end
			return err
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) { // names are only shown
			return err
		}
		if header.Typeflag == tar.TypeReg || header.Typeflag == tar.TypeGNUSparse {
			w.member(name, header.Name, w.meter.watch(archive, depth), depth)
		}
	}
	return nil
}

// member opens a file of an archive, unless it is one of the "._" files in which macOS packs attributes.
func (w *walker) member(archive, name string, r io.Reader, depth int) {
	if !strings.HasPrefix(name[strings.LastIndexByte(name, '/')+1:], "._") {
		w.open(memberName(archive, name), r, depth)
	}
}

func memberName(archive, name string) string {
	return archive + "/" + strings.ToValidUTF8(strings.TrimPrefix(name, "./"), "\uFFFD")
}

// report notes a problem once, though a cut shows in every layer around it.
func (w *walker) report(name string, err error) {
	if err == nil || w.stop != nil && errors.Is(err, w.stop) {
		return
	}
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	} else if errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		err = ErrWindow
	}
	problem := newProblem(name, err)
	if n := len(w.problems); n > 0 {
		last := w.problems[n-1]
		if last.File == name || errors.Is(last.Err, ErrExpansion) ||
			strings.HasPrefix(last.File, name+"/") && errors.Is(last.Err, problem.Err) {
			return
		}
	}
	w.problems = append(w.problems, problem)
}

// A watchedReader keeps its first error, and repeats it.
type watchedReader struct {
	r   io.Reader
	err error
}

func (w *watchedReader) Read(p []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.r.Read(p)
	}
	return n, w.err
}

// A diskReader reports progress and stops when cancelled.
type diskReader struct {
	ctx      context.Context
	file     *os.File
	progress func(int)
}

func (d diskReader) Read(p []byte) (int, error) {
	if err := d.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := d.file.Read(p)
	if d.progress != nil {
		d.progress(n)
	}
	return n, err
}
