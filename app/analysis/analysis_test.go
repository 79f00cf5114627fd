package analysis

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"logatlas/app/demo"
	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/sample"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openFolder(t *testing.T, folder string) *study.Selection {
	saved := func(write func(io.Writer) error) string {
		var content bytes.Buffer
		path := filepath.Join(t.TempDir(), "table.csv")
		if err := errors.Join(write(&content), os.WriteFile(path, content.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
		return path
	}
	settings := study.DefaultSettings()
	settings.Covariates, settings.Registry = saved(sample.WriteCovariates), saved(sample.WriteRegistry)
	return must(study.Open(t.Context(), []string{folder}, settings, nil)).All(study.Display{})
}

func openSample(t *testing.T, lines int) *study.Selection {
	t.Helper()
	folder := t.TempDir()
	if err := demo.Write(t.Context(), folder, sample.Options{Lines: lines, Seed: demo.Seed}); err != nil {
		t.Fatal(err)
	}
	return openFolder(t, folder)
}

func openLines(t *testing.T, lines ...string) *study.Selection {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "access.log"), []byte(strings.Join(lines, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	return openFolder(t, folder)
}

func logLine(address, login, clock, page string) string {
	const agent = "Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0"
	return fmt.Sprintf(`%s - %s [10/Mar/2026:%s:00 +0800] "GET %s HTTP/1.1" 200 512 "-" %q`, address, login, clock, page, agent)
}

func run(t *testing.T, kind Kind, values map[string]string, s *study.Selection) *Result {
	return must(Run(t.Context(), must(kind.With(values)), s))
}

// variants are an analysis's defaults, and each choice, switch and kind of area alone.
func variants(kind Kind) []map[string]string {
	all := []map[string]string{nil}
	for _, option := range kind.New().Options() {
		for _, value := range map[Control][]string{Choice: option.Choices, Switch: {"true"}, Area: {World, "US", "SG"}}[option.Control] {
			if value != option.Get() {
				all = append(all, map[string]string{option.Name: value})
			}
		}
	}
	return all
}

// A proofreader reads all the text that a result leads to.
type proofreader struct {
	*testing.T
	keys      []string
	inspected map[string]bool
}

var (
	badFormat = regexp.MustCompile(`%!|\bNaN\b|\bInf\b|<nil>`)
	// The first parts of ids are spelt out, since host and file names have dots too.
	rawID = regexp.MustCompile(`(^|[ (])(amount|choice|class|classes|column|command|detail|error|fate|hotspots|kind|method|noun|option|problem|reason|regions|stat|unit|unplaced|weekday|z)\.[a-z]`)
)

// read checks every string within a value, and keeps the keys among them.
func (p *proofreader) read(value any) { p.walk(reflect.ValueOf(value), "") }

func (p *proofreader) walk(v reflect.Value, field string) {
	switch v.Kind() {
	case reflect.String:
		if s := v.String(); field == "Key" {
			p.keys = append(p.keys, s)
		} else if badFormat.MatchString(s) || rawID.MatchString(s) || strings.Contains(s, ".") && !strings.Contains(s, " ") && text.T(s) != s {
			p.Errorf("unfinished text in %s: %q", field, s)
		}
	case reflect.Pointer, reflect.Interface:
		p.walk(v.Elem(), field)
	case reflect.Slice:
		for i := range v.Len() {
			p.walk(v.Index(i), field)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if f := v.Type().Field(i); f.IsExported() && f.Name != "Region" {
				p.walk(v.Field(i), f.Name)
			}
		}
	}
}

func (p *proofreader) readResult(s *study.Selection, r *Result) {
	p.read(r)
	for row := range r.Table.Rows {
		for _, column := range r.Table.Columns {
			p.read(column.Display(row))
		}
		if r.RowKey != nil {
			p.keys = append(p.keys, r.RowKey(row))
		}
	}
	if r.Draw != nil {
		page := r.Page()
		p.read(page)
		if picture := figure.Render(page, figure.Options{Width: 640, Height: 480, Scale: 0.5}); picture.Image.Bounds().Dx() != 320 {
			p.Errorf("the picture is %v", picture.Image.Bounds())
		}
	}
	seen := p.inspected
	if r.Explain != nil || r.Lassoable() {
		seen = map[string]bool{} // its details are its own
	}
	for ; len(p.keys) > 0; p.keys = p.keys[1:] {
		if key := p.keys[0]; key != "" && !seen[key] {
			known := p.inspected[key]
			if r.Lassoable() && len(seen) > 30 {
				continue // a sample of its many places will do
			}
			seen[key], p.inspected[key] = true, true
			p.inspect(s, r, key, known)
		}
	}
}

func (p *proofreader) inspect(s *study.Selection, r *Result, key string, known bool) {
	d, err := Inspect(p.Context(), s, r, key)
	if err != nil || d.Title == "" {
		p.Fatalf("%s leads to %+v, %v", key, d, err)
	}
	if known {
		d.Lists = d.Lists[:min(1, len(d.Lists))] // the others have been followed
	}
	p.read(d)
}

func TestEveryAnalysisOnEveryKindOfStudy(t *testing.T) {
	small := openSample(t, 1500)
	for name, s := range map[string]*study.Selection{
		"sample":         small,
		"one province":   must(small.Where(t.Context(), study.InRegion.Is("CN-BJ"))),
		"empty filter":   must(small.Where(t.Context(), study.InRegion.Is("IS"))),
		"no pageview":    openLines(t, logLine("166.111.4.100", "-", "10:00", "/a.css"), "broken"),
		"nobody located": openLines(t, logLine("10.0.0.1", "-", "10:00", "/"), logLine("host.example.org", "-", "10:00", "/")),
		"one user":       openLines(t, logLine("166.111.4.100", "reader", "10:00", "/")),
	} {
		inspected := map[string]bool{}
		for _, kind := range All() {
			if slices.ContainsFunc(kind.New().Options(), func(o Option) bool { return o.Required }) {
				continue // it works on a file alone
			}
			for _, values := range variants(kind) {
				t.Run(fmt.Sprint(name, "/", kind.Name, values), func(t *testing.T) {
					p := &proofreader{T: t, inspected: inspected}
					r, err := Run(t.Context(), must(kind.With(values)), s)
					if err == nil {
						p.readResult(s, r)
						return
					}
					p.read(err.Error())
					if kind.Name == Correlate.Name && (values != nil || s != small) && strings.Contains(err.Error(), "no row names a region") {
						return // the table is of China's provinces
					}
					if s == small && values == nil || !strings.HasSuffix(err.Error(), ".") {
						t.Errorf("it fails, or gives no advice: %v", err)
					}
				})
			}
		}
	}
}

func TestOptionsHaveWordsAndSurviveBadValues(t *testing.T) {
	settings, p := study.DefaultSettings(), &proofreader{T: t}
	options := append(ReadingOptions(&settings), DisplayOptions(new(study.Display))...)
	for _, kind := range All() {
		p.read(text.T("command." + kind.Name))
		options = append(options, kind.New().Options()...)
	}
	good := map[string]string{"zone": "+8", "item": "(a)", "scripts": "true", "band": "50"}
	for _, option := range options {
		p.read([]string{option.Label(), option.Help()})
		for _, choice := range option.Choices {
			p.read(text.T("choice." + choice))
		}
		if value, ok := good[option.Name]; ok && option.Set(value) != nil {
			t.Errorf("%s refuses %s", option.Name, value)
		}
		before := option.Get()
		if err := option.Set("203.0.113.9 ("); err != nil && option.Get() != before {
			t.Errorf("a refused value changed %s from %q to %q", option.Name, before, option.Get())
		}
	}
}

func TestRounded(t *testing.T) {
	for n, want := range map[float64]string{2.3456: "2.35", 1234.5: "1,235", -1234.5: "-1,235", 1e30: "1e+30"} {
		if got := Rounded(n); got != want {
			t.Errorf("%v: got %s, want %s", n, got, want)
		}
	}
}

func TestAnonymousSourceMasksTheFilter(t *testing.T) {
	s := openLines(t, logLine("166.111.4.1", "alice", "10:00", "/people/alice"))
	s = must(s.Where(t.Context(), study.OfItem.Is("/people/alice")))
	if source := run(t, Summary, nil, s.Anonymous()).Source; !strings.HasSuffix(source, "/people/***.") {
		t.Errorf("got %q", source)
	}
}
