package study

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"logatlas/data/table"
)

func TestAFileThatIsNearlyALogSaysWhy(t *testing.T) {
	var workbook strings.Builder
	if err := table.WriteXLSX(&workbook, &table.Table{Columns: []table.Column{{Name: "time"}}}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, content, want string }{
		{"gbk.csv", "\xca\xb1\xbc\xe4,IP,\xcd\xf8\xd6\xb7\n", "not UTF-8"},
		{"picture", "\x89,,\n\x00", "no readable request"},
		{"book.XLSX", workbook.String(), "saved as CSV"},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(path, []byte(c.content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Open(t.Context(), []string{path}, DefaultSettings(), nil); err == nil || strings.Count(err.Error(), "skipped") != 1 || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}
