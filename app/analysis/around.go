package analysis

import (
	"cmp"
	"context"
	"slices"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/sequence"
)

// around shows what comes directly before and after one page.
type around struct {
	material
	page   string
	offers []Offer
}

// fromEntryToExit makes sequences whose ends are steps like any other.
var fromEntryToExit = material{Recipe: study.Recipe{Ordered: true, Ends: true}}

var adjacent = sequence.Gaps{Elements: 1}

func newAround() Analysis { return &around{material: fromEntryToExit} }

func (a *around) Options() []Option {
	return append([]Option{pickOf("page", &a.page, a.offers)}, a.material.Options()...)
}

func (a *around) Run(_ context.Context, s *study.Selection) (*Result, error) {
	m, err := a.open(s)
	if err != nil {
		return nil, err
	}
	r := m.result(text.T("around.title"))
	tree := &pathTree{mine: m, gaps: adjacent, focus: true}
	r.Table = tree.table()
	if r.Empty != "" {
		return r, nil
	}
	visits := m.visits()
	a.offers = m.offers(visits)
	a.page = cmp.Or(a.page, a.offers[0].Value)
	centre, ok := m.findItem(a.page)
	if !ok || visits[centre] == 0 || m.isEnd(centre) {
		return nil, text.Error("mining.error.item", a.page, a.offers[0].Value)
	}
	tree.growAround(centre, visits[centre])
	r.Title, r.Caption = text.T("around.title.of", m.Titles.Title(centre)), text.T("around.caption", m.over(), text.T("noun."+m.unit+"s"))
	r.Table, r.RowKey, r.Finding = tree.table(), func(i int) string { return stepField.Equals(i).Key() }, tree.aroundFinding()
	tree.present(r, text.T("around.two-before"), text.T("around.before"), "", text.T("around.after"), text.T("around.two-after"))
	return r, nil
}

func (m *mine) isEnd(item int32) bool {
	return m.Ends && (item == m.Entry || item == m.Exit)
}

// visits counts the sequences that hold each item.
func (m *mine) visits() []int {
	counts, last := make([]int, len(m.Names)), make([]int, len(m.Names))
	for i, list := range m.Lists {
		for _, item := range list {
			if item >= 0 && last[item] != i+1 {
				counts[item], last[item] = counts[item]+1, i+1
			}
		}
	}
	return counts
}

// offers lists the pages that were visited, busiest first.
func (m *mine) offers(visits []int) (offers []Offer) {
	for _, item := range descending(visits) {
		if visits[item] > 0 && !m.isEnd(int32(item)) {
			offers = append(offers, Offer{m.Names[item], m.Titles.Title(int32(item)), visits[item]})
		}
	}
	return offers
}

const centreColumn = 2

// growAround adds a page, its commonest neighbours on both sides, and theirs.
func (t *pathTree) growAround(centre int32, count int) {
	const nearest, further, furthered = 7, 2, 5
	t.steps = []step{{element: []int32{centre}, path: []int32{centre}, count: count, column: centreColumn, parent: -1}}
	lists := slices.DeleteFunc(slices.Clone(t.Lists), func(list []int32) bool { return !slices.Contains(list, centre) })
	for _, side := range []int{-1, 1} {
		nearCounts := neighbours(lists, len(t.Names), side, centre)
		for rank, near := range largest(nearCounts, nearest) {
			if nearCounts[near] == 0 {
				break
			}
			parent := t.addNeighbour(0, int32(near), side, nearCounts[near])
			if rank >= furthered {
				continue
			}
			farCounts := neighbours(lists, len(t.Names), side, centre, int32(near))
			for _, far := range largest(farCounts, further) {
				if farCounts[far] > 1 {
					t.addNeighbour(parent, int32(far), side, farCounts[far])
				}
			}
		}
	}
}

func (t *pathTree) addNeighbour(parent int, item int32, side, count int) int {
	path := slices.Concat(t.steps[parent].path, []int32{sequence.Break, item})
	if side < 0 {
		path = slices.Concat([]int32{item, sequence.Break}, t.steps[parent].path)
	}
	t.steps = append(t.steps, step{element: []int32{item}, path: path, count: count, column: t.steps[parent].column + side, parent: parent})
	return len(t.steps) - 1
}

// neighbours counts, by item, the sequences in which it comes next after a path of adjacent elements. On side -1 they are read backwards.
func neighbours(lists [][]int32, items, side int, path ...int32) []int {
	counts, last := make([]int, items), make([]int, items)
	var elements [][]int32
	for i, list := range lists {
		elements = appendElements(elements[:0], list)
		if side < 0 {
			slices.Reverse(elements)
		}
		for e := len(path); e < len(elements); e++ {
			if !slices.EqualFunc(elements[e-len(path):e], path, slices.Contains) {
				continue
			}
			for _, item := range elements[e] {
				if last[item] != i+1 {
					counts[item], last[item] = counts[item]+1, i+1
				}
			}
		}
	}
	return counts
}

func appendElements(elements [][]int32, list []int32) [][]int32 {
	for end := slices.Index(list, sequence.Break); end >= 0; end = slices.Index(list, sequence.Break) {
		elements, list = append(elements, list[:end]), list[end+1:]
	}
	return append(elements, list)
}

func (t *pathTree) table() *table.Table {
	return &table.Table{Rows: len(t.steps), Columns: []table.Column{
		intColumn("step", func(i int) int { return t.steps[i].column - centreColumn }),
		t.listColumn("pattern", func(i int) []int32 { return t.steps[i].path }),
		intColumn("count", func(i int) int { return t.steps[i].count }),
		floatColumn("share", table.Share, func(i int) float64 { return float64(t.steps[i].count) / float64(t.steps[0].count) }),
	}}
}

func (t *pathTree) aroundFinding() string {
	finding := text.T("around.finding", t.support(t.steps[0].count))
	for _, side := range []struct {
		column int
		name   string
	}{{centreColumn - 1, "before"}, {centreColumn + 1, "after"}} {
		if i := slices.IndexFunc(t.steps, func(s step) bool { return s.column == side.column }); i >= 0 {
			finding = text.Sentences(finding, text.T("around.finding."+side.name, t.Titles.Phrase(t.steps[i].element), text.Share(t.steps[i].count, t.steps[0].count)))
		}
	}
	return finding
}
