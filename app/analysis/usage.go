package analysis

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"sort"
	"strings"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/clean"
	"logatlas/mining/usage"
)

// usageReport counts a repository's use by COUNTER's rules.
type usageReport struct{ by string }

const byMonth, byItem, byCountry, byProvince, byUser = "month", "item", "country", "province", "user"

func newUsage() Analysis { return &usageReport{by: byMonth} }

func (a *usageReport) Options() []Option {
	return []Option{ChoiceOf("by", &a.by, byMonth, byItem, byCountry, byProvince).ofTable()}
}

// A use is the counts of people, and of scripts.
type use [2]usage.Counts

const people, scripts = 0, 1

// A ledger holds use by month, item, country and province.
type ledger struct {
	s      *study.Selection
	months map[string]study.Period
	total  use
	by     map[string]map[string]*use // by breakdown, then by key
	keys   map[string][]string        // by breakdown, in the order shown
}

func (a *usageReport) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	r := &Result{Title: text.T("usage.title"), Caption: text.T("usage.caption", usage.DoubleClick, s.Zone.String()), Credits: placeCredits(s)}
	l := &ledger{s: s, months: map[string]study.Period{}, by: map[string]map[string]*use{byMonth: {}, byItem: {}, byCountry: {}, byProvince: {}}}
	l.enter(s, people)
	if machines, err := s.WithScripts(ctx); err == nil {
		l.enter(machines, scripts)
	} else {
		r.Warnings = append(r.Warnings, text.T("usage.no-scripts", err))
	}
	if portal, ok := s.SuggestPortal(); ok {
		r.Notes = append(r.Notes, text.T("mining.portal", portal.Title, portal.Name))
	}
	total := l.total[people]
	r.Finding = text.T("usage.finding", text.T("usage.investigations", total.Investigations), total.UniqueInvestigations,
		text.T("usage.requests", total.Requests), total.UniqueRequests, text.T("usage.investigations", l.total[scripts].Investigations))
	l.keys = map[string][]string{}
	for by := range l.by {
		l.keys[by] = l.rank(by)
	}
	keys := l.keys[a.by]
	r.Table, r.RowKey = l.table(a.by, unmasked), func(i int) string { return l.mark(a.by, keys[i], 0).Key }
	r.Sheets = func() []table.Named {
		mask, sheets := s.Masker(), []table.Named{{Name: text.T("usage.about"), Table: aboutTable(r, s)}}
		for _, by := range []string{byMonth, byItem, byCountry, byProvince} {
			sheets = append(sheets, table.Named{Name: text.T("usage.sheet." + by), Table: l.table(by, mask)})
		}
		return sheets
	}
	r.Draw = l.board
	switch {
	case total.Investigations > 0:
	case l.total[scripts].Investigations > 0:
		r.Draw, r.Empty = nil, text.T("usage.only-scripts")
	default:
		r.Draw, r.Empty = nil, text.T("usage.empty")
	}
	return r, ctx.Err()
}

// enter counts the people, or the scripts, of a selection.
func (l *ledger) enter(s *study.Selection, who int) {
	if len(s.Views) == 0 {
		return
	}
	months := s.Span().Cut(study.Month, math.MaxInt)
	monthly, items := make([]usage.Counts, len(months)), make([]usage.Counts, len(s.Log.Items))
	count := usage.NewCounter(s.Log, s.Zone)
	var views []clean.Hit
	for u := range s.Users {
		user, own := &s.Users[u], usage.Counts{}
		// One login can run both a browser and a script.
		views = slices.DeleteFunc(append(views[:0], s.ViewsOf(u)...), func(view clean.Hit) bool { return s.Log.Clients[view.Client].Agent.Script != (who == scripts) })
		count.Count(views, func(item int32, when uint32, counts usage.Counts) {
			monthly[sort.Search(len(months)-1, func(m int) bool { return months[m].To.Unix() > int64(when) })].Add(counts)
			items[item].Add(counts)
			own.Add(counts)
		})
		l.add(byCountry, user.Place.Country, who, own)
		l.add(byProvince, user.Place.Region, who, own)
		l.total[who].Add(own)
	}
	for m, month := range months {
		key := month.From.Format("2006-01")
		l.months[key] = month
		l.entry(byMonth, key)[who].Add(monthly[m])
	}
	for i, counts := range items {
		l.add(byItem, s.Log.Items[i], who, counts)
	}
}

func (l *ledger) entry(by, key string) *use {
	if l.by[by][key] == nil {
		l.by[by][key] = new(use)
	}
	return l.by[by][key]
}

func (l *ledger) add(by, key string, who int, counts usage.Counts) {
	if counts != (usage.Counts{}) {
		l.entry(by, key)[who].Add(counts)
	}
}

// rank lists months in order, and anything else from the most used down.
func (l *ledger) rank(by string) []string {
	keys := slices.Sorted(maps.Keys(l.by[by]))
	if by == byMonth {
		return keys
	}
	counts, ranked := make([]int, len(keys)), make([]string, len(keys))
	for i, key := range keys {
		counts[i] = l.by[by][key][people].UniqueInvestigations
	}
	for rank, i := range descending(counts) {
		ranked[rank] = keys[i]
	}
	return ranked
}

