// Package report writes every analysis that applies to a selection as one HTML page that is safe to pass on.
package report

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
	"io"
	"math"
	"strconv"

	"logatlas/app/analysis"
	"logatlas/app/study"
	"logatlas/app/text"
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
	sections, err := makeSections(ctx, s, plain)
	if err != nil {
		return err
	}
	for _, sec := range sections {
		if sec.Figure == "" {
			p.Left = append(p.Left, sec)
			continue
		}
		if p.Sections = append(p.Sections, sec); p.Source == "" {
			p.Source, p.Credits = sec.source, sec.credits
		}
	}
	p.Credits = text.Sentences(words("made"), p.Credits)
	return template.Must(template.New("").Funcs(template.FuncMap{"T": words}).Parse(layout)).Execute(w, p)
}

func words(id string, args ...any) string { return text.T("report.page."+id, args...) }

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
