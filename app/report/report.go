// Package report writes every analysis that applies to a selection as one HTML page that is safe to pass on.
package report

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"math"
	"strconv"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/bulk"
	"logatlas/data/table"
	"logatlas/mining/clean"
)

//go:embed report.html
var layout string

// Is reports whether a page is a report.
func Is(content []byte) bool {
	return bytes.Contains(content, []byte(`<meta name="generator" content="LogAtlas">`))
}

// leastUsers is the smallest group that a report tells about.
const leastUsers = 5

// mostRows keeps the page small enough to mail.
const mostRows = 10_000

// A part is an analysis with its options. None of them lists users.
type part struct {
	kind   analysis.Kind
	values map[string]string
}

func parts() []part {
	return []part{
		{kind: analysis.Summary}, {kind: analysis.Usage}, {kind: analysis.Regions}, {kind: analysis.Change}, {kind: analysis.Correlate},
		{kind: analysis.Hotspots}, {analysis.Breakdown, map[string]string{"min-users": strconv.Itoa(leastUsers)}},
		{kind: analysis.Interest}, {kind: analysis.Rules},
		{analysis.Sequences, map[string]string{"of": string(study.OfPages), "max-gap": "1"}}, {kind: analysis.Entries}, {kind: analysis.Areas},
	}
}

// A page is what the layout shows.
type page struct {
	Language             text.Language
	Title, Source        string
	Warnings             []string
	Sections, Left       []section // Left are those that do not apply
	Settings, Cleaning   []pair
	Credits              string
	LeastUsers, MostRows int
}

type pair struct{ Name, Value string }

func (p pair) String() string { return text.T("list.pair", p.Name, p.Value) }

type section struct {
	ID, Name, Title, Finding, Reading, Method string
	Figure, CSV                               template.URL
	Rows                                      int
	Cut                                       bool // to mostRows
	Settings                                  []pair
}

// Write runs the analyses and writes the page, which holds no address, login or single user, and no folder's name.
func Write(ctx context.Context, w io.Writer, selection *study.Selection) error {
	if len(selection.Users) < leastUsers {
		return text.Error("report.error.few-users", leastUsers)
	}
	s := selection.Anonymous()
	plain := withoutFolders(s)
	p := page{Language: text.Current(), LeastUsers: leastUsers, MostRows: mostRows, Title: text.T("report.title", s.Name()), Settings: settings(analysis.ReadingOptions(&s.Settings), plain), Cleaning: fates(s)}
	p.Settings = append(p.Settings, pair{text.T("option.zone"), s.Zone.String()})
	for _, warning := range s.Warnings {
		p.Warnings = append(p.Warnings, plain(warning))
	}
	for _, part := range parts() {
		if err := p.add(ctx, part, s, plain); err != nil {
			return err
		}
	}
	p.Credits = text.Sentences(words("made"), p.Credits)
	return template.Must(template.New("").Funcs(template.FuncMap{"T": words}).Parse(layout)).Execute(w, p)
}

func words(id string, args ...any) string { return text.T("report.page."+id, args...) }

func (p *page) add(ctx context.Context, part part, s *study.Selection, plain func(string) string) error {
	a, err := part.kind.With(part.values)
	if err != nil {
		return err
	}
	sec := section{ID: part.kind.Name, Name: text.T("report.name." + part.kind.Name)}
	r, err := run(ctx, part.kind, a, s)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		sec.Finding = withoutAdvice(plain(text.Cause(err)))
	case r.Draw == nil:
		sec.Finding = withoutAdvice(plain(r.Empty))
	default:
		if p.Source == "" {
			p.Source, p.Credits = r.Source, r.Credits
		}
		r.Table = withoutSmallGroups(r.Table)
		sec.Title, sec.Finding, sec.Reading, sec.Rows = r.Title, r.Finding, r.Reading, r.Table.Rows
		if sec.Cut = sec.Rows > mostRows; sec.Cut {
			r.Table = r.Table.Pick(bulk.Indexes[int](mostRows))
		}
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

// run refuses to compare the halves of a short log, which differ as day does from night.
func run(ctx context.Context, kind analysis.Kind, a analysis.Analysis, s *study.Selection) (*analysis.Result, error) {
	const leastDays = 14
	if span := s.Span(); kind.Name == analysis.Change.Name && span.To.Before(span.From.AddDate(0, 0, leastDays)) {
		return nil, text.Error("report.error.short", leastDays)
	}
	return analysis.Run(ctx, a, s)
}

func dataURL(mediaType string, write func(io.Writer) error) (template.URL, error) {
	var content bytes.Buffer
	err := write(&content)
	return template.URL("data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(content.Bytes())), err //nolint:gosec // base64 holds no markup
}

func settings(options []analysis.Option, plain func(string) string) (pairs []pair) {
	for _, option := range options {
		value := plain(option.Worded())
		switch number, err := strconv.ParseFloat(option.Get(), 64); {
		case option.Get() == "" || option.Idle:
			continue
		case option.Name == "exclude-address" || option.Name == "trusted-proxy":
			value = text.T("report.withheld")
		case option.Control == analysis.Switch:
			value = text.T("report.switch." + value)
		case option.Control == analysis.Number && err == nil && number != math.Trunc(number):
			value = strconv.FormatFloat(number, 'g', 5, 64)
		}
		pairs = append(pairs, pair{option.Label(), value})
	}
	return pairs
}

func fates(s *study.Selection) []pair {
	pairs := []pair{{text.T("report.lines"), text.Count(s.Log.Lines())}}
	for fate, count := range s.Fates {
		pairs = append(pairs, pair{text.T("fate." + clean.Fate(fate).String()), text.Count(count)})
	}
	return pairs
}
