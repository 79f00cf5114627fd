package report

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/app/study"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// openHostile reads a log whose items are named like markup and like a formula.
func openHostile(t *testing.T) *study.Selection {
	var log strings.Builder
	for user := range 8 {
		for minute, item := range []string{"<script>", "=1+1", "<script>", fmt.Sprint("user/Reader", 100+user), fmt.Sprint("talk/User:166.111.4.", 100+user)} {
			fmt.Fprintf(&log, `166.111.4.%d - reader%[1]d [10/Mar/2026:10:0%d:00 +0800] "GET /d/%s HTTP/1.1" 200 5 "http://192.0.2.9/" "Mozilla/5.0 Firefox/133.0"`+"\n", 100+user, minute, item)
		}
	}
	folder := filepath.Join(t.TempDir(), "logs")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{"access.log": log.String(), "notes.txt": "no log"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	settings := study.DefaultSettings()
	settings.Cleaning.Item, settings.Cleaning.OwnAddresses = regexp.MustCompile(`^/d/(.+)`), []netip.Prefix{netip.MustParsePrefix("198.51.100.7/32")}
	return must(study.Open(t.Context(), []string{folder}, settings, nil)).All(study.Display{FullAddresses: true})
}

func TestAReportIsSafeToPassOn(t *testing.T) {
	s, out := openHostile(t), new(strings.Builder)
	if err := Write(t.Context(), out, s); err != nil {
		t.Fatal(err)
	}
	var tables string
	page := regexp.MustCompile(`"data:[^"]*"`).ReplaceAllStringFunc(out.String(), func(url string) string {
		if kind, content, _ := strings.Cut(html.UnescapeString(strings.Trim(url, `"`)), ";base64,"); strings.Contains(kind, "csv") {
			tables += string(must(base64.StdEncoding.DecodeString(content)))
		}
		return ""
	})
	if !strings.Contains(page, "&lt;script&gt;") || !strings.Contains(page, "notes.txt") || !strings.Contains(tables, "'=1+1") {
		t.Errorf("the items, or the skipped file, are missing from\n%s\n%s", page, tables)
	}
	if found := regexp.MustCompile(`<script|https?:|src="`).FindString(page); found != "" {
		t.Errorf("the page holds %q", found)
	}
	for _, secret := range []string{"166.111.4.1", "192.0.2.9", "198.51.100.7", "eader1", "logs/", filepath.Dir(s.Paths[0])} {
		if strings.Contains(page+tables, secret) {
			t.Errorf("the report holds %q", secret)
		}
	}
}

func TestTheUsageWorkbookHoldsNoFormula(t *testing.T) {
	var out bytes.Buffer
	if err := export.Write(&out, must(analysis.Run(t.Context(), analysis.Usage.New(), openHostile(t))), export.XLSX, export.Sheet{}); err != nil {
		t.Fatal(err)
	}
	book := must(excelize.OpenReader(&out))
	got := fmt.Sprintf("%v %v %q", book.GetSheetList(), must(book.GetRows("Items"))[2][:4], must(book.GetCellFormula("Items", "A3")))
	if want := `[About Months Items Countries or regions Provinces] [=1+1 =1+1 8 8] ""`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
