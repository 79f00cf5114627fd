package analysis

import (
	"context"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/mining/batch"
	"logatlas/mining/itemset"
	"logatlas/mining/sequence"
)

// itemsets finds the sets of items that many baskets hold.
type itemsets struct {
	material
	support         threshold
	closed, maximal bool
	algorithm       itemset.Algorithm
	maxSize         int
	limit           limit
}

func newItemsets() Analysis {
	return &itemsets{algorithm: itemset.FPGrowth, limit: defaultLimit}
}

const longestPattern = 1000

func (a *itemsets) Options() []Option {
	return append(a.material.Options(),
		supportOf(&a.support),
		SwitchOf("closed", &a.closed).advanced().when(!a.maximal),
		SwitchOf("maximal", &a.maximal).advanced(),
		ChoiceOf("algorithm", &a.algorithm, itemset.FPGrowth, itemset.Apriori).advanced(),
		NumberOf("max-size", &a.maxSize, longestPattern).advanced(),
		a.limit.option(),
	)
}

func (a *itemsets) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	m, err := a.open(s)
	if err != nil {
		return nil, err
	}
	return a.search(ctx, m, itemset.NewBaskets(m.Lists))
}

// readablePatterns is about how many a threshold is chosen to give, and rarestPattern the least count that it may be.
const readablePatterns, rarestPattern = 50, 2

func (a *itemsets) search(ctx context.Context, m *mine, baskets *itemset.Baskets) (r *Result, err error) {
	o := itemset.Options{MinCount: a.support.of(m.total()), Algorithm: a.algorithm, MaxSize: a.maxSize, Limit: int(a.limit)}
	target := "all"
	if a.maximal {
		o.Target, target = itemset.Maximal, "maximal"
	} else if a.closed {
		o.Target, target = itemset.Closed, "closed"
	}
	if a.support.automatic() {
		if o.MinCount, err = itemset.ChooseCount(ctx, baskets, o, readablePatterns, rarestPattern); err != nil {
			return nil, err
		}
		a.support.settleCount(o.MinCount)
	}
	r = m.result(text.T("itemsets.title"))
	r.Caption = text.T("itemsets.caption."+target, text.T("choice."+string(a.algorithm)), m.over(), m.support(o.MinCount))
	r.Facts["min_count"] = o.MinCount
	if best := baskets.BestCount(); r.Empty == "" && best < o.MinCount {
		r.Empty = m.nothingFrequent(best)
	}
	if a.limit == 0 {
		r.Table = m.streamedTable("items", func(emit func(*batch.Batch) error) (bool, error) {
			report, err := itemset.Mine(ctx, baskets, o, emit)
			noteLevels(r, report.Levels)
			return report.Partial, err
		})
		return r, nil
	}
	found, report, err := itemset.Collect(ctx, baskets, o)
	if err != nil {
		return nil, err
	}
	r.Warnings = append(r.Warnings, a.limit.warning(report.Partial, found.Len())...)
	noteLevels(r, report.Levels)
	m.presentItemsets(r, found)
	r.markPartial(report.Partial)
	return r, nil
}

func (m *mine) presentItemsets(r *Result, found *batch.Batch) {
	r.Table, r.RowKey = m.patternTable("items", found), rowKey
	if found.Len() == 0 {
		return
	}
	const mostShown = 20
	var bySize [3][]int // rows: single items, pairs and larger sets
	for row := range found.Len() {
		if size := min(len(found.Items(row)), len(bySize)) - 1; len(bySize[size]) < mostShown {
			bySize[size] = append(bySize[size], row)
		}
	}
	r.Finding = text.T("itemsets.finding.singles", found.Len())
	if sets := slices.Concat(bySize[1], bySize[2]); len(sets) > 0 {
		top := slices.Min(sets)
		r.Finding = text.T("itemsets.finding", found.Len(), m.Titles.Phrase(found.Items(top)), m.support(found.Count(top)))
	}
	r.detail(rowField, found.Len(), func(ctx context.Context, row int) (*Detail, error) {
		return m.patternDetail(ctx, found.Items(row), found.Count(row), sequence.Gaps{})
	})
	r.Draw = func() figure.Figure {
		board := new(figure.Board)
		for size, rows := range bySize {
			if len(rows) > 0 {
				panel := figure.Panel{Title: text.T("itemsets.size." + []string{"one", "two", "more"}[size]), Figure: m.patternBars(found, rows)}
				board.Rows = append(board.Rows, figure.Row{Panels: []figure.Panel{panel}})
			}
		}
		return board
	}
}

func (m *mine) patternBars(found *batch.Batch, rows []int) figure.Figure {
	bars := new(figure.Bars)
	for _, row := range rows {
		name, count := m.Titles.Phrase(found.Items(row)), found.Count(row)
		bars.Rows = append(bars.Rows, figure.Bar{
			Label: name, Value: text.T("list.dot", text.Count(count), text.Share(count, m.total())), Length: float64(count),
			Mark: figure.Mark{Key: rowKey(row), Title: name, Detail: m.support(count)},
		})
	}
	return bars
}
