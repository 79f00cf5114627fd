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
	page := WordsOf("page", &a.page)
	page.Control, page.Offers = Pick, a.offers
	return append([]Option{page}, a.material.Options()...)
}

func (a *around) Run(_ context.Context, s *study.Selection) (*Result, error) {
	m, err := a.open(s)
	if err != nil {
		return nil, err
	}
	r := m.result(text.T("around.title"))
	tree := &pathTree{mine: m, gaps: adjacent, focus: true}
	if r.Table = tree.table(); r.Empty != "" {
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
	for _, side := range []int{-1, 1} {
		counts := t.neighbours(centre, side)
		for rank, near := range commonest(counts, -1, nearest) {
			parent := t.addNeighbour(0, near, side, counts[[2]int32{-1, near}])
			for _, far := range commonest(counts, near, further) {
				if n := counts[[2]int32{near, far}]; rank < furthered && n > 1 {
					t.addNeighbour(parent, far, side, n)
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

// neighbours counts the sequences with each item next to the centre, as {-1, near}, and with each item next to that, as {near, far}.
func (m *mine) neighbours(centre int32, side int) map[[2]int32]int {
	counts, last := map[[2]int32]int{}, map[[2]int32]int{}
	var elements [][]int32
	for i, list := range m.Lists {
		if !slices.Contains(list, centre) {
			continue
		}
		count := func(pair [2]int32) {
			if last[pair] != i+1 {
				counts[pair], last[pair] = counts[pair]+1, i+1
			}
		}
		elements = appendElements(elements[:0], list)
		beside := func(e int) []int32 {
			if e < 0 || e >= len(elements) {
				return nil
			}
			return elements[e]
		}
		for e, element := range elements {
			if !slices.Contains(element, centre) {
				continue
			}
			for _, near := range beside(e + side) {
				count([2]int32{-1, near})
				for _, far := range beside(e + 2*side) {
					count([2]int32{near, far})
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

// commonest lists the n items that most often come second in a pair with this first.
func commonest(counts map[[2]int32]int, first int32, n int) (items []int32) {
	for pair := range counts {
		if pair[0] == first {
			items = append(items, pair[1])
		}
	}
	slices.SortFunc(items, func(a, b int32) int { return cmp.Or(counts[[2]int32{first, b}]-counts[[2]int32{first, a}], int(a-b)) })
	return items[:min(n, len(items))]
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
