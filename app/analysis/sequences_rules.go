package analysis

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/sequence"
)

// sequenceRules finds what a path tends to be part of, or which class of sequence it tends to be in.
type sequenceRules struct {
	sequenceSearch
	confidence threshold
	kind       sequence.RuleKind
	class      string  // what the classes of a log's sequences are
	offers     []Offer // the registry's columns, which can be classes too
	only       string  // the one class to find rules for
}

const byDownload, byRegion = "download", "region"

func newSequenceRules() Analysis {
	return &sequenceRules{sequenceSearch: newSequenceSearch(), kind: sequence.Sequential, class: byDownload}
}

func (a *sequenceRules) Options() []Option {
	classed := a.kind == sequence.Class
	class := WordsOf("class", &a.class).when(classed && a.Input() == "")
	class.Control, class.Offers = Pick, append([]Offer{{Value: byDownload, Label: text.T("choice.download")}, {Value: byRegion, Label: text.T("choice.region")}}, a.offers...)
	if a.class == byDownload || a.class == byRegion {
		class.Shown = text.T("choice." + a.class)
	}
	return slices.Concat(
		[]Option{ChoiceOf("kind", &a.kind, sequence.Sequential, sequence.Label, sequence.Class), class},
		a.sequenceSearch.Options(),
		[]Option{confidenceOf(&a.confidence), WordsOf("then", &a.only).advanced().when(classed)})
}

func (a *sequenceRules) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	a.offers = categoryOffers(s)
	a.UntilDownload = a.kind == sequence.Class && a.class == byDownload && a.Input() == ""
	m, db, options, err := a.prepare(s)
	if err != nil {
		return nil, err
	}
	o := sequence.RuleOptions{Options: options, Kind: a.kind, MinConfidence: a.confidence.share, OnlyClass: -1}
	t := &sequenceRuleSet{mine: m, gaps: o.Gaps}
	if a.kind == sequence.Class {
		if err := a.classify(t, &o); err != nil {
			return nil, err
		}
	}
	if a.UntilDownload && m.total() > 0 && !slices.Contains(m.Classes, 1) {
		r := m.result(text.T("sequence-rules.title.download"))
		r.Table, r.Empty = t.table(), text.T("sequence-rules.no-downloads")
		return r, nil
	}
	given := o
	if a.support.automatic() || a.confidence.automatic() {
		if o, err = sequence.ChooseRules(ctx, db, o); err != nil {
			return nil, err
		}
		a.support.settleCount(o.MinCount)
		a.confidence.settleShare(o.MinConfidence)
	}
	var report sequence.Report
	if t.rules, report, err = sequence.Rules(ctx, db, o); err != nil {
		return nil, err
	}
	r := a.start(t, o)
	r.Warnings = append(r.Warnings, a.limit.warning(report.Partial, len(t.rules))...)
	noteLevels(r, report.Levels)
	if len(t.rules) > 0 {
		t.present(r)
		r.markPartial(report.Partial)
	} else if r.Empty == "" {
		r.Empty, err = t.suggestThresholds(ctx, db, given)
	}
	return r, err
}

func (a *sequenceRules) start(t *sequenceRuleSet, o sequence.RuleOptions) *Result {
	title := "sequence-rules.title." + string(a.kind)
	if a.UntilDownload && a.only == byDownload {
		title = "sequence-rules.title.download"
	}
	r := t.result(text.T(title))
	r.Table, r.RowKey, r.Caption = t.table(), rowKey, a.caption(t.mine, o.MinCount, text.T("rules.confidence", cmp.Or(a.confidence.typed, "0%")))
	r.Facts["min_count"], r.Facts["min_confidence"] = o.MinCount, a.confidence.typed
	if a.UntilDownload {
		r.Caption = text.Sentences(r.Caption, text.T("sequence-rules.until-download"))
	}
	return r
}

// classify gives each sequence its class: from the file, by whether it reached a download, or by its user.
func (a *sequenceRules) classify(t *sequenceRuleSet, o *sequence.RuleOptions) error {
	o.Classes, t.classes, t.classTitles = t.Classes, t.ClassNames, t.ClassNames
	switch {
	case t.File != "" && t.Classes == nil:
		return text.Error("sequence-rules.error.no-class", t.File)
	case a.UntilDownload:
		t.classes, t.classTitles = []string{"none", byDownload}, []string{text.T("sequence-rules.no-download"), text.T("sequence-rules.download")}
		a.only = cmp.Or(a.only, byDownload)
	case t.File == "":
		var err error
		if o.Classes, err = t.classesOfUsers(a.class); err != nil {
			return err
		}
	}
	for class := range t.classes {
		if strings.EqualFold(t.classes[class], a.only) || strings.EqualFold(t.classTitles[class], a.only) {
			o.OnlyClass = int32(class)
		}
	}
	if a.only != "" && o.OnlyClass < 0 {
		return text.Error("sequence-rules.error.class", a.only, strings.Join(t.classes[:min(len(t.classes), 8)], text.T("list.comma")))
	}
	t.classed = true
	return nil
}

// classesOfUsers gives each sequence its user's province, or their value in a column of the registry.
func (t *sequenceRuleSet) classesOfUsers(by string) (classes []int32, err error) {
	classOf, title := func(u *study.User) string { return u.Place.Region }, study.RegionName
	if by != byRegion {
		if _, classOf, err = t.s.Category(by); err != nil {
			return nil, err
		}
		title = func(value string) string { return value }
	}
	idOf := map[string]int32{"": -1}
	for i := range t.Lists {
		class := classOf(&t.s.Users[t.Owner(i)])
		if _, known := idOf[class]; !known {
			idOf[class] = int32(len(t.classes))
			t.classes, t.classTitles = append(t.classes, class), append(t.classTitles, title(class))
		}
		classes = append(classes, idOf[class])
	}
	return classes, nil
}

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
