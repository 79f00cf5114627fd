package source

import (
	"bufio"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"logatlas/data/fault"
)

// An EncodingError is the name of an encoding that is not known.
type EncodingError string

func (e EncodingError) Error() string { return e.Unwrap().Error() }
func (e EncodingError) Unwrap() error {
	return fault.New("unknown encoding %q: use a name such as utf-8, gbk, big5 or windows-1252", string(e))
}

func lookUpEncoding(name string) (encoding.Encoding, error) {
	if name == "" {
		return unicode.UTF8, nil
	}
	enc, err := htmlindex.Get(name)
	if err != nil {
		return nil, EncodingError(name)
	}
	return enc, nil
}

// decode gives UTF-8. Text that is so already passes untouched, stray bytes and all, but for a skipped byte order mark.
func decode(in *bufio.Reader, enc encoding.Encoding) (text io.Reader, skipped int) {
	head, _ := in.Peek(3)
	if string(head) == "\uFEFF" {
		skipped, _ = in.Discard(len(head))
		return in, skipped
	}
	if mark := string(head[:min(2, len(head))]); enc == unicode.UTF8 && mark != "\xff\xfe" && mark != "\xfe\xff" {
		return in, 0
	}
	return transform.NewReader(in, unicode.BOMOverride(enc.NewDecoder())), 0
}
