package accesslog

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func writeFiles(t *testing.T, dir string, files map[string]string) string {
	t.Helper()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func gzipped(text string, level int) string {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.String()
}

func scanDir(ctx context.Context, dir string, blockSize int) (*Index, error) {
	skim := func(s *Scanner) {
		for r := new(Request); s.Next(r); {
			if s.Reason == Accepted && !s.Comment {
				r.Target()
			}
		}
	}
	return Scan(ctx, []string{dir}, Options{BlockSize: blockSize}, []Worker{skim, skim, skim})
}

func fetchAll(t *testing.T, x *Index) []string {
	t.Helper()
	lines := make([]Line, x.Lines)
	for i := range lines {
		lines[i] = Line(x.Lines - 1 - i)
	}
	fetched, err := x.Fetch(t.Context(), lines)
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, line := range slices.Backward(fetched) {
		texts = append(texts, line.Text)
	}
	return texts
}

func TestLinesSurviveAnyBlockSize(t *testing.T) {
	random, ending := rand.New(rand.NewPCG(3, 3)), regexp.MustCompile("\r\n|\r|\n")
	pieces := []string{"\n", "\r", "\r\n", "\x00\x00", "junk", combined}
	for range 100 {
		text := combined + "\n"
		for range random.IntN(60) {
			text += pieces[random.IntN(len(pieces))]
		}
		want := ending.Split(text, -1)
		for i := range want {
			want[i] = strings.TrimLeft(want[i], "\x00")
		}
		if want[len(want)-1] == "" {
			want = want[:len(want)-1]
		}
		dir := writeFiles(t, t.TempDir(), map[string]string{"a": text, "b": gzipped(text, gzip.BestSpeed)})
		x, err := scanDir(t.Context(), dir, 1+random.IntN(200))
		if err != nil {
			t.Fatal(err)
		}
		if got := fetchAll(t, x); !slices.Equal(got, slices.Concat(want, want)) {
			t.Fatalf("%q gave %q", text, got)
		}
		if file, number := x.Position(Line(len(want))); filepath.Base(file) != "b" || number != 1 {
			t.Fatalf("the second file starts at %s:%d", file, number)
		}
	}
}

func TestLongLinesAndNULs(t *testing.T) {
	for _, length := range []int{MaxLineLength, MaxLineLength + 1, 2*MaxLineLength - 1, 5 * MaxLineLength} {
		long := combined + strings.Repeat(" ", length-len(combined))
		text := strings.Repeat("\x00", 3*MaxLineLength) + long + "\r\n" + common + "\n" + long
		x, err := scanDir(t.Context(), writeFiles(t, t.TempDir(), map[string]string{"a": text}), 0)
		if err != nil {
			t.Fatal(err)
		}
		requests := 0
		for _, b := range x.blocks {
			requests += b.Requests
		}
		if got := fetchAll(t, x); len(got) != 3 || got[1] != common || (requests == 3) != (length == MaxLineLength) {
			t.Errorf("length %d: %d lines, %d requests", length, len(got), requests)
		}
	}
}

func TestProblems(t *testing.T) {
	cut := gzipped(common+"\n"+common+"\n", gzip.NoCompression)
	dir := writeFiles(t, t.TempDir(), map[string]string{"empty": "", "error.log": "[error] oops\n"})
	if _, err := scanDir(t.Context(), dir, 0); !errors.As(err, new(*NoLogsError)) || !strings.Contains(err.Error(), "error.log") {
		t.Errorf("no logs gave %v", err)
	}
	x, err := scanDir(t.Context(), writeFiles(t, dir, map[string]string{"cut": cut[:strings.LastIndex(cut, "120\n")]}), 0)
	if err != nil || x.Lines != 1 || len(x.Problems) != 2 || x.Problems[0].Kind != CutShort || x.Problems[1].Kind != NotALog {
		t.Errorf("got %+v, %v", x, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := scanDir(ctx, dir, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}

func TestFetchNoticesRotation(t *testing.T) {
	dir := writeFiles(t, t.TempDir(), map[string]string{"a": common + "\n"})
	x, err := scanDir(t.Context(), dir, 0)
	if err != nil {
		t.Fatal(err)
	}
	for content, want := range map[string]error{common + "\nmore\n": nil, "": ErrChanged, "2" + common[1:] + "\n": ErrChanged} {
		writeFiles(t, dir, map[string]string{"a": content})
		if _, err := x.Fetch(t.Context(), []Line{0}); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", content, err, want)
		}
	}
}
