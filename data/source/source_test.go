package source

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func pack(text string, open func(io.Writer) io.WriteCloser) string {
	var packed bytes.Buffer
	w := open(&packed)
	must(io.WriteString(w, text))
	check(w.Close())
	return packed.String()
}

func gzipped(text string) string {
	return pack(text, func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) })
}

func xzipped(text string) string {
	return pack(text, func(w io.Writer) io.WriteCloser { return must(xz.NewWriter(w)) })
}

func zstded(text string) string {
	return pack(text, func(w io.Writer) io.WriteCloser { return must(zstd.NewWriter(w)) })
}

// zipped and tarred name their members 0, 1 and so on.
func zipped(method uint16, members ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for i, text := range members {
		must(io.WriteString(must(w.CreateHeader(&zip.FileHeader{Name: fmt.Sprint(i), Method: method})), text))
	}
	check(w.Close())
	return packed.String()
}

func zippedWithSizes(text string, flags uint16) string {
	var packed bytes.Buffer
	w, size := zip.NewWriter(&packed), uint64(len(text))
	header := &zip.FileHeader{Name: "0", Flags: flags, CRC32: crc32.ChecksumIEEE([]byte(text)), CompressedSize64: size, UncompressedSize64: size}
	must(io.WriteString(must(w.CreateRaw(header)), text))
	check(w.Close())
	return packed.String()
}

func tarred(members ...string) string {
	var packed bytes.Buffer
	w := tar.NewWriter(&packed)
	for i, text := range members {
		check(w.WriteHeader(&tar.Header{Name: fmt.Sprint(i), Size: int64(len(text))}))
		must(io.WriteString(w, text))
	}
	check(w.Close())
	return packed.String()
}

func write(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "f")
	check(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// walk gives the texts by name, and checks that each can be read again.
func walk(t *testing.T, content, encoding string) (map[string]string, []Problem) {
	t.Helper()
	path := write(t, content)
	entries, _, err := Find([]string{path})
	check(err)
	texts := map[string]string{}
	return texts, must(entries[0].Walk(t.Context(), Options{Encoding: encoding}, func(f File, r io.Reader) error {
		text, _ := io.ReadAll(r)
		texts["f"+strings.TrimPrefix(f.Name, path)] = string(text)
		half := len(text) / 2
		return f.Reread(t.Context(), []Span{{int64(half), len(text) - half}}, func(_ int, again []byte) error {
			if !bytes.Equal(again, text[half:]) {
				t.Errorf("%s reads differently the second time", f.Name)
			}
			return nil
		})
	}))
}

func TestWalk(t *testing.T) {
	const text = "one\ntwo\n"
	one, tricky := map[string]string{"f": text}, strings.Repeat("x"+zipDescriptor, 30000)
	for name, c := range map[string]struct {
		content, encoding string
		want              map[string]string
	}{
		"stray bytes":  {"a\xff\n", "", map[string]string{"f": "a\xff\n"}},
		"UTF-8 mark":   {"\uFEFF" + text, "gbk", one},
		"UTF-16":       {"\xff\xfea\x00\n\x00", "", map[string]string{"f": "a\n"}},
		"GBK":          {gzipped("\xb5\xd8\xcd\xbc"), "GBK", map[string]string{"f": "地图"}},
		"gzip members": {gzipped("one\n") + gzipped("two\n"), "", one},
		"bzip2":        {string(must(os.ReadFile("testdata/text.bz2"))), "", one},
		"xz":           {xzipped(text), "", one},
		"zstd":         {zstded(text), "", one},
		"stored zip":   {zipped(zip.Store, tricky, "", text), "", map[string]string{"f/0": tricky, "f/1": "", "f/2": text}},
		"sized zip":    {zippedWithSizes(text, 0), "", map[string]string{"f/0": text}},
		"nested": {gzipped(tarred(zipped(zip.Deflate, gzipped("a"), zipped(zip.Store, "b"), tricky), "c")), "",
			map[string]string{"f/0/0": "a", "f/0/1/0": "b", "f/0/2": tricky, "f/1": "c"}},
	} {
		if got, problems := walk(t, c.content, c.encoding); !maps.Equal(got, c.want) || len(problems) > 0 {
			t.Errorf("%s: got %.40q and %v", name, got, problems)
		}
	}
}

func TestCutArchivesGiveWhatTheyHold(t *testing.T) {
	var lines strings.Builder
	for i := range 60000 {
		fmt.Fprintln(&lines, "line", i*7919)
	}
	text := lines.String()
	for name, content := range map[string]string{
		"gzip": gzipped(text), "xz": xzipped(text), "zstd": zstded(text), "tar": tarred(text), "tar.gz": gzipped(tarred(text)),
		"zip": zipped(zip.Deflate, text), "stored zip": zipped(zip.Store, text), "sized zip": zippedWithSizes(text, 0),
	} {
		texts, problems := walk(t, content[:len(content)*3/4], "")
		got := texts["f"] + texts["f/0"]
		if len(got) < len(text)/3 || !strings.HasPrefix(text, got) || len(problems) != 1 || !errors.Is(problems[0], io.ErrUnexpectedEOF) {
			t.Errorf("%s: %d of %d bytes, and %v", name, len(got), len(text), problems)
		}
	}
}

func TestProblems(t *testing.T) {
	deep := "text"
	for range MaxDepth + 1 {
		deep = gzipped(deep)
	}
	for want, content := range map[error]string{
		ErrTooDeep:      deep,
		ErrEncrypted:    zippedWithSizes("secret", zipEncrypted),
		zip.ErrChecksum: strings.Replace(zipped(zip.Store, "right"), "right", "wrong", 1),
	} {
		if _, problems := walk(t, content, ""); len(problems) != 1 || !errors.Is(problems[0], want) {
			t.Errorf("got %v, want %v", problems, want)
		}
	}
}

func TestRead(t *testing.T) {
	var text []byte
	readAll := func(r io.Reader) (err error) { text, err = io.ReadAll(r); return err }
	if err := Read(write(t, gzipped("a,b")), "", readAll); err != nil || string(text) != "a,b" {
		t.Errorf("got %q, %v", text, err)
	}
	if err := Read(write(t, tarred("a", "b")), "", readAll); !errors.Is(err, ErrNotOneFile) {
		t.Errorf("two files gave %v", err)
	}
	if err := Read(write(t, "a"), "klingon", readAll); !errors.Is(err, EncodingError("klingon")) {
		t.Errorf("an unknown encoding gave %v", err)
	}
}
