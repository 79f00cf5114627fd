package analysis

import (
	"context"
	"slices"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/itemset"
	"logatlas/mining/rule"
)

// rules finds what tends to be in a basket with what.
type rules struct {
	material
	support, confidence threshold
	lift                float64
	telling, varied     bool
	algorithm           itemset.Algorithm
	maxSize             int
	limit               limit
	figure              string
}

const asNetwork, asScatter = "network", "scatter"

func newRules() Analysis {
	return &rules{algorithm: itemset.FPGrowth, limit: defaultLimit, figure: asNetwork}
}

func (a *rules) Options() []Option {
	return append(a.material.Options(),
		supportOf(&a.support),
		confidenceOf(&a.confidence),
		figuresOf(&a.figure, asNetwork, asScatter),
		NumberOf("min-lift", &a.lift, 1e9).advanced(),
		SwitchOf("telling", &a.telling).advanced(),
		SwitchOf("varied", &a.varied).advanced(),
		ChoiceOf("algorithm", &a.algorithm, itemset.FPGrowth, itemset.Apriori).advanced(),
		NumberOf("max-size", &a.maxSize, longestPattern).advanced(),
		a.limit.option(),
	)
}

func (a *rules) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	m, err := a.open(s)
	if err != nil {
		return nil, err
	}
	baskets, unguided := itemset.NewBaskets(m.Lists), a.support.automatic() && a.confidence.automatic()
	o, err := a.settle(ctx, baskets)
	if err != nil {
		return nil, err
	}
	found, err := rule.Mine(ctx, baskets, o)
	if err != nil {
		return nil, err
	}
	r := m.result(text.T("rules.title"))
	r.Table, r.RowKey, r.Caption = m.ruleTable(found.Rules), rowKey, a.caption(m, o)
	r.Warnings = append(r.Warnings, a.limit.warning(found.Partial, len(found.Rules))...)
	r.Facts["min_count"], r.Facts["min_confidence"] = o.MinCount, a.confidence.typed
	noteLevels(r, found.Levels)
	switch {
	case len(found.Rules) > 0:
		a.present(r, m, baskets, found.Rules)
		r.markPartial(found.Partial)
	case r.Empty == "" && unguided:
		return r, a.itemsetsInstead(ctx, r, m, baskets)
	case r.Empty == "":
		r.Empty, err = m.suggestThresholds(ctx, baskets, o)
	}
	return r, err
}

// settle chooses the thresholds that were left automatic.
func (a *rules) settle(ctx context.Context, baskets *itemset.Baskets) (o rule.Options, err error) {
	o = rule.Options{
		MinCount: a.support.of(baskets.Len()), MinConfidence: a.confidence.share, MinLift: a.lift, Telling: a.telling, Varied: a.varied,
		Algorithm: a.algorithm, MaxSize: a.maxSize, Limit: int(a.limit),
	}
	if a.support.automatic() || a.confidence.automatic() {
		if o, err = rule.Choose(ctx, baskets, o); err != nil {
			return o, err
		}
	}
	a.support.settleCount(o.MinCount)
	a.confidence.settleShare(o.MinConfidence)
	a.lift, a.telling, a.varied, a.maxSize = o.MinLift, o.Telling, o.Varied, o.MaxSize
	return o, nil
}

func (a *rules) caption(m *mine, o rule.Options) string {
	conditions := []string{text.T("rules.support", m.support(o.MinCount))}
	if !a.confidence.automatic() {
		conditions = append(conditions, text.T("rules.confidence", a.confidence.typed))
	}
	if o.MinLift > 0 {
		conditions = append(conditions, text.T("rules.lift", Rounded(o.MinLift)))
	}
	caption := text.T("rules.caption", text.T("choice."+string(a.algorithm)), m.over(), text.List(conditions))
	if o.Telling {
		caption = text.Sentences(caption, text.T("rules.telling"))
	}
	if o.Varied {
		caption = text.Sentences(caption, text.T("rules.varied"))
	}
	return caption
}

// itemsetsInstead gives a result with no rule the figure of the commonest itemsets.
func (a *rules) itemsetsInstead(ctx context.Context, r *Result, m *mine, baskets *itemset.Baskets) error {
	instead := newItemsets().(*itemsets)
	sets, err := instead.search(ctx, m, baskets)
	if err != nil {
		return err
	}
	if sets.Draw == nil {
		r.Empty = text.T("rules.no-evidence", m.amount(m.total()))
		return nil
	}
	a.support.count, a.support.typed = instead.support.count, instead.support.typed // that of what is shown
	r.Title, r.Finding, r.Caption, r.Draw, r.details = sets.Title, text.T("rules.itemsets-instead"), sets.Caption, sets.Draw, sets.details
	r.Warnings = append(r.Warnings, text.T("rules.no-evidence", m.amount(m.total())))
	return nil
}

func (m *mine) suggestThresholds(ctx context.Context, baskets *itemset.Baskets, o rule.Options) (string, error) {
	looser, found, err := rule.Suggest(ctx, baskets, o)
	if err != nil || !found {
		return text.T("rules.none-at-all"), err
	}
	confidence := "0%"
	if looser.MinConfidence != nil {
		confidence = percent(looser.MinConfidence)
	}
	advice := text.T("rules.none", looser.MinCount, text.Share(looser.MinCount, m.total()), confidence)
	if looser.MinLift < o.MinLift || looser.Telling != o.Telling || looser.Varied != o.Varied {
		advice = text.Sentences(advice, text.T("rules.none.unfiltered"))
	}
	return advice, nil
}

func (m *mine) ruleTable(found []rule.Rule) *table.Table {
	return &table.Table{Rows: len(found), Columns: append(m.sideColumns(func(i int) rule.Rule { return found[i] }),
		intColumn("count", func(i int) int { return found[i].Count }),
		floatColumn("support", table.Share, func(i int) float64 { return found[i].Support() }),
		floatColumn("confidence", table.Share, func(i int) float64 { return found[i].Confidence() }),
		floatColumn("lift", table.Number, func(i int) float64 { return found[i].Lift() }),
		floatColumn("p", table.Probability, func(i int) float64 { return found[i].P() }),
	)}
}

func (m *mine) sideColumns(at func(row int) rule.Rule) []table.Column {
	return []table.Column{
		m.listColumn("if", func(i int) []int32 { return at(i).If }),
		m.listColumn("then", func(i int) []int32 { return []int32{at(i).Then} }),
	}
}

func (m *mine) ruleName(r rule.Rule) string {
	return text.T("rules.name", m.Titles.Phrase(r.If), m.Titles.Title(r.Then))
}

func (m *mine) titlesOf(items []int32) string {
	titles := make([]string, len(items))
	for i, item := range items {
		titles[i] = m.Titles.Title(item)
	}
	return text.List(titles)
}

func bothSides(r rule.Rule) []int32 {
	return append(slices.Clone(r.If), r.Then)
}
