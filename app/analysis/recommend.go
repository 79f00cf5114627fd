package analysis

import (
	"context"
	"slices"
	"strings"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/itemset"
	"logatlas/mining/rule"
)

// recommend names the items that the best rules suggest for a user, or for a set of items.
type recommend struct {
	material
	user, items string
	top         int
	seed        int
}

func newRecommend() Analysis { return &recommend{top: 10, seed: 1} }

func (a *recommend) Options() []Option {
	user := WordsOf("user", &a.user).when(a.lists == "")
	if a.user == "" {
		user.Shown = text.T("choice.none")
	}
	return slices.Concat(
		[]Option{WordsOf("items", &a.items), user},
		a.material.Options(),
		[]Option{NumberOf("top", &a.top, 1000).advanced(), seedOf(&a.seed).advanced()})
}

func (a *recommend) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	m, err := a.open(s)
	if err != nil {
		return nil, err
	}
	r, baskets := m.result(text.T("recommend.title")), itemset.NewBaskets(m.Lists)
	r.Table = m.recommendationTable(nil)
	if r.Empty != "" {
		return r, nil
	}
	have, whom, err := a.basket(m, baskets)
	if err != nil {
		return nil, err
	}
	recommender, err := rule.NewRecommender(ctx, baskets, rule.Options{})
	if err != nil {
		return nil, err
	}
	score, err := rule.Evaluate(ctx, m.Lists, rule.Options{}, a.top, uint64(a.seed))
	if err != nil {
		return nil, err
	}
	picks := recommender.For(have, a.top)
	r.Title, r.Table, r.RowKey = text.T("recommend.title.for", whom), m.recommendationTable(picks), rowKey
	r.Caption, r.Finding = text.T("recommend.caption", m.over()), text.T("recommend.untested")
	if score.Tested > 0 {
		r.Finding = text.T("recommend.score", m.amount(score.Tested), a.top, text.Share(score.Hits, score.Tested), text.Share(score.PopularHits, score.Tested))
		r.Facts["tested"], r.Facts["hit_rate"], r.Facts["popular_hit_rate"] = score.Tested, float64(score.Hits)/float64(score.Tested), float64(score.PopularHits)/float64(score.Tested)
	}
	if len(picks) == 0 {
		r.Empty = text.T("recommend.none", whom)
		return r, nil
	}
	m.presentPicks(r, picks)
	return r, nil
}

// basket is what recommendations are made for: a user's items with any that are named, or else the commonest item.
func (a *recommend) basket(m *mine, baskets *itemset.Baskets) (have []int32, whom string, err error) {
	if a.user == "" && a.items == "" {
		counts := make([]int, len(m.Names))
		for item := range counts {
			counts[item] = baskets.ItemCount(int32(item))
		}
		a.items = m.Names[slices.Index(counts, slices.Max(counts))]
	}
	if have, err = m.findItems(a.items); err != nil || a.user == "" {
		return have, m.titlesOf(have), err
	}
	own, found := m.s.ItemsOf(m.Corpus, a.user)
	if !found {
		return nil, "", text.Error("recommend.error.user", a.user)
	}
	return append(own, have...), text.T("recommend.user", a.user), nil
}

// findItem takes an item's name, or its title in any letter case.
func (m *mine) findItem(name string) (int32, bool) {
	name = strings.TrimSpace(name)
	if item := slices.Index(m.Names, name); item >= 0 {
		return int32(item), true
	}
	for item := range int32(len(m.Names)) {
		if strings.EqualFold(m.Titles.Title(item), name) {
			return item, true
		}
	}
	return 0, false
}

// findItems takes one item, whatever its name holds, or several between commas or else spaces.
func (m *mine) findItems(list string) (items []int32, err error) {
	if item, ok := m.findItem(list); ok {
		return []int32{item}, nil
	}
	names := strings.Fields(list)
	if strings.Contains(list, ",") {
		names = strings.Split(list, ",")
	}
	for _, name := range names {
		item, ok := m.findItem(name)
		if !ok {
			return nil, text.Error("mining.error.item", strings.TrimSpace(name), m.Names[len(m.Names)/2])
		}
		items = append(items, item)
	}
	return items, nil
}

func (m *mine) recommendationTable(picks []rule.Rule) *table.Table {
	return &table.Table{Rows: len(picks), Columns: []table.Column{
		column("item", table.Text, func(i int) any { return m.Names[picks[i].Then] }),
		column("title", table.Text, func(i int) any { return m.Titles.Title(picks[i].Then) }),
		m.listColumn("because", func(i int) []int32 { return picks[i].If }),
		intColumn("count", func(i int) int { return picks[i].Count }),
		floatColumn("confidence", table.Share, func(i int) float64 { return picks[i].Confidence() }),
		floatColumn("lift", table.Number, func(i int) float64 { return picks[i].Lift() }),
	}}
}

func (m *mine) presentPicks(r *Result, fired []rule.Rule) {
	r.detail(rowField, len(fired), func(ctx context.Context, row int) (*Detail, error) { return m.ruleDetail(ctx, fired, row) })
	r.Draw = func() figure.Figure {
		bars := new(figure.Bars)
		for row, one := range fired {
			label := text.T("recommend.because", m.Titles.Title(one.Then), m.titlesOf(one.If))
			bars.Rows = append(bars.Rows, figure.Bar{Label: label, Value: text.Share(one.Count, one.IfCount), Length: one.Confidence(), Mark: m.ruleMark(one, row)})
		}
		return &figure.Board{Rows: []figure.Row{{Panels: []figure.Panel{{Title: text.T("recommend.panel"), Figure: bars}}}}}
	}
}

// recommendationList is what the inspector suggests for a user.
func recommendationList(ctx context.Context, s *study.Selection, user int) (List, error) {
	picks, err := s.Recommend(ctx, user, listLength)
	return pickList(s, text.T("detail.recommended"), picks), err
}

func pickList(s *study.Selection, title string, picks []rule.Rule) List {
	list := List{Title: title}
	for _, pick := range picks {
		cells := []string{s.Title(s.Log.Items[pick.Then]), text.Share(pick.Count, pick.IfCount)}
		list.Rows = append(list.Rows, ListRow{Cells: cells, Bar: pick.Confidence(), Key: study.OfItem.Is(s.Log.Items[pick.Then]).Key()})
	}
	return list
}
