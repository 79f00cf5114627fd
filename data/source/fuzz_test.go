package source

import (
	"archive/zip"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

func FuzzWalk(f *testing.F) {
	const text = "one\ntwo\n"
	for _, seed := range []string{
		zipped(zip.Store, text, text), zipped(zip.Deflate, text, gzipped(text)), zippedWithSizes(text, 0),
		zippedWithSizes(text, zipEncrypted), tarred(text), gzipped(tarred(zipped(zip.Store, text))), xzipped(text), zstded(text),
		strings.Replace(zippedWithSizes(text, zipEncrypted), "0one", "\xffone", 1),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		w := walker{encoding: unicode.UTF8, fn: func(_ File, r io.Reader) error {
			_, _ = io.Copy(io.Discard, r)
			return nil
		}}
		w.open("f", w.meter.watch(strings.NewReader(content), 0), 0)
		for _, problem := range w.problems {
			if problem.Err == nil || !strings.HasPrefix(problem.File, "f") || !utf8.ValidString(problem.File) {
				t.Errorf("%q has the problem %v", problem.File, problem.Err)
			}
		}
	})
}
