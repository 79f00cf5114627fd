package analysis

import (
	"context"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/sequence"
)

// entries counts where sequences begin and end.
type entries struct{ material }

func newEntries() Analysis { return &entries{fromEntryToExit} }

func (a *entries) Run(_ context.Context, s *study.Selection) (*Result, error) {
	m, err := a.open(s)
	if err != nil {
		return nil, err
	}
	visits, starts, ends := m.visits(), make([]int, len(m.Names)), make([]int, len(m.Names))
	for _, list := range m.Lists {
		inner := list[2 : len(list)-2] // without the two ends and their breaks
		for i := 0; i < len(inner) && inner[i] != sequence.Break; i++ {
			starts[inner[i]]++
		}
		for i := len(inner) - 1; i >= 0 && inner[i] != sequence.Break; i-- {
			ends[inner[i]]++
		}
	}
	rows := slices.DeleteFunc(descending(starts), func(item int) bool { return starts[item]+ends[item] == 0 })
	r := m.result(text.T("entries.title"))
	r.Caption = text.T("entries.caption", m.over())
	r.Table = &table.Table{Rows: len(rows), Columns: []table.Column{
		column("page", table.Text, func(i int) any { return m.Names[rows[i]] }),
		intColumn("count", func(i int) int { return visits[rows[i]] }),
		intColumn("entries", func(i int) int { return starts[rows[i]] }),
		intColumn("exits", func(i int) int { return ends[rows[i]] }),
		floatColumn("exit_rate", table.Share, func(i int) float64 { return float64(ends[rows[i]]) / float64(visits[rows[i]]) }),
	}}
	if r.Empty != "" {
		return r, nil
	}
	const mostShown = 25
	tree := &pathTree{mine: m, gaps: adjacent}
	panel := func(title string, counts []int, path func(item int32) []int32) figure.Panel {
		bars := new(figure.Bars)
		for _, item := range largest(counts, mostShown) {
			if count, name := counts[item], m.Titles.Title(int32(item)); count > 0 {
				mark := figure.Mark{Key: stepField.Equals(len(tree.steps)).Key(), Title: name, Detail: m.support(count)}
				tree.steps = append(tree.steps, step{element: []int32{int32(item)}, path: path(int32(item)), count: count})
				bars.Rows = append(bars.Rows, figure.Bar{Label: name, Value: text.T("list.dot", text.Count(count), text.Share(count, m.total())), Length: float64(count), Mark: mark})
			}
		}
		return figure.Panel{Title: title, Figure: bars}
	}
	panels := []figure.Panel{
		panel(text.T("column.entries"), starts, func(item int32) []int32 { return []int32{m.Entry, sequence.Break, item} }),
		panel(text.T("column.exits"), ends, func(item int32) []int32 { return []int32{item, sequence.Break, m.Exit} }),
	}
	tree.present(r)
	r.Reading = ""
	r.Draw = func() figure.Figure { return &figure.Board{Rows: []figure.Row{{Panels: panels}}} }
	first, last := rows[0], largest(ends, 1)[0]
	r.Finding = text.T("entries.finding", m.Titles.Title(int32(first)), text.Share(starts[first], m.total()), m.Titles.Title(int32(last)), text.Share(ends[last], m.total()))
	r.RowKey = func(i int) string { return m.itemMark(int32(rows[i]), "").Key }
	return r, nil
}
