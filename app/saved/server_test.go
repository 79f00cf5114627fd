package saved

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"logatlas/app/analysis"
	"logatlas/app/study"
)

func TestAServerKeepsItsRangeAndNoPassword(t *testing.T) {
	const address = "clickhouses://ann@logs.example/web.hits?from=2026-03&time=ts"
	t.Setenv(study.PasswordVariable, "hunter2")
	s, path := blank(), filepath.Join(t.TempDir(), "a.logatlas")
	s.Paths, s.From, s.Conditions = []string{"clickhouses://ann@logs.example/web.hits?time=ts"}, "2026-03", study.Filter{study.During.Is("5/9")}
	s.LimitServer()
	s.TrustServer()
	if err := s.Write(path); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(path)
	again, err := Read(path)
	if err != nil || strings.Contains(string(content), "hunter2") || again.Missing() != "" {
		t.Fatalf("%v\n%s", err, content)
	}
	if got := again.Command(analysis.Summary, "", time.UTC); !slices.Equal(got, []string{"logatlas", "summary", address, "--filter", "period:5/9"}) {
		t.Error(got)
	}
}
