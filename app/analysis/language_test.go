package analysis

import (
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"logatlas/app/study"
	"logatlas/app/text"
)

func useLanguage(t *testing.T, l text.Language) {
	text.Use(l)
	t.Cleanup(func() { text.Use(text.English) })
}

func TestEveryKindIsExplained(t *testing.T) {
	for _, l := range text.Languages() {
		useLanguage(t, l)
		for _, kind := range All() {
			if said := kind.Explanation(); len(text.SplitSentences(said)) < 2 || strings.Contains(said, "%!") {
				t.Errorf("%s in %s: %q", kind.Name, l, said)
			}
		}
	}
}

func columnNames(r *Result) (names []string) {
	for _, c := range r.Table.Columns {
		names = append(names, c.Name)
	}
	return names
}

func TestChineseChangesWordsAndNoKeys(t *testing.T) {
	s := openSample(t, 20_000)
	badlyJoined := regexp.MustCompile(`%!|。 |Beijing|Shanghai|\busers\b`)
	for _, kind := range []Kind{Summary, Users, Regions, Periods, Change, Hotspots, Interest, Usage, Rules, Sequences, Entries} {
		useLanguage(t, text.English)
		english := run(t, kind, nil, s)
		useLanguage(t, text.Chinese)
		chinese := run(t, kind, nil, s)
		if said := chinese.Title + chinese.Finding + chinese.Reading + chinese.Footnote(); chinese.Title == english.Title || badlyJoined.MatchString(said) {
			t.Errorf("%s says %q", kind.Name, said)
		}
		if !slices.Equal(columnNames(english), columnNames(chinese)) || english.Table.Rows != chinese.Table.Rows {
			t.Fatalf("%s has another table in Chinese", kind.Name)
		}
		for row := 0; english.RowKey != nil && row < english.Table.Rows; row++ {
			if english.RowKey(row) != chinese.RowKey(row) {
				t.Fatalf("%s: the key %q became %q", kind.Name, english.RowKey(row), chinese.RowKey(row))
			}
		}
	}
	for c, want := range map[study.Condition]string{
		study.InRegion.Is("CN-HB"): "湖北", study.InRegion.Is("TW"): "台湾", study.InRegion.Is("US-NE"): "内布拉斯加州",
		study.InCity.Is("CN/CN-HB/Wuhan"): "武汉", study.WithISP.Is("China Telecom"): "中国电信",
	} {
		if got := s.Describe(c); got != want {
			t.Errorf("%v is called %q, want %q", c, got, want)
		}
	}
}

func TestCausesAreWorded(t *testing.T) {
	s := openLines(t, logLine("166.111.4.1", "-", "10:00", "/a"))
	useLanguage(t, text.Chinese)
	_, err := Run(t.Context(), must(Hotspots.With(map[string]string{"areas": filepath.Join(t.TempDir(), "gone.geojson")})), s)
	if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "gone.geojson") || !strings.Contains(err.Error(), "不存在") {
		t.Errorf("got %v", err)
	}
}
