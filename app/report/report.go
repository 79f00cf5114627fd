// Package report writes every analysis that applies to a selection as one HTML page that is safe to pass on.
package report

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/clean"
)

//go:embed report.html
var layout string

// A part is an analysis with its options. None of them lists users.
type part struct {
	kind   analysis.Kind
	values map[string]string
}

func parts() []part {
	return []part{
		{kind: analysis.Summary}, {kind: analysis.Usage}, {kind: analysis.Regions}, {kind: analysis.Change}, {kind: analysis.Correlate},
		{kind: analysis.Hotspots}, {kind: analysis.Breakdown}, {kind: analysis.Interest}, {kind: analysis.Rules},
		{analysis.Sequences, map[string]string{"of": string(study.OfPages), "max-gap": "1"}}, {kind: analysis.Entries}, {kind: analysis.Areas},
	}
}

// A page is what the layout shows.
type page struct {
	Title, Source      string
	Warnings           []string
	Sections, Left     []section // Left are those that do not apply
	Settings, Cleaning []pair
	Credits            string
}

type pair struct{ Name, Value string }

type section struct {
	ID, Name, Title, Finding, Reading, Method string
	Figure, CSV                               template.URL
	Rows                                      int
	Settings                                  []pair
}

// Write runs the analyses and writes the page, which holds no address, login or single user, and no folder's name.
func Write(ctx context.Context, w io.Writer, selection *study.Selection) error {
	s := *selection
	if s.FullAddresses = false; len(s.Views) == 0 {
		return text.Error("error.empty-figure", analysis.NothingSelected(&s))
	}
	if len(s.Filter) > 0 && len(s.Users) == 1 {
		return text.Error("report.error.one-user")
	}
	plain := withoutFolders(&s)
	p := page{Title: text.T("report.title", s.Name()), Settings: settings(analysis.ReadingOptions(&s.Settings), plain), Cleaning: fates(&s)}
	p.Settings = append(p.Settings, pair{text.T("option.zone"), s.Zone.String()})
	for _, warning := range s.Warnings {
		p.Warnings = append(p.Warnings, plain(warning))
	}
	for _, part := range parts() {
		if err := p.add(ctx, part, &s, plain); err != nil {
			return err
		}
	}
	return template.Must(template.New("").Funcs(template.FuncMap{"T": words}).Parse(layout)).Execute(w, p)
}

func words(id string, args ...any) string { return text.T("report.page."+id, args...) }

func (p *page) add(ctx context.Context, part part, s *study.Selection, plain func(string) string) error {
	a, err := part.kind.With(part.values)
	if err != nil {
		return err
	}
	sec := section{ID: part.kind.Name, Name: text.T("report.name." + part.kind.Name)}
	r, err := analysis.Run(ctx, a, s)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		sec.Finding = plain(err.Error())
	case r.Draw == nil:
		sec.Finding = plain(r.Empty)
	default:
		if p.Source == "" {
			p.Source, p.Credits = r.Source, r.Credits
		}
		sec.Title, sec.Finding, sec.Reading, sec.Rows = r.Title, r.Finding, r.Reading, r.Table.Rows
		r.Source = ""
		sec.Method, sec.Settings = plain(r.Footnote()), settings(a.Options(), plain)
		if sec.Figure, err = dataURL("image/svg+xml", func(w io.Writer) error { return export.WriteBare(w, r) }); err != nil {
			return err
		}
		sec.CSV, err = dataURL("text/csv;charset=utf-8", func(w io.Writer) error { return table.WriteCSV(w, r.Table) })
		p.Sections = append(p.Sections, sec)
		return err
	}
	p.Left = append(p.Left, sec)
	return nil
}

func dataURL(mediaType string, write func(io.Writer) error) (template.URL, error) {
	var content bytes.Buffer
	err := write(&content)
	return template.URL("data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(content.Bytes())), err //nolint:gosec // base64 holds no markup
}

// withoutFolders makes a function that drops the folders above the inputs from a text, since they may name a person.
func withoutFolders(s *study.Selection) func(string) string {
	folders := map[string]bool{}
	for _, path := range export.Inputs(nil, study.Plan{Paths: s.Paths, Settings: s.Settings}) {
		if folder := filepath.Dir(filepath.Clean(path)); len(folder) > 1 {
			folders[folder+string(filepath.Separator)] = true
		}
	}
	var pairs []string
	for _, folder := range slices.SortedFunc(maps.Keys(folders), func(a, b string) int { return len(b) - len(a) }) {
		pairs = append(pairs, folder, "")
	}
	return strings.NewReplacer(pairs...).Replace
}

func settings(options []analysis.Option, plain func(string) string) (pairs []pair) {
	for _, option := range options {
		value := plain(option.Get())
		if value == "" || option.Idle {
			continue
		}
		if option.Name == "exclude-address" || option.Name == "trusted-proxy" {
			value = text.T("report.withheld")
		}
		pairs = append(pairs, pair{option.Label(), value})
	}
	return pairs
}

func fates(s *study.Selection) []pair {
	pairs := []pair{{text.T("report.lines"), text.Count(len(s.Log.Fates))}}
	for fate, count := range s.Fates {
		pairs = append(pairs, pair{text.T("fate." + clean.Fate(fate).String()), text.Count(count)})
	}
	return pairs
}
