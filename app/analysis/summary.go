package analysis

import (
	"context"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/clean"
)

// summary gives the headline counts, and draws the overview.
type summary struct{}

func (summary) Options() []Option { return nil }

// totals are the headline counts. Lines equal pageviews + filtered out + rejected + dropped.
type totals struct {
	Lines          int            `json:"lines"`
	Pageviews      int            `json:"pageviews"`
	FilteredOut    int            `json:"filtered_out"`
	Rejected       int            `json:"rejected"`
	Dropped        map[string]int `json:"dropped"`
	Users          int            `json:"users"`
	LocatedUsers   int            `json:"located_users"`
	Sessions       int            `json:"sessions"`
	SessionLengths *lengthFit     `json:"session_lengths"`
	SampledOneIn   int            `json:"sampled_one_in,omitempty"`
}

// droppedFates are those of readable lines that are no pageviews, in the order that they are tried.
var droppedFates = []clean.Fate{clean.Comment, clean.Duplicate, clean.Robot, clean.Failed, clean.Script, clean.Asset, clean.Other, clean.Repeat}

func (summary) Run(_ context.Context, s *study.Selection) (*Result, error) {
	fates := s.Fates
	t := totals{
		Lines: s.Log.Lines(), Pageviews: len(s.Views), FilteredOut: s.Pageviews() - len(s.Views), Rejected: fates[clean.Rejected],
		Dropped: map[string]int{}, Users: len(s.Users), LocatedUsers: s.Located(), Sessions: len(s.Sessions),
		SessionLengths: fitLengths(s.SessionLengths()), SampledOneIn: s.OneIn,
	}
	for _, fate := range droppedFates {
		t.Dropped[fate.String()] = fates[fate]
	}
	result := &Result{Title: text.T("summary.title"), Caption: methodCaption(s), Credits: placeCredits(s), Object: t, Table: t.table(), Empty: emptyOf(s)}
	if len(s.Views) > 0 {
		result.Finding = text.T("summary.finding", amount(study.Users, t.Users), amount(study.Pageviews, t.Pageviews), amount(study.Sessions, t.Sessions), s.Span().Days())
		result.Draw = func() figure.Figure { return overview(s, t) }
	}
	if result.Notes = slices.Clone(s.Joins); t.LocatedUsers < t.Users {
		result.Notes = append(result.Notes, text.T("summary.unlocated", t.Users-t.LocatedUsers))
	}
	return result, nil
}

func (t totals) table() *table.Table {
	type row struct {
		name    string
		count   int
		meaning string
	}
	total := func(name string, count int) row { return row{name, count, text.T("total." + name)} }
	rows := []row{total("lines", t.Lines), total("pageviews", t.Pageviews)}
	if t.FilteredOut > 0 {
		rows = append(rows, total("filtered_out", t.FilteredOut))
	}
	rows = append(rows, total("rejected", t.Rejected))
	for _, fate := range droppedFates {
		rows = append(rows, row{"dropped." + fate.String(), t.Dropped[fate.String()], text.T("fate." + fate.String())})
	}
	rows = append(rows, total("users", t.Users), total("located_users", t.LocatedUsers), total("sessions", t.Sessions))
	return &table.Table{Rows: len(rows), Columns: []table.Column{
		codeColumn("name", func(i int) (code, words string) { return rows[i].name, text.T("cell.total." + rows[i].name) }),
		column("count", table.Integer, func(i int) any { return rows[i].count }),
		column("meaning", table.Text, func(i int) any { return rows[i].meaning }),
	}}
}