// mark leads nowhere from an unknown place, or from an item that only scripts took.
func (l *ledger) mark(by, key string, count int) figure.Mark {
	condition := study.InRegion.Is(key)
	switch {
	case by == byMonth:
		condition = l.months[key].Condition()
	case key == "" || l.by[by][key][people] == usage.Counts{}:
		return figure.Mark{}
	case by == byItem:
		condition = study.OfItem.Is(key)
	}
	return markOf(l.s, condition, text.Count(count))
}

func (l *ledger) name(by, key string) string {
	if by == byItem {
		return l.s.Title(key)
	}
	return cmp.Or(study.RegionName(key), text.T("usage.unknown"))
}

func unmasked(s string) string { return s }

// table shows keys and names through a mask.
func (l *ledger) table(by string, mask func(string) string) *table.Table {
	keys := l.keys[by]
	columns := []table.Column{column(by, table.Text, func(i int) any { return known(mask(keys[i])) })}
	if by != byMonth {
		columns = append(columns, column("name", table.Text, func(i int) any { return mask(l.name(by, keys[i])) }))
	}
	metric := func(name string, of func(*use) int) table.Column {
		return intColumn(name, func(i int) int { return of(l.by[by][keys[i]]) })
	}
	return &table.Table{Rows: len(keys), Columns: append(columns,
		metric("total_investigations", func(u *use) int { return u[people].Investigations }),
		metric("unique_investigations", func(u *use) int { return u[people].UniqueInvestigations }),
		metric("total_requests", func(u *use) int { return u[people].Requests }),
		metric("unique_requests", func(u *use) int { return u[people].UniqueRequests }),
		metric("other_downloads", func(u *use) int { return u[people].OtherDownloads }),
		metric("script_investigations", func(u *use) int { return u[scripts].Investigations }),
		metric("script_requests", func(u *use) int { return u[scripts].Requests }),
	)}
}

// aboutTable is a result's words, a line a row.
func aboutTable(r *Result, s *study.Selection) *table.Table {
	items := text.T("usage.items.pages")
	if pattern := s.Settings.Cleaning.Item; pattern != nil {
		items = text.T("usage.items.pattern", pattern)
	} else if s.Settings.Portal != study.NoPortal {
		items = text.T("usage.items.portal", s.Settings.Portal)
	}
	lines := slices.Concat([]string{r.Title, r.Source, r.Finding, items}, text.SplitSentences(r.Caption), r.Notes, r.Warnings, []string{r.Credits})
	return &table.Table{Rows: len(lines), Columns: []table.Column{column("about", table.Text, func(i int) any { return lines[i] })}}
}

func (l *ledger) board() figure.Figure {
	total := l.total[people]
	count := func(n int, name string) figure.Stat {
		return figure.Stat{Value: text.Count(n), Label: strings.ToLower(text.T("column." + name))}
	}
	rows := []figure.Row{
		{Height: 64, Panels: []figure.Panel{{Figure: &figure.Stats{Items: []figure.Stat{
			count(total.Investigations, "total_investigations"), count(total.UniqueInvestigations, "unique_investigations"),
			count(total.Requests, "total_requests"), count(total.UniqueRequests, "unique_requests"),
		}}}}},
	}
	if len(l.keys[byMonth]) > 1 { // one month's columns would only repeat the totals
		rows = append(rows, figure.Row{Panels: []figure.Panel{
			l.monthly("unique_investigations", func(c usage.Counts) int { return c.UniqueInvestigations }),
			l.monthly("unique_requests", func(c usage.Counts) int { return c.UniqueRequests }),
		}})
	}
	leaders := figure.Row{Panels: []figure.Panel{l.leaders(byItem, 1.5), l.leaders(byCountry, 1), l.leaders(byProvince, 1)}}
	return &figure.Board{Rows: append(rows, leaders)}
}

func (l *ledger) monthly(name string, of func(usage.Counts) int) figure.Panel {
	const mostTicks = 4
	keys, columns := l.keys[byMonth], &figure.Columns{Empty: text.T("usage.no-requests")}
	for i, key := range keys {
		n := of(l.by[byMonth][key][people])
		columns.Values, columns.Marks = append(columns.Values, float64(n)), append(columns.Marks, l.mark(byMonth, key, n))
		if i%((len(keys)+mostTicks-1)/mostTicks) == 0 {
			columns.Ticks = append(columns.Ticks, figure.Tick{At: float64(i) + 0.5, Label: key})
		}
	}
	return figure.Panel{Title: text.T("usage.monthly", text.T("column."+name)), Figure: columns}
}

func (l *ledger) leaders(by string, weight float64) figure.Panel {
	const most = 20
	keys, bars := slices.Clone(l.keys[by][:min(len(l.keys[by]), most+1)]), &figure.Bars{Printed: printedLeaders, Empty: text.T("usage.unplaced")}
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == "" })
	for _, key := range keys[:min(len(keys), most)] {
		n := l.by[by][key][people].UniqueInvestigations
		bars.Rows = append(bars.Rows, figure.Bar{Label: l.name(by, key), Value: text.Count(n), Length: float64(n), Mark: l.mark(by, key, n)})
	}
	return figure.Panel{Title: text.T("usage.sheet." + by), Unit: text.T("column.unique_investigations"), Weight: weight, Figure: bars}
}
