package analysis

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"logatlas/app/study"
)

func TestGuessedColumnsMakeAFormatThatReadsTheLine(t *testing.T) {
	for line, want := range map[string][]string{
		`200 | [10/Mar/2026:10:00:00 +0800] | 192.0.2.77 | mei | "GET /a?token=s3 HTTP/1.1"`: {"200", "10/Mar/2026:10:00:00 +0800", "192.0.2.0/24", "***", "GET /a?token=*** HTTP/1.1"},
		"/a\t200\t2026-03-10T10:00:00+08:00\tGET\t192.0.2.77":                                {"/a", "200", "2026-03-10T10:00:00+08:00", "GET", "192.0.2.0/24"},
	} {
		plan := study.Plan{Paths: []string{filepath.Join(t.TempDir(), "odd.log")}, Settings: study.DefaultSettings()}
		if err := os.WriteFile(plan.Paths[0], []byte(line+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		columns := must(PreviewFormat(t.Context(), plan, "")).Line
		if !slices.Equal(columns.Shown, want) {
			t.Errorf("got %q, want %q", columns.Shown, want)
		}
		plan.Settings.Cleaning.Format = columns.Format()
		if s := must(study.Open(t.Context(), plan.Paths, plan.Settings, nil)); !slices.Equal(s.Log.Items, []string{"/a"}) {
			t.Errorf("%s finds the items %q", columns.Format(), s.Log.Items)
		}
	}
}

func TestAPreviewOfJSONHidesTheLogin(t *testing.T) {
	plan := study.Plan{Paths: []string{filepath.Join(t.TempDir(), "a.log")}, Settings: study.DefaultSettings()}
	if err := os.WriteFile(plan.Paths[0], []byte(`{"ts": 1800000000, "ip": "192.0.2.7", "url": "/a", "user": "731"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if shown := must(PreviewFormat(t.Context(), plan, "")).Line.Shown; !slices.Contains(shown, "/a") || slices.Contains(shown, "731") {
		t.Errorf("got %q", shown)
	}
}

func TestDashesAreGuessedAsInTheCombinedFormat(t *testing.T) {
	got := dissect(`192.0.2.7 - - [10/Mar/2026:10:00:00 +0800] "GET /a HTTP/1.1" 304 0 "-" "Mozilla/5.0"`, unmasked).Format()
	if want := `$remote_addr $skipped $remote_user [$time_local] "$request" $status $body_bytes_sent "$http_referer" "$http_user_agent"`; got != want {
		t.Errorf("got %s", got)
	}
}
