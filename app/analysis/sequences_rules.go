package analysis

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"logatlas/app/study"
	"logatlas/app/text"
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
	offers := append([]Offer{{Value: byDownload, Label: text.T("choice.download")}, {Value: byRegion, Label: text.T("choice.region")}}, a.offers...)
	class := pickOf("class", &a.class, offers).when(classed && a.Input() == "")
	if a.class == byDownload || a.class == byRegion {
		class.Shown = text.T("choice." + a.class)
	}
	return slices.Concat(
		[]Option{ChoiceOf("kind", &a.kind, sequence.Sequential, sequence.Label, sequence.Class), class},
		a.sequenceSearch.Options(),
		[]Option{confidenceOf(&a.confidence), WordsOf("then", &a.only).advanced().when(classed)})
}

func (a *sequenceRules) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	a.offers = namedOffers(s.Categories())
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
