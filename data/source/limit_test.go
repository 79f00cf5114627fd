package source

import (
	"archive/zip"
	"errors"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ulikunitz/xz"
)

// drain returns the number of bytes of text at and under a path.
func drain(t *testing.T, path string) (size int64, problems []Problem) {
	t.Helper()
	entries, problems, err := Find([]string{path})
	check(err)
	for _, entry := range entries {
		problems = append(problems, must(entry.Walk(t.Context(), Options{}, func(_ File, r io.Reader) error {
			n, _ := io.Copy(io.Discard, r)
			size += n
			return nil
		}))...)
	}
	return size, problems
}

func TestBombsAreRefused(t *testing.T) {
	bomb := zstded(strings.Repeat(zstded(strings.Repeat("0", 1<<20)), 1<<14))
	small := zstded(strings.Repeat("0", 8<<20))
	for name, content := range map[string]string{
		"nested":       bomb,
		"one gzip":     strings.Repeat(gzipped(strings.Repeat("0", 4<<20)), 1000),
		"in a tar":     gzipped(tarred(bomb, bomb)),
		"many members": zstded(zipped(zip.Store, strings.Split(strings.Repeat(small+"<>", 200), "<>")...)),
	} {
		size, problems := drain(t, write(t, content))
		if len(problems) != 1 || !errors.Is(problems[0], ErrExpansion) || size > 3*FreeExpansion {
			t.Errorf("%s: read %d bytes, with %v", name, size, problems)
		}
	}
}

func TestRepetitiveLogsPass(t *testing.T) {
	const line = `192.0.2.1 - - [01/Mar/2026:00:00:00 +0000] "GET / HTTP/1.1" 200 2` + "\n"
	for lines, pack := range map[int]func(string) string{60_000: gzipped, 2_000: zstded} {
		piece := strings.Repeat(line, lines)
		pieces := 2 * FreeExpansion / len(piece)
		if size, problems := drain(t, write(t, strings.Repeat(pack(piece), pieces))); size != int64(len(piece)*pieces) || problems != nil {
			t.Errorf("read %d bytes, with %v", size, problems)
		}
	}
}

func TestWindowsAreBounded(t *testing.T) {
	noise := make([]byte, 150_000)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	text := "x" + string(noise) + strings.Repeat("line\n", 50_000)
	blocks := pack(text, func(w io.Writer) io.WriteCloser {
		return must(xz.WriterConfig{BlockSize: 99_999, DictCap: 1 << 16, CheckSum: xz.SHA256}.NewWriter(w))
	})
	if size, problems := drain(t, write(t, blocks+"\x00\x00\x00\x00"+blocks)); size != int64(2*len(text)) || problems != nil {
		t.Errorf("read %d bytes, with %v", size, problems)
	}
	const header = "\x02\x00\x21\x01\x28\x00\x00\x00" // of a block with a window of 4 GiB
	widen := func(at int) string {
		return blocks[:at] + string(little.AppendUint32([]byte(header), crc32.ChecksumIEEE([]byte(header)))) + blocks[at+12:]
	}
	for name, content := range map[string]string{
		"first block":   widen(12),
		"last block":    widen(strings.LastIndex(blocks, blocks[12:24])),
		"second stream": xzipped("one\n") + widen(12),
		"zstd":          "\x28\xb5\x2f\xfd\x00\xa0\x09\x00\x00a",
	} {
		if _, problems := drain(t, write(t, content)); len(problems) != 1 || !errors.Is(problems[0], ErrWindow) {
			t.Errorf("%s: got %v", name, problems)
		}
	}
}
