package analysis

import (
	"context"

	"logatlas/app/figure"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/sequence"
)

// A sequenceRuleSet is the rules that one run found.
type sequenceRuleSet struct {
	*mine
	gaps                 sequence.Gaps
	rules                []sequence.Rule
	classed              bool
	classes, classTitles []string
}

func (t *sequenceRuleSet) suggestThresholds(ctx context.Context, db *sequence.Database, o sequence.RuleOptions) (string, error) {
	o.MinCount, o.MinConfidence = 0, nil
	o, err := sequence.ChooseRules(ctx, db, o)
	if err != nil {
		return "", err
	}
	o.Limit = 1
	for _, o.MinCount = range []int{o.MinCount, rarestPattern, 1} {
		found, _, err := sequence.Rules(ctx, db, o)
		if err != nil {
			return "", err
		}
		if len(found) > 0 {
			confidence := text.T("number.share", float64(100*found[0].Count/found[0].IfCount))
			return text.T("rules.none", o.MinCount, text.Share(o.MinCount, t.total()), confidence), nil
		}
	}
	return text.T("rules.none-at-all"), nil
}

func (t *sequenceRuleSet) table() *table.Table {
	then := t.listColumn("then", func(i int) []int32 { return t.rules[i].Then })
	if t.classed {
		then = column("then", table.Text, func(i int) any { return t.classes[t.rules[i].Class] })
	}
	columns := []table.Column{
		t.listColumn("if", func(i int) []int32 { return t.rules[i].If }), then,
		intColumn("count", func(i int) int { return t.rules[i].Count }),
		floatColumn("support", table.Share, func(i int) float64 { return t.rules[i].Support() }),
		floatColumn("confidence", table.Share, func(i int) float64 { return t.rules[i].Confidence() }),
	}
	if t.classed {
		columns = append(columns, floatColumn("lift", table.Number, func(i int) float64 { return t.rules[i].Lift() }))
	}
	return &table.Table{Rows: len(t.rules), Columns: columns}
}

func (t *sequenceRuleSet) then(r sequence.Rule) string {
	if t.classed {
		return t.classTitles[r.Class]
	}
	return t.Titles.Phrase(r.Then)
}

func (t *sequenceRuleSet) name(r sequence.Rule) string {
	return text.T("sequence-rules.name", t.Titles.Phrase(r.If), t.then(r))
}

func (t *sequenceRuleSet) meaning(r sequence.Rule) string {
	share := text.Share(r.Count, r.IfCount)
	if t.classed {
		return text.T("sequence-rules.meaning.class", t.amount(r.IfCount), t.Titles.Phrase(r.If), share, t.then(r), text.Share(r.ClassCount, r.Sequences))
	}
	return text.T("sequence-rules.meaning", t.amount(r.IfCount), t.Titles.Phrase(r.If), share, t.then(r))
}

func (t *sequenceRuleSet) present(r *Result) {
	const mostShown = 24
	r.Finding = text.Sentences(text.T("sequence-rules.finding", len(t.rules)), t.meaning(t.rules[0]))
	r.Draw = func() figure.Figure {
		bars := new(figure.Bars)
		for row, one := range t.rules[:min(len(t.rules), mostShown)] {
			value := text.T("sequence-rules.value", text.Share(one.Count, one.IfCount), one.IfCount)
			bars.Rows = append(bars.Rows, figure.Bar{Label: t.name(one), Value: value, Length: one.Confidence(), Mark: figure.Mark{Key: rowKey(row), Title: t.name(one), Detail: value}})
		}
		return &figure.Board{Rows: []figure.Row{{Panels: []figure.Panel{{Title: text.T("sequence-rules.panel"), Figure: bars}}}}}
	}
	r.detail(rowField, len(t.rules), func(ctx context.Context, row int) (*Detail, error) {
		one := t.rules[row]
		held := one.Then
		if t.classed {
			held = one.If
		}
		d, err := t.detail(ctx, held, t.gaps)
		if err != nil {
			return nil, err
		}
		d.Above, d.Title, d.Sentence = text.T("rules.rank", row+1, len(t.rules)), t.name(one), t.meaning(one)
		d.Stats = []figure.Stat{
			{Value: text.Share(one.Count, one.Sequences), Label: text.T("stat.support")},
			{Value: text.Share(one.Count, one.IfCount), Label: text.T("stat.confidence")},
		}
		return d, nil
	})
}
