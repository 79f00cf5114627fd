package analysis

import (
	"context"
	"errors"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/atlas"
	"logatlas/mining/itemset"
	"logatlas/mining/rule"
)

// regionalRules finds the rules that hold markedly more in one province or country than elsewhere.
type regionalRules struct {
	material
	region string
	offers []Offer
}

func (a *regionalRules) Options() []Option {
	in := Option{Name: "in", Control: Pick, Offers: a.offers, Get: func() string { return a.region }, Set: func(name string) error {
		region, err := study.FindRegion(name)
		if err == nil {
			a.region = region.Code
		}
		return err
	}}
	return append([]Option{in.labelled()}, slices.DeleteFunc(a.material.Options(), func(o Option) bool { return o.Control == File })...)
}

func (a *regionalRules) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	if c, ok := s.Filter.Get(study.InRegion); ok && a.region == "" {
		a.region = c.Value
	}
	// A filter on place would leave no elsewhere.
	s, err := s.Unfiltered(ctx, study.InRegion, study.InCity)
	if err != nil {
		return nil, err
	}
	candidates := a.candidates(s)
	if len(candidates) == 0 {
		return nil, errors.New(survey(s, World).whyEmpty(s))
	}
	m, err := a.open(s)
	if err != nil {
		return nil, err
	}
	c, err := m.firstDistinctive(ctx, candidates)
	if err != nil {
		return nil, err
	}
	a.region = c.region
	here, elsewhere, contrasts, tested := c.here, c.elsewhere, c.contrasts, c.tested
	name := study.RegionName(a.region)
	r := m.result(text.T("regional.title", name))
	r.Source, r.Table, r.RowKey, r.Facts["tested"] = describeSource(s), m.contrastTable(contrasts), rowKey, tested
	r.Caption = text.T("regional.caption", m.amount(here.Len()), name, elsewhere.Len(), tested)
	if len(contrasts) > 0 {
		a.present(r, m, here, contrasts)
	} else if r.Empty == "" {
		r.Empty = text.T("regional.none", name, m.amount(here.Len()))
	}
	return r, nil
}

// candidates offers the regions with users, and lists those to try: the one chosen, or else the busiest provinces.
func (a *regionalRules) candidates(s *study.Selection) (regions []string) {
	const mostTried, mostLists = 32, 1_000_000
	for _, tally := range s.Top(study.InRegion) {
		a.offers = append(a.offers, Offer{tally.Value, study.RegionName(tally.Value), tally.Count})
		if atlas.Find(tally.Value).Country != tally.Value && len(regions) < min(mostTried, 1+mostLists/len(s.Sessions)) {
			regions = append(regions, tally.Value)
		}
	}
	switch {
	case a.region != "":
		return []string{a.region}
	case len(regions) == 0 && len(a.offers) > 0:
		return []string{a.offers[0].Value}
	}
	return regions
}

// A comparison is one region against elsewhere.
type comparison struct {
	region          string
	here, elsewhere *itemset.Baskets
	contrasts       []rule.Contrast
	tested          int
}

// firstDistinctive finds the first region with a rule that holds up although so many regions are tried, or else the first region.
func (m *mine) firstDistinctive(ctx context.Context, regions []string) (first comparison, err error) {
	const level = 0.05
	for i, region := range regions {
		c := comparison{region: region}
		c.here, c.elsewhere = m.split(region)
		if c.contrasts, c.tested, err = rule.Distinctive(ctx, c.here, c.elsewhere, rule.Options{}); err != nil {
			return c, err
		}
		if slices.ContainsFunc(c.contrasts, func(found rule.Contrast) bool { return found.Q*float64(len(regions)) < level }) {
			return c, nil
		}
		if i == 0 {
			first = c
		}
	}
	return first, nil
}

// split leaves out the users who might be on either side, for want of a province or of any place.
func (m *mine) split(region string) (here, elsewhere *itemset.Baskets) {
	var inside, outside [][]int32
	country := atlas.Find(region).Country
	for i, list := range m.Lists {
		switch place := m.s.Users[m.Owner(i)].Place; {
		case place.Region == region || place.Country == region:
			inside = append(inside, list)
		case place.Region != "" || place.Country != "" && place.Country != country:
			outside = append(outside, list)
		}
	}
	return itemset.NewBaskets(inside), itemset.NewBaskets(outside)
}

func (m *mine) contrastTable(contrasts []rule.Contrast) *table.Table {
	return &table.Table{Rows: len(contrasts), Columns: append(m.sideColumns(func(i int) rule.Rule { return contrasts[i].Here }),
		intColumn("count", func(i int) int { return contrasts[i].Here.Count }),
		floatColumn("confidence", table.Share, func(i int) float64 { return contrasts[i].Here.Confidence() }),
		floatColumn("elsewhere", table.Share, func(i int) float64 { return contrasts[i].Elsewhere.Confidence() }),
		floatColumn("p", table.Probability, func(i int) float64 { return contrasts[i].P }),
		floatColumn("corrected_p", table.Probability, func(i int) float64 { return contrasts[i].Q }),
	)}
}

func (a *regionalRules) present(r *Result, m *mine, here *itemset.Baskets, contrasts []rule.Contrast) {
	found := make([]rule.Rule, len(contrasts))
	for i, c := range contrasts {
		found[i] = c.Here
	}
	shares := func(c rule.Contrast) (string, string) {
		return text.Share(c.Here.Count, c.Here.IfCount), text.Share(c.Elsewhere.Count, c.Elsewhere.IfCount)
	}
	name := study.RegionName(a.region)
	hereShare, elsewhereShare := shares(contrasts[0])
	r.Finding = text.T("regional.finding", len(found), m.ruleName(found[0]), hereShare, elsewhereShare)
	r.Draw = m.network(r, here, found)
	r.Lead = leadList(text.T("regional.lead"), len(found), func(row int) ListRow {
		hereShare, elsewhereShare := shares(contrasts[row])
		return ListRow{Cells: []string{m.ruleName(found[row]), text.T("list.dot", hereShare, elsewhereShare)}, Bar: found[row].Confidence(), Key: rowKey(row)}
	})
	r.detail(rowField, len(found), func(ctx context.Context, row int) (*Detail, error) {
		d, err := m.ruleDetail(ctx, found, row)
		if err != nil {
			return nil, err
		}
		c := contrasts[row]
		hereShare, elsewhereShare := shares(c)
		d.Sentence = text.T("regional.meaning", name, m.amount(c.Here.IfCount), m.titlesOf(c.Here.If), hereShare, m.Titles.Title(c.Here.Then), elsewhereShare, pValue(c.Q))
		d.Stats = []figure.Stat{{Value: hereShare, Label: text.T("regional.here", name)}, {Value: elsewhereShare, Label: text.T("regional.elsewhere")}}
		return d, nil
	})
}
