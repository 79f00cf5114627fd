package study

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// openWithRecords opens a log in which ann comes on each day of a week, with her records.
func openWithRecords(t *testing.T, records string) *Selection {
	t.Helper()
	var log strings.Builder
	for day := range 7 {
		log.WriteString(logLine(wuhan, "ann", spring.AddDate(0, 0, day).Add(18*time.Hour), "/", "-", chrome))
	}
	settings := DefaultSettings()
	settings.Records = saved(t, "user,time,item\n"+records)
	return must(Open(t.Context(), []string{saved(t, log.String())}, settings, nil)).All(Display{Zone: must(ParseZone("America/New_York"))})
}

func saved(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestRecordsWithinAPeriod(t *testing.T) {
	for name, test := range map[string]struct {
		records string
		want    int
	}{
		"at its start":             {"ann,2026-03-06 23:59,a\nann,2026-03-07 00:00,b\n", 1},
		"after the clocks changed": {"ann,2026-03-09 23:30,a\nann,2026-03-10 00:00,b\n", 1},
		"with a zone":              {"ann,2026-03-07T01:00:00Z,a\nann,2026-03-10T01:00:00Z,b\nann,2026-03-10T02:00:00Z,c\n", 2},
		"plain numbers":            {"ann,1,a\nann,2,b\n", 2},
	} {
		all := openWithRecords(t, test.records)
		s := must(all.Where(t.Context(), must(ParsePeriod("2026-03-07", "2026-03-09", all.Zone)).Condition()))
		if got := s.Counter(Downloads)(0); got != test.want {
			t.Errorf("%s: got %d downloads, want %d", name, got, test.want)
		}
	}
}

func TestAnAnonymousSelectionMasksItsRecords(t *testing.T) {
	s, recipe := openWithRecords(t, "ann,2026-03-07,/home/ann/thesis.pdf\n"), Recipe{By: ByUser, Of: OfDownloads}
	if masked, plain := s.Anonymous().Corpus(recipe).Names[0], s.Corpus(recipe).Names[0]; masked != "/home/***/thesis.pdf" || plain != "/home/ann/thesis.pdf" {
		t.Errorf("got %s, and without the mask %s", masked, plain)
	}
}

func TestAFileOfSequencesClaimsNoActiveUsers(t *testing.T) {
	c := must(must(WithoutLogs(DefaultSettings())).ReadSequences(saved(t, "a -1 b -1 -2\n"), Recipe{Ordered: true, Active: true}))
	if c.Active || len(c.Lists) != 1 {
		t.Errorf("got %d sequences, and active is %v", len(c.Lists), c.Active)
	}
}
