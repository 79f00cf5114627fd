package table

import (
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"logatlas/data/fault"
	"logatlas/data/source"
)

const maxBytes = 1 << 30

var errWorkbook = errors.New("this workbook is damaged, has a password or is not XLSX; save the sheet as XLSX or CSV and open that")

// ReadText returns the whole of a file that may be a table, as valid UTF-8 whose lines end in LF.
// A workbook gives, as TSV, its first visible sheet with the wanted columns, or else the first that is not empty.
func ReadText(path, encoding string, wants ...Want) (string, error) {
	if IsWorkbook(path) {
		return workbookText(path, wants, math.MaxInt)
	}
	var text string
	var size int64
	if info, err := os.Stat(path); err == nil { // reading reports what is wrong
		size = min(info.Size(), maxBytes)
	}
	err := source.Read(path, encoding, func(r io.Reader) (err error) {
		text, err = readAll(r, int(size))
		return err
	})
	if err != nil && source.IsRegular(path) && slices.Contains([]string{".xlsx", ".xlsm", ".xlsb", ".ods"}, strings.ToLower(filepath.Ext(path))) {
		err = source.Problem{File: path, Err: errWorkbook}
	}
	if err != nil {
		return "", err
	}
	return CleanText(path, text, encoding)
}

// Start returns enough of what [ReadText] would give to find a header in, or "" for a pipe or a file that cannot be read.
func Start(path, encoding string, wants ...Want) (text string) {
	var err error
	if IsWorkbook(path) {
		text, err = workbookText(path, wants, headLines)
	} else if source.IsRegular(path) {
		err = source.Read(path, encoding, func(r io.Reader) error {
			text, _ = Head(r)
			return nil
		})
	}
	if err != nil {
		return ""
	}
	return text
}

// ReadAll returns what r gives, up to an error or to just past the size that [CleanText] allows.
func ReadAll(r io.Reader) (string, error) { return readAll(r, 0) }

// readAll copies a text of the expected size only once.
func readAll(r io.Reader, expected int) (string, error) {
	var first strings.Builder
	first.Grow(expected)
	_, err := io.Copy(&first, io.LimitReader(r, int64(expected)))
	pieces := []string{first.String()} // joined once, as a growing buffer would be copied many times
	if err == nil {
		_, err = io.Copy((*pieceWriter)(&pieces), io.LimitReader(r, int64(maxBytes+1-expected)))
	}
	return strings.Join(pieces, ""), err
}

type pieceWriter []string

func (w *pieceWriter) Write(p []byte) (int, error) {
	*w = append(*w, string(p))
	return len(p), nil
}

// CleanText checks that the decoded content of a file is text, and ends its lines in LF.
func CleanText(path, text, encoding string) (string, error) {
	if err := checkText(text, encoding); err != nil {
		return "", source.Problem{File: path, Err: err}
	}
	return unifyLines(text), nil
}

// Head returns the start of the text that r gives, enough to find a header in, and whether that is all of it.
func Head(r io.Reader) (text string, whole bool) {
	const size = 16<<10 + 1
	text, _ = ReadAll(io.LimitReader(r, size)) // a damaged file is judged by what it gives
	return unifyLines(text), len(text) < size
}

// unifyLines turns CRLF and CR into LF.
func unifyLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func checkText(text, encoding string) error {
	switch {
	case len(text) > maxBytes:
		return errors.New("the table is larger than the limit of 1 GiB; remove the columns that are not needed")
	case strings.HasPrefix(text, "PK\x03\x04"), strings.HasPrefix(text, "\xd0\xcf\x11\xe0"):
		return errWorkbook
	case !utf8.ValidString(text), strings.Count(text, "\x00") > len(text)/3: // the latter is UTF-16
		return errors.New("the text is not UTF-8; name its encoding with --encoding, such as gbk, windows-1252 or utf-16le")
	case encoding != "" && strings.ContainsRune(text, utf8.RuneError):
		return fault.New("the text is not valid %s; name another encoding with --encoding", quote(encoding))
	}
	return nil
}
