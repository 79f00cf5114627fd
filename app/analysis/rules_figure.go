package analysis

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"logatlas/app/figure"
	"logatlas/app/text"
	"logatlas/mining/itemset"
	"logatlas/mining/rule"
	"logatlas/mining/sequence"
)

// The most that a network can hold and still be read.
const mostArrows, mostNodes = 50, 40

const strongLift = 2

// present gives a result its figure, finding and details.
func (a *rules) present(r *Result, m *mine, baskets *itemset.Baskets, found []rule.Rule) {
	items := map[int32]bool{}
	for _, one := range found {
		for _, item := range one.If {
			items[item] = true
		}
		items[one.Then] = true
	}
	r.Finding = text.T("rules.finding", len(found), text.T("amount.plain-items", len(items)), m.ruleName(found[0]))
	r.detail(rowField, len(found), func(ctx context.Context, row int) (*Detail, error) { return m.ruleDetail(ctx, found, row) })
	r.Lead = leadList(text.T("rules.strongest"), len(found), func(row int) ListRow {
		one := found[row]
		return ListRow{Cells: []string{m.ruleName(one), text.Share(one.Count, one.IfCount)}, Bar: one.Confidence(), Key: rowKey(row)}
	})
	if a.figure == asScatter {
		r.Draw = func() figure.Figure { return m.scatter(found) }
		return
	}
	r.Draw = m.network(r, baskets, found)
}

// network draws the first rules that fit, and notes in the result how to read them.
func (m *mine) network(r *Result, baskets *itemset.Baskets, found []rule.Rule) func() figure.Figure {
	rows := networkRows(found)
	r.Reading = text.T("rules.key", strongLift)
	if len(rows) < len(found) {
		r.Reading = text.Sentences(text.T("rules.shown", len(rows), len(found)), r.Reading)
	}
	return func() figure.Figure {
		n := &figure.Network{GroupsTitle: text.T("rules.groups"), GroupLabel: func(leader string) string { return text.T("rules.group", leader) }}
		nodeOf := map[int32]int{}
		node := func(item int32) int {
			if _, ok := nodeOf[item]; !ok {
				count := baskets.ItemCount(item)
				nodeOf[item] = len(n.Nodes)
				n.Nodes = append(n.Nodes, figure.Node{Label: m.Titles.Title(item), Size: float64(count), Mark: m.itemMark(item, text.T("mining.support", m.amount(count), text.Share(count, baskets.Len())))})
			}
			return nodeOf[item]
		}
		for _, row := range rows {
			one := found[row]
			arrow := figure.Arrow{To: node(one.Then), Width: one.Confidence(), Strong: one.Lift() > strongLift, Mark: m.ruleMark(one, row)}
			for _, item := range one.If {
				arrow.From = append(arrow.From, node(item))
			}
			n.Arrows = append(n.Arrows, arrow)
		}
		return n
	}
}

// networkRows picks the strongest rules for a network. Among too many, it passes over those with long left sides
// and those that add little to an item's arrows so far, or one dense group would take all the room.
func networkRows(found []rule.Rule) (rows []int) {
	const mostInto, longestLeft, mostTried = 4, 2, 20_000
	crowded := len(found) > mostArrows
	nodes, into, joined := map[int32]bool{}, map[int32]int{}, map[string]bool{}
	shortest := len(slices.MinFunc(found[:min(len(found), mostTried)], func(a, b rule.Rule) int { return len(a.If) - len(b.If) }).If)
	for row, one := range found[:min(len(found), mostTried)] {
		if crowded && (into[one.Then] >= mostInto || len(one.If) > max(longestLeft, shortest)) {
			continue
		}
		// Several junctions among the same items would lie on top of one another.
		set := fmt.Sprint(slices.Sorted(slices.Values(bothSides(one))))
		if len(one.If) > 1 && joined[set] {
			continue
		}
		fresh := slices.DeleteFunc(bothSides(one), func(item int32) bool { return nodes[item] })
		if len(rows) > 0 && len(nodes)+len(fresh) > mostNodes {
			continue
		}
		for _, item := range fresh {
			nodes[item] = true
		}
		into[one.Then]++
		joined[set] = true
		rows = append(rows, row)
		if len(rows) == mostArrows {
			break
		}
	}
	return rows
}

func (m *mine) ruleMark(r rule.Rule, row int) figure.Mark {
	detail := text.T("rules.hover", text.Share(r.Count, r.IfCount), Rounded(r.Lift()), m.amount(r.Count))
	return figure.Mark{Key: rowKey(row), Title: m.ruleName(r), Detail: detail}
}

func (m *mine) scatter(found []rule.Rule) figure.Figure {
	const mostSpots = 50_000
	bounds := []float64{1, 2, 5, 10} // of the classes of lift
	colours, counts := figure.Oranges(len(bounds)+1), make([]int, len(bounds)+1)
	plot := &figure.Scatter{XLabel: text.T("column.support"), YLabel: text.T("column.confidence"), XPercent: true, YPercent: true}
	plot.Legend.Title = text.T("column.lift")
	if len(found) > mostSpots {
		plot.Legend.Title = text.T("rules.lift-of-strongest", mostSpots)
	}
	for row, one := range slices.Backward(found[:min(len(found), mostSpots)]) {
		class := sort.SearchFloat64s(bounds, one.Lift())
		spot := figure.Spot{X: one.Support(), Y: one.Confidence(), Fill: colours[class], Mark: m.ruleMark(one, row)}
		counts[class]++
		plot.Points = append(plot.Points, spot)
	}
	for class, count := range slices.Backward(counts) {
		label := text.T("rules.lift-up-to", bounds[0])
		if class == len(bounds) {
			label = text.T("rules.lift-over", bounds[class-1])
		} else if class > 0 {
			label = text.T("rules.lift-between", bounds[class-1], bounds[class])
		}
		if count > 0 {
			plot.Legend.Entries = append(plot.Legend.Entries, figure.Entry{Label: label, Count: text.Count(count), Fill: colours[class], Symbol: figure.Circle})
		}
	}
	return plot
}

func (m *mine) ruleDetail(ctx context.Context, found []rule.Rule, row int) (*Detail, error) {
	r := found[row]
	d, err := m.detail(ctx, bothSides(r), sequence.Gaps{})
	if err != nil {
		return nil, err
	}
	d.Above, d.Title = text.T("rules.rank", row+1, len(found)), m.ruleName(r)
	d.Sentence = text.T("rules.meaning", m.amount(r.IfCount), m.titlesOf(r.If), text.Share(r.Count, r.IfCount), m.Titles.Title(r.Then),
		Rounded(r.Lift()), text.Share(r.ThenCount, r.Baskets), pValue(r.P()))
	d.Stats = []figure.Stat{
		{Value: text.Share(r.Count, r.Baskets), Label: text.T("stat.support")},
		{Value: text.Share(r.Count, r.IfCount), Label: text.T("stat.confidence")},
		{Value: Rounded(r.Lift()), Label: text.T("stat.lift")},
	}
	return d, nil
}
