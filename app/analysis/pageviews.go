package analysis

import (
	"cmp"
	"context"
	"slices"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// pageviews lists every view in order of time.
type pageviews struct{}

func (pageviews) Options() []Option { return nil }

func (pageviews) Run(_ context.Context, s *study.Selection) (*Result, error) {
	type row struct {
		order               uint64
		view, user, session uint32
	}
	rows := make([]row, 0, len(s.Views))
	for u, user := range s.Users {
		for n, session := range s.SessionsOf(u) {
			for i := session.Start; i < session.End; i++ {
				rows = append(rows, row{s.Views[i].Order(), i, uint32(user.Number), uint32(n + 1)})
			}
		}
	}
	slices.SortFunc(rows, func(a, b row) int { return cmp.Compare(a.order, b.order) })
	addresses := make([]any, len(s.Log.Clients))
	for i := range addresses {
		addresses[i] = s.Address(&s.Log.Clients[i])
	}
	pageOf := func(i int) uint32 { return s.Views[rows[i].view].Page }
	return &Result{
		Title:   text.T("pageviews.title"),
		Caption: text.Sentences(methodCaption(s), privacyCaption(s)),
		Empty:   emptyOf(s),
		Table: &table.Table{Rows: len(rows), Concurrent: true, Columns: []table.Column{
			column("time", table.Time, func(i int) any { return s.Time(s.Views[rows[i].view].Time) }),
			intColumn("user", func(i int) int { return int(rows[i].user) }),
			intColumn("session", func(i int) int { return int(rows[i].session) }),
			column("address", table.Text, func(i int) any { return addresses[s.Views[rows[i].view].Client] }),
			intColumn("status", func(i int) int { return int(s.Views[rows[i].view].Status) }),
			boolColumn("download", func(i int) bool { return s.Log.Pages[pageOf(i)].Download }),
			column("site", table.Text, func(i int) any { return known(s.Log.Pages[pageOf(i)].Site) }),
			column("page", table.Text, func(i int) any { return s.Log.Pages[pageOf(i)].Path }),
			column("item", table.Text, func(i int) any {
				if item := s.Log.Pages[pageOf(i)].Item; item >= 0 {
					return s.Log.Items[item]
				}
				return nil
			}),
		}},
	}, nil
}
