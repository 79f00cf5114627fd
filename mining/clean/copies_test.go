package clean

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"logatlas/data/accesslog"
)

func readTexts(t *testing.T, texts ...string) *Log {
	t.Helper()
	settings := DefaultSettings()
	settings.partitionSize = 1
	folder := t.TempDir()
	for i, text := range texts {
		if err := os.WriteFile(filepath.Join(folder, strconv.Itoa(i)), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	log, err := Read(t.Context(), []string{folder}, settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestAWrappedCopyCountsOnce(t *testing.T) {
	const line = `192.0.2.7 - - [10/Mar/2026:10:00:00 +0800] "GET /a HTTP/1.1" 200 5`
	for _, wrapped := range []string{
		"Mar 10 10:00:00 web nginx: " + line,
		"2026-03-10T02:00:00.1Z stdout F " + line,
		"\x1b[36mweb-1  |\x1b[0m " + line,
		`{"log":` + strconv.Quote(line+"\n") + `,"stream":"stdout","time":"2026-03-10T02:00:00Z"}`,
	} {
		if fates := readTexts(t, line, wrapped).Fates; len(fates) != 2 || fates[0] != Pageview || fates[1] != Duplicate {
			t.Errorf("%s: got %v", wrapped, fates)
		}
	}
}

func TestCopiesAreFoundInEveryRound(t *testing.T) {
	const lines, shared = 3 * partitionsPerRound, partitionsPerRound
	var all []string
	for i := range 2*lines - shared {
		all = append(all, fmt.Sprintf(`192.0.2.7 - - [10/Mar/2026:10:00:00 +0800] "GET /%d.png HTTP/1.1" 200 5`, i))
	}
	for line, fate := range readTexts(t, strings.Join(all[:lines], "\n"), strings.Join(all[lines-shared:], "\n")).Fates {
		if isCopy := line >= lines && line < lines+shared; isCopy != (fate == Duplicate) {
			t.Fatalf("line %d is %v", line, fate)
		}
	}
}

func TestSwappedFieldsAreDoubted(t *testing.T) {
	const head = `192.0.2.7 - - [10/Mar/2026:10:00:00 +0800] "GET /a HTTP/1.1" `
	for want, text := range map[accesslog.Doubt]string{
		accesslog.RequestsFail: strings.Repeat(head+"512 200\n", 50),
		accesslog.AgentsAreOdd: strings.Repeat(head+`200 5 "Mozilla/5.0" "https://example.org/"`+"\n", 5),
	} {
		if got := readTexts(t, text).Index.Files[0].Doubt; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

// BenchmarkOverlaps reads the same lines as one file, as rotated files, and as the files of servers that ran side by side.
func BenchmarkOverlaps(b *testing.B) {
	const lines, files = 400_000, 4
	for _, c := range []struct {
		name   string
		fileOf func(line int) int
	}{
		{"one", func(int) int { return 0 }},
		{"rotated", func(line int) int { return line * files / lines }},
		{"interleaved", func(line int) int { return line % files }},
	} {
		b.Run(c.name, func(b *testing.B) {
			folder, texts := b.TempDir(), map[int][]byte{}
			for i := range lines {
				when := time.Unix(1_773_000_000+int64(i), 0).UTC().Format("02/Jan/2006:15:04:05 -0700")
				texts[c.fileOf(i)] = fmt.Appendf(texts[c.fileOf(i)], "198.51.100.%d - - [%s] \"GET /view?id=%d HTTP/1.1\" 200 512\n", i/10%251, when, i%5003)
			}
			for file, text := range texts {
				if err := os.WriteFile(filepath.Join(folder, strconv.Itoa(file)), text, 0o600); err != nil {
					b.Fatal(err)
				}
			}
			for b.Loop() {
				if _, err := Read(b.Context(), []string{folder}, DefaultSettings(), nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
