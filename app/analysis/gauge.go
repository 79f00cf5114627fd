package analysis

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// A gauge is the settings that say what is measured, and over which area.
type gauge struct {
	within  string
	measure study.Measure
	item    string // only its pageviews count; its non-users still do, as zeros
	per     string // a denominator: perNothing, perUser or a column of the covariates

	columns  []string // of the covariates
	ownAreas bool
}

var allMeasures = []study.Measure{study.Users, study.Sessions, study.Pageviews, study.Downloads, study.Items}

const perNothing, perUser = "nothing", "user"

func (g *gauge) areaOption() Option { return areaOf(&g.within).when(!g.ownAreas) }

func (g *gauge) measureOption() Option {
	return ChoiceOf("measure", &g.measure, allMeasures...).shared()
}

func (g *gauge) itemOption() Option { return WordsOf("for-item", &g.item).shared().advanced() }

func (g *gauge) perOption() Option {
	o := pickOf("per", &g.per, []Offer{{Value: perNothing, Label: text.T("per.nothing")}}).shared()
	if g.measure != study.Users || g.item != "" {
		o.Offers = append(o.Offers, Offer{Value: perUser, Label: text.T("per.user")})
	}
	for _, column := range g.columns {
		o.Offers = append(o.Offers, Offer{Value: column, Label: "÷ " + column})
	}
	return o.labelled()
}

// settleRate spells the denominator one way: "users" is per user too, unless a column has that name.
// A rate per user is of pageviews, unless another measure is chosen.
func (g *gauge) settleRate(s *study.Selection) {
	g.per = cmp.Or(g.per, perNothing)
	if s.Covariates != nil {
		g.columns = s.Covariates.Columns
	}
	isColumn := slices.ContainsFunc(g.columns, func(column string) bool { return strings.EqualFold(column, g.per) })
	if g.per == perUser || !isColumn && strings.TrimSuffix(strings.ToLower(g.per), "s") == perUser {
		g.per, g.measure = perUser, cmp.Or(g.measure, study.Pageviews)
	}
}

func (g *gauge) settle(s *study.Selection, measure study.Measure) {
	g.settleRate(s)
	if g.within == "" {
		g.within = homeArea(s)
	}
	g.measure, g.ownAreas = cmp.Or(g.measure, measure), s.Boundaries != nil
}

// survey settles the gauge and sorts the users into its areas. It fails when there is nobody to map.
func (g *gauge) survey(s *study.Selection, measure study.Measure) (*territory, error) {
	g.settle(s, measure)
	t := survey(s, g.within)
	if t.inside == 0 || t.own != nil && t.inUnits == 0 {
		return t, errors.New(t.whyEmpty(s))
	}
	return t, nil
}

func (g *gauge) isRate() bool { return g.per != perNothing }

// column holds values of the gauge: whole numbers, unless they are rates.
func (g *gauge) column(name string, values []float64) table.Column {
	if g.isRate() {
		return floatColumn(name, table.Number, func(i int) float64 { return values[i] })
	}
	return intColumn(name, func(i int) int { return int(values[i]) })
}

// wording says what is measured, such as "downloads of Rivers per user".
func (g *gauge) wording(s *study.Selection) string {
	subject := text.T("noun." + string(g.measure))
	if g.item != "" {
		subject = text.T("gauge.of-item", subject, s.Title(g.item))
	}
	switch g.per {
	case perNothing:
		return subject
	case perUser:
		return text.T("gauge.per-user", subject)
	}
	return text.T("gauge.per", subject, g.per)
}

// counter takes the measure of groups of a selection's users, within a part of it.
func (g *gauge) counter(ctx context.Context, s, part *study.Selection) (count func(users ...int) int, err error) {
	if g.item != "" {
		g.item = itemNamed(s, g.item)
		if part, err = part.Where(ctx, study.OfItem.Is(g.item)); err != nil {
			return nil, err
		}
	}
	return s.CounterWithin(part, g.measure), nil
}

// itemNamed takes an item's name, or its title in any letter case. It leaves anything else as it is.
func itemNamed(s *study.Selection, name string) string {
	if slices.Contains(s.Log.Items, name) {
		return name
	}
	if i := slices.IndexFunc(s.Log.Items, func(item string) bool { return strings.EqualFold(s.Title(item), name) }); i >= 0 {
		return s.Log.Items[i]
	}
	return name
}

// read gives each of a territory's units its value within some conditions. A rate with no denominator, or one of 0, is NaN.
// The territory keeps what there is to say about that.
func (g *gauge) read(ctx context.Context, s *study.Selection, t *territory, conditions ...study.Condition) ([]float64, error) {
	part, err := s.Where(ctx, conditions...)
	if err != nil {
		return nil, err
	}
	count, err := g.counter(ctx, s, part)
	if err != nil {
		return nil, err
	}
	denominators, err := g.denominators(s, part, t)
	if err != nil {
		return nil, err
	}
	values := make([]float64, len(t.units))
	t.undefined = nil
	for i, users := range t.usersIn {
		values[i] = float64(count(users...)) / denominators[i]
		if denominators[i] == 0 || math.IsNaN(denominators[i]) {
			values[i], t.undefined = math.NaN(), append(t.undefined, study.NameOf(t.units[i]))
		}
	}
	return values, nil
}

func (g *gauge) denominators(s, part *study.Selection, t *territory) (denominators []float64, err error) {
	switch g.per {
	case perNothing:
		return slices.Repeat([]float64{1}, len(t.units)), nil
	case perUser:
		if g.measure == study.Users && g.item == "" {
			return nil, text.Error("gauge.error.users-per-user")
		}
		count := s.CounterWithin(part, study.Users)
		for _, users := range t.usersIn {
			denominators = append(denominators, float64(count(users...)))
		}
		return denominators, nil
	}
	g.per, denominators, err = t.covariate(s, g.per)
	return denominators, err
}

// covariate gives each unit its value in a column of the covariates, and keeps the rows that match no unit.
func (t *territory) covariate(s *study.Selection, column string) (name string, values []float64, err error) {
	if s.Covariates == nil {
		return column, nil, text.Error("gauge.error.no-covariates")
	}
	match, err := s.Covariates.For(slices.Concat(t.units, t.filtered), column)
	if err != nil {
		return column, nil, err
	}
	t.unmatched = nil
	if len(match.Unmatched) > 0 {
		t.unmatched = []string{text.T("gauge.unmatched", len(match.Unmatched), s.Settings.Covariates, t.name(), strings.Join(match.Unmatched, text.T("list.comma")))}
	}
	return match.Column, match.Values[:len(t.units)], nil
}

// describe gives one value in words, with its share of all where they add up to a total.
func (g *gauge) describe(subject string, value float64, all []float64) string {
	switch {
	case math.IsNaN(value):
		return plain(value)
	case g.isRate():
		return text.T("amount.measured", plain(value), subject)
	case g.measure == study.Items:
		return amount(g.measure, int(value))
	}
	return text.T("list.dot", amount(g.measure, int(value)), text.Share(int(value), int(floats.Sum(all))))
}
