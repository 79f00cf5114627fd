package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/atlas"
)

// A calendar is the setting that cuts a selection into periods.
type calendar struct{ unit study.Unit }

var calendarUnits = []study.Unit{study.Day, study.Week, study.Month, study.Quarter, study.Year}

func (c *calendar) unitOption() Option { return ChoiceOf("by", &c.unit, calendarUnits...) }

// cut lists the periods, by default in the finest unit that gives no more than are wanted.
func (c *calendar) cut(s *study.Selection, wanted int) ([]study.Period, error) {
	const most = 120
	span := s.Span()
	if c.unit == "" {
		c.unit = span.FinestUnit(wanted, calendarUnits...)
	}
	periods := span.Cut(c.unit, most+1)
	if len(periods) > most {
		return nil, text.Error("periods.error.many", most)
	}
	return periods, nil
}

// periods maps a measure period by period, on classes that all the periods share.
type periods struct {
	gauge
	palette
	calendar
	figure string
	at     string // the period that a single map shows
	offers []Offer
}

const asMultiples, asSlider = "multiples", "slider"

func newPeriods() Analysis { return &periods{palette: newPalette()} }

func (a *periods) Options() []Option {
	at := WordsOf("at", &a.at).when(a.figure == asSlider)
	at.Control, at.Offers = Slider, a.offers
	return append([]Option{a.areaOption(), a.measureOption(), a.unitOption(), at, figuresOf(&a.figure, asMultiples, asSlider), a.perOption().advanced(), a.itemOption()}, a.options()...)
}

func (a *periods) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	if a.at != "" {
		a.figure = cmp.Or(a.figure, asSlider)
	}
	a.figure = cmp.Or(a.figure, asMultiples)
	t, err := a.survey(s, study.Users)
	if err != nil {
		return nil, err
	}
	steps, err := a.cut(s, figure.MaxMultiples/2)
	if err != nil {
		return nil, err
	}
	type key struct {
		s                       *study.Selection
		within, item, per, unit string
		measure                 study.Measure
	}
	// Remembered, so that the slider has only to draw.
	values, err := study.Remember(s.Study, "periods", key{s, a.within, a.item, a.per, string(a.unit), a.measure}, func() (values [][]float64, err error) {
		values = make([][]float64, len(steps))
		for i := 0; i < len(steps) && err == nil; i++ {
			values[i], err = a.read(ctx, s, t, steps[i].Condition())
		}
		return values, err
	})
	if err != nil {
		return nil, err
	}
	t.undefined = nil
	if a.isRate() && a.per != perUser {
		if _, err := a.read(ctx, s, t); err != nil { // for what it says of the covariates, which remembered values do not
			return nil, err
		}
	}
	for _, step := range steps {
		a.offers = append(a.offers, Offer{Value: a.unit.Name(step), Label: a.unit.Name(step)})
	}
	return a.present(s, t, values)
}

func (a *periods) present(s *study.Selection, t *territory, values [][]float64) (*Result, error) {
	subject, units, all := a.wording(s), len(t.units), slices.Concat(values...)
	r := t.result(s, text.T("periods.title", capitalised(subject), text.T("unit."+string(a.unit)), t.name()))
	r.Table = &table.Table{Rows: len(all), Columns: append(regionColumns(func(i int) *atlas.Region { return t.units[i%units] }),
		column("period", table.Text, func(i int) any { return a.offers[i/units].Value }),
		a.column("value", all))}
	r.RowKey = func(i int) string { return regionMark(t.units[i%units], "").Key }
	r.Geometry = func(i int) orb.Geometry { return t.units[i%units].Shape() }
	r.Caption = text.Sentences(text.T("periods.caption"), text.T("travel.zone", s.Zone.String()), r.Caption)
	top := largest(all, 1)
	if len(top) > 0 {
		r.Finding = text.T("periods.finding", len(values), study.NameOf(t.units[top[0]%units]), a.offers[top[0]/units].Label, plain(all[top[0]]))
	}
	c := a.classify(subject, all)
	draw := func(period int, legend figure.Legend) *figure.Map {
		return t.choropleth(values[period], c.fill, legend, legend.Title != "", func(i int) string {
			return text.T("list.dot", a.offers[period].Label, a.describe(subject, values[period][i], values[period]))
		})
	}
	if a.figure == asMultiples {
		first := max(len(values)-figure.MaxMultiples, 0)
		r.Reading = text.T("periods.counts")
		if first > 0 {
			r.Reading = text.Sentences(text.T("periods.last", figure.MaxMultiples), r.Reading)
		}
		r.Draw = func() figure.Figure {
			grid := &figure.Multiples{Legend: c.legend(slices.Concat(values[first:]...))}
			for period := first; period < len(values); period++ {
				grid.Maps, grid.Titles = append(grid.Maps, draw(period, figure.Legend{})), append(grid.Titles, a.offers[period].Label)
			}
			if len(top) > 0 { // on the map of its period, or else on the first
				t.cite(grid.Maps[max(top[0]/units-first, 0)], top[0]%units)
			}
			return grid
		}
		return r, nil
	}
	at := slices.IndexFunc(a.offers, func(o Offer) bool { return o.Value == a.at })
	if at < 0 && a.at != "" {
		return nil, text.Error("periods.error.at", a.at, a.offers[0].Value, a.offers[len(values)-1].Value)
	} else if at < 0 {
		at = len(values) - 1
	}
	a.at, r.Title = a.offers[at].Value, text.T("periods.title.at", capitalised(subject), a.offers[at].Label, t.name())
	r.Finding, r.Reading = text.T("periods.finding.none", a.offers[at].Label), text.T("map.counts")
	if top = leadingUnits(values[at], 1); len(top) > 0 {
		r.Finding = text.T("periods.finding.at", a.offers[at].Label, study.NameOf(t.units[top[0]]), plain(values[at][top[0]]))
	}
	r.Draw = func() figure.Figure { return t.cite(draw(at, c.legend(values[at])), top...) }
	return r, nil
}
