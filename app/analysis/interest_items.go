package analysis

import (
	"cmp"
	"math"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/interest"
)

// An appeal is the interest of an item's users.
type appeal struct {
	item              string
	users             int
	interest, reading interest.Mean
	score, read       float64 // those means, shrunk
}

// appeals ranks the items that enough users give evidence of.
func (sc *scoring) appeals() []appeal {
	items := make([]appeal, len(sc.s.Log.Items))
	for _, user := range sc.signals {
		for _, signals := range user {
			a := &items[signals.Item]
			a.users++
			a.interest.Add(sc.Interest(signals))
			a.reading.Add(signals.Reading)
		}
	}
	for i := range items {
		a := &items[i]
		a.item, a.score, a.read = sc.s.Log.Items[i], a.interest.Shrunk(sc.site.Value()), a.reading.Shrunk(usualReading)
	}
	items = slices.DeleteFunc(items, func(a appeal) bool { return math.IsNaN(a.score) })
	slices.SortStableFunc(items, func(a, b appeal) int { return cmp.Or(cmp.Compare(b.score, a.score), b.users-a.users) })
	return items
}

const usualReading = 0.5 // of a user's median item

func (sc *scoring) byItem() *Result {
	items := sc.appeals()
	r := &Result{
		Title: text.T("interest.title.item"), Caption: text.T("interest.shrunk", interest.LeastUsers),
		RowKey: func(i int) string { return study.OfItem.Is(items[i].item).Key() },
		Table: &table.Table{Rows: len(items), Columns: []table.Column{
			column("item", table.Text, func(i int) any { return items[i].item }),
			column("title", table.Text, func(i int) any { return sc.s.Title(items[i].item) }),
			intColumn("users", func(i int) int { return items[i].users }),
			intColumn("scored_users", func(i int) int { return items[i].interest.Count }),
			floatColumn("reading", table.Number, func(i int) float64 { return items[i].read }),
			floatColumn("interest", table.Number, func(i int) float64 { return items[i].score }),
		}},
	}
	if len(items) == 0 {
		r.Empty = text.T("interest.empty", interest.LeastUsers)
		return r
	}
	r.Finding, r.Reading = text.T("interest.finding", sc.s.Title(items[0].item), items[0].score, sc.site.Value()), text.T("interest.reading")
	r.Draw = func() figure.Figure {
		skimmed, studied := contrasts(items)
		read := func(a appeal) float64 { return a.read }
		return &figure.Board{Rows: []figure.Row{{Panels: []figure.Panel{
			sc.panel(text.T("interest.top"), text.T("interest.unit.interest"), items, func(a appeal) float64 { return a.score }),
			sc.panel(text.T("interest.skimmed"), text.T("interest.unit.reading"), skimmed, read),
			sc.panel(text.T("interest.studied"), text.T("interest.unit.reading"), studied, read),
		}}}}
	}
	return r
}

// contrasts finds the items with many users that are read fast, and those with few that are read slowly.
func contrasts(items []appeal) (skimmed, studied []appeal) {
	users := make([]float64, len(items))
	for i, a := range items {
		users[i] = float64(a.users)
	}
	middle := interest.Median(users)
	for _, a := range items {
		if many := float64(a.users) > middle; many && a.read < usualReading {
			skimmed = append(skimmed, a)
		} else if !many && a.read > usualReading {
			studied = append(studied, a)
		}
	}
	slices.SortStableFunc(skimmed, func(a, b appeal) int { return cmp.Compare(a.read, b.read) })
	slices.SortStableFunc(studied, func(a, b appeal) int { return cmp.Compare(b.read, a.read) })
	return skimmed, studied
}

// panel draws every score on the scale from 0 to 1, so that bars compare across lists.
func (sc *scoring) panel(title, unit string, items []appeal, value func(appeal) float64) figure.Panel {
	const most, printed = 30, 20
	bars := &figure.Bars{Full: 1, Printed: printed, Empty: text.T("interest.none")}
	for _, a := range items[:min(len(items), most)] {
		mark := markOf(sc.s, study.OfItem.Is(a.item), text.T("interest.hover", plain(a.score), a.interest.Count))
		bars.Rows = append(bars.Rows, figure.Bar{Label: sc.s.Title(a.item), Value: shownNumber(table.Number, value(a)), Length: value(a), Mark: mark})
	}
	return figure.Panel{Title: title, Unit: unit, Figure: bars}
}
