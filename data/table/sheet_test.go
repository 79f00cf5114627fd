package table

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func file(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestScannerReadsWhatEncodingCSVWrites(t *testing.T) {
	cell := rapid.StringOf(rapid.RuneFrom([]rune("a北\",;\t\n ")))
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOf(rapid.SliceOfN(cell, 1, 4)).Draw(t, "rows")
		separator := rapid.SampledFrom([]byte(separators)).Draw(t, "separator")
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma = rune(separator)
		if err := w.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		s := scanner{text.String(), separator, 1}
		for _, want := range rows {
			got, err := s.row(nil)
			if err != nil || !slices.EqualFunc(got, want, func(a, b string) bool { return a == strings.TrimSpace(b) }) {
				t.Fatalf("got %q, %v; want %q", got, err, want)
			}
		}
		if s.rest != "" || s.line != 1+strings.Count(text.String(), "\n") {
			t.Fatalf("ends on line %d before %q", s.line, s.rest)
		}
	})
}

func TestRead(t *testing.T) {
	path := file(t, "catalog.csv", "Catalogue\nItem ID;Title\n007;\"Two\nlines\"\n8;\"Big\" 5\" Sa\u0303o\n")
	s, err := Read(path, "", Want{Name: "item", Synonyms: []string{"item_id"}}, Want{Name: "title"}, Want{Name: "size", Optional: true})
	if err != nil {
		t.Fatal(err)
	}
	if got := s.Strings("title"); !slices.Equal(got, []string{"Two\nlines", `"Big" 5" São`}) {
		t.Errorf("titles %q", got)
	}
	if s.Rows() != 2 || s.Line(1) != 5 || s.Header("item") != "Item ID" || s.Strings("item")[0] != "007" {
		t.Errorf("got %+v", s)
	}
	if sizes, err := s.Numbers("size"); sizes != nil || err != nil || s.Strings("size") != nil || s.Header("size") != "" {
		t.Errorf("a missing optional column gives %v, %v", sizes, err)
	}
}

func TestNumbers(t *testing.T) {
	for cells, want := range map[string]string{
		"1|-2.5|+.5|1e3|NA":      "[1 -2.5 0.5 1000 NaN]",
		"1,234|2.5|12,34,567":    "[1234 2.5 1.234567e+06]",
		"1,234|2,5|1,5E-02":      "[1.234 2.5 0.015]",
		"1,234|0,123":            "[1.234 0.123]",
		"1.234|1.234.567":        "[1234 1.234567e+06]",
		"1.234|1.234,5":          "[1234 1234.5]",
		"1.234|26":               "[1.234 26]",
		"1\u00a0234,5|−3|1 000":  "[1234.5 -3 1000]",
		"1’234.5|１２．５|30.5°":     "[1234.5 12.5 30.5]",
		"26|1,234":               `line 3: "1,234" in column "v" is ambiguous; write it as 1234 if it is a whole number or as 1.2340 if`,
		"1.5|2,5":                `line 3: "2,5" in column "v" does not have the decimal mark "."`,
		"1|1,2,3":                "is not a number",
		"1|12 34":                "is not a number",
		"1|Inf":                  "is not a number",
		"1|1e999":                "is not a number",
		"1|0x10":                 "is not a number",
		"1|2026-01-02":           "is not a number",
		"1|10²":                  "is not a number",
		"1|\x1b[31m":             `"\x1b[31m" in column`,
		"1.5|1.234,567.8|1,234.": `line 3: "1.234,567.8" in column "v" is not a number`,
	} {
		text := "id\tv\nrow\t" + strings.ReplaceAll(cells, "|", "\nrow\t")
		s, err := Read(file(t, "t.tsv", text), "", Want{Name: "v"})
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(s.Numbers("v")); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", cells, got, want)
		}
	}
}
