package source

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
)

// ErrNotOneFile is the error of Read for a folder, or an archive with several files or none.
var ErrNotOneFile = errors.New("not a single file")

// Read calls fn with the UTF-8 text of one file, which may be compressed or alone in an archive.
// Errors of fn are returned as they are; the others name the file.
func Read(path, encoding string, fn func(io.Reader) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return newProblem(path, err)
	}
	if info.IsDir() {
		return Problem{path, ErrNotOneFile}
	}
	files := 0
	problems, err := Entry{Name: path, path: path}.Walk(context.Background(), Options{Encoding: encoding}, func(_ File, r io.Reader) error {
		if files++; files > 1 {
			return Problem{path, ErrNotOneFile}
		}
		return fn(r)
	})
	switch {
	case len(problems) > 0: // the cause of whatever fn made of it
		return problems[0]
	case err == nil && files == 0:
		return Problem{path, ErrNotOneFile}
	}
	return err
}

// A Span is a range of bytes in the text of a File.
type Span struct {
	Offset int64
	Length int
}

// errFound ends a walk that has done its job.
var errFound = errors.New("found")

// Reread opens the file again and calls fn with the bytes of each span, which are valid during the call.
// Spans ascend and do not overlap. A plain file is read only there; any other is unpacked up to the last span.
func (f File) Reread(ctx context.Context, spans []Span, fn func(i int, data []byte) error) error {
	if !IsRegular(f.entry.path) {
		return Problem{f.Name, fs.ErrNotExist} // a pipe would block, and not give the same again
	}
	if f.plain {
		return f.rereadPlain(ctx, spans, fn)
	}
	_, err := f.entry.Walk(ctx, Options{Encoding: f.encoding}, func(other File, r io.Reader) error {
		if other.number != f.number {
			return nil
		}
		skip := func(n int64) error { _, err := io.CopyN(io.Discard, r, n); return err }
		if err := readSpans(ctx, r, skip, spans, fn); err != nil {
			return err
		}
		return errFound
	})
	switch {
	case errors.Is(err, errFound):
		return nil
	case err == nil:
		return Problem{f.Name, fs.ErrNotExist}
	}
	return err
}

func (f File) rereadPlain(ctx context.Context, spans []Span, fn func(int, []byte) error) error {
	disk, err := os.Open(f.entry.path)
	if err != nil {
		return newProblem(f.Name, err)
	}
	defer func() { _ = disk.Close() }()
	skip := func(n int64) error { _, err := disk.Seek(n, io.SeekCurrent); return err }
	if err := skip(f.start); err != nil {
		return err
	}
	return readSpans(ctx, disk, skip, spans, fn)
}

func readSpans(ctx context.Context, r io.Reader, skip func(int64) error, spans []Span, fn func(int, []byte) error) error {
	var data []byte
	var at int64
	for i, span := range spans {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := skip(span.Offset - at); err != nil {
			return err
		}
		data = slices.Grow(data[:0], span.Length)[:span.Length]
		if _, err := io.ReadFull(r, data); err != nil {
			return err
		}
		if err := fn(i, data); err != nil {
			return err
		}
		at = span.Offset + int64(span.Length)
	}
	return nil
}
