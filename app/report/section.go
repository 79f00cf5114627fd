package report

import (
	"bytes"
	"context"
	"encoding/base64"
	"html/template"
	"io"
	"strconv"

	"logatlas/app/analysis"
	"logatlas/app/export"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/bulk"
	"logatlas/data/table"
	"logatlas/parallel"
)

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

// A section is what came of a part. It has no figure if the part does not apply.
type section struct {
	ID, Name, Title, Finding, Reading, Method string
	Figure, CSV                               template.URL
	Rows                                      int
	Cut                                       bool // to mostRows
	Settings                                  []pair
	source, credits                           string
}

// atOnce is how many parts run together. One fills the gaps in another's use of the cores, and each takes its own memory.
const atOnce = 2

func makeSections(ctx context.Context, s *study.Selection, plain func(string) string) ([]section, error) {
	parts := parts()
	sections := make([]section, len(parts))
	return sections, parallel.TasksAtMost(ctx, len(parts), atOnce, func(ctx context.Context, task int) (err error) {
		i := len(parts) - 1 - task // the last parts are the slowest, so they start first
		sections[i], err = parts[i].section(ctx, s, plain)
		return err
	})
}

func (p part) section(ctx context.Context, s *study.Selection, plain func(string) string) (section, error) {
	sec := section{ID: p.kind.Name, Name: text.T("report.name." + p.kind.Name)}
	a, err := p.kind.With(p.values)
	if err != nil {
		return sec, err
	}
	r, err := run(ctx, p.kind, a, s)
	switch {
	case err != nil:
		sec.Finding = withoutAdvice(plain(text.Cause(err)))
		return sec, nil
	case r.Draw == nil:
		sec.Finding = withoutAdvice(plain(r.Empty))
		return sec, nil
	}
	sec.source, sec.credits, r.Source = r.Source, r.Credits, ""
	r.Table = withoutSmallGroups(r.Table)
	sec.Title, sec.Finding, sec.Reading, sec.Rows = r.Title, r.Finding, r.Reading, r.Table.Rows
	if sec.Cut = sec.Rows > mostRows; sec.Cut {
		r.Table = r.Table.Pick(bulk.Indexes[int](mostRows))
	}
	sec.Method, sec.Settings = plain(r.Footnote()), settings(a.Options(), plain)
	if sec.Figure, err = dataURL("image/svg+xml", func(w io.Writer) error { return export.WriteBare(w, r) }); err != nil {
		return sec, err
	}
	sec.CSV, err = dataURL("text/csv;charset=utf-8", func(w io.Writer) error { return table.WriteCSV(w, r.Table) })
	return sec, err
}

// run refuses to compare the halves of a short log, which differ as day does from night.
func run(ctx context.Context, kind analysis.Kind, a analysis.Analysis, s *study.Selection) (*analysis.Result, error) {
	const leastDays = 14
	if kind.Name == analysis.Change.Name {
		if span := s.Span(); span.To.Before(span.From.AddDate(0, 0, leastDays)) {
			return nil, text.Error("report.error.short", leastDays)
		}
	}
	return analysis.Run(ctx, a, s)
}

func dataURL(mediaType string, write func(io.Writer) error) (template.URL, error) {
	var content bytes.Buffer
	err := write(&content)
	return template.URL("data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(content.Bytes())), err //nolint:gosec // base64 holds no markup
}
