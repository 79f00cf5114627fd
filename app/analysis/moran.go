package analysis

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/hotspot"
	"logatlas/geo/weights"
)

// correlogram takes global Moran's I at growing distances. Where its z peaks, clustering is strongest, which suggests a band.
type correlogram struct {
	hotspots
	longest float64 // km
}

func newCorrelogram() Analysis { return &correlogram{hotspots: *newHotspots().(*hotspots)} }

func (a *correlogram) Options() []Option {
	options := slices.DeleteFunc(a.hotspots.Options(), func(o Option) bool {
		return slices.Contains([]string{"band", "weights", "neighbours", "inference", "permutations", "seed", "no-fdr"}, o.Name)
	})
	return append(options, NumberOf("longest", &a.longest, halfwayRound), ChoiceOf("weights", &a.weights, byBand, byInverse).advanced())
}

type lag struct {
	km float64
	hotspot.Moran
}

func (a *correlogram) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	const steps, reach = 16, 4
	if a.weights != byInverse {
		a.weights = byBand
	}
	t, err := a.prepare(ctx, s)
	if err != nil {
		return nil, err
	}
	if a.longest == 0 {
		a.longest = roundTo(reach*weights.DefaultBand(t.positions()), 2)
	}
	var lags []lag
	for step := 1; step <= steps && !errors.Is(err, weights.ErrTooDense); step++ {
		a.band = roundTo(a.longest*float64(step)/steps, 3)
		var moran hotspot.Moran
		if t.matrix, err = a.neighbourhoods(ctx, t.field); err == nil {
			moran, err = hotspot.GlobalMoran(t.values, t.matrix)
		}
		if err == nil && !math.IsNaN(moran.Z) {
			lags = append(lags, lag{a.band, moran})
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case len(lags) == 0 && err != nil:
		return nil, t.explain(err)
	case len(lags) == 0:
		return nil, t.explain(hotspot.ErrTooFew)
	}
	return a.present(t, lags), nil
}

const significantZ = 1.96

func (a *correlogram) present(t *spotTest, lags []lag) *Result {
	r := t.field.result()
	peak := slices.MaxFunc(lags, func(a, b lag) int { return cmp.Or(cmp.Compare(a.Z, b.Z), cmp.Compare(a.km, b.km)) })
	r.Finding = text.T("moran.finding", Rounded(peak.km), peak.I, peak.Z)
	if peak.Z < significantZ {
		r.Finding = text.T("moran.finding.none")
	}
	r.Title, r.Facts["peak_km"], r.RowKey, r.Geometry = text.T("moran.title", t.subject), peak.km, rowKey, nil
	r.Caption = text.T("moran.caption", text.T("hotspots.values."+a.transform, t.subject), text.T("hotspots.over."+t.kind, t.features()), text.T("choice."+a.weights))
	r.Table = &table.Table{Rows: len(lags), Columns: []table.Column{
		floatColumn("km", table.Number, func(i int) float64 { return lags[i].km }),
		floatColumn("i", table.Number, func(i int) float64 { return lags[i].I }),
		floatColumn("z", table.Number, func(i int) float64 { return lags[i].Z }),
		floatColumn("p", table.Probability, func(i int) float64 { return lags[i].P }),
	}}
	mark := func(i int) figure.Mark {
		return figure.Mark{Key: rowKey(i), Title: text.T("moran.km", Rounded(lags[i].km)), Detail: text.T("moran.hover", lags[i].I, lags[i].Z, pValue(lags[i].P))}
	}
	r.detail(rowField, len(lags), func(_ context.Context, i int) (*Detail, error) {
		use := Link{text.T("moran.use"), "hotspots", map[string]string{"band": strconv.FormatFloat(lags[i].km, 'f', -1, 64), "weights": a.weights}}
		return &Detail{Title: mark(i).Title, Sentence: mark(i).Detail, Links: []Link{use}}, nil
	})
	r.Draw = func() figure.Figure {
		plot, curve := &figure.Scatter{XLabel: text.T("option.band"), YLabel: text.T("moran.axis")}, figure.Line{}
		for i, l := range lags {
			spot := figure.Spot{X: l.km, Y: l.Z, Mark: mark(i)}
			if l == peak {
				spot.Label = spot.Mark.Title
			}
			plot.Points, curve.Points = append(plot.Points, spot), append(curve.Points, [2]float64{l.km, l.Z})
		}
		level := figure.Line{Points: [][2]float64{{0, significantZ}, {a.longest, significantZ}}, Dashed: true, Label: text.T("moran.level")}
		plot.Lines = []figure.Line{level, curve}
		return plot
	}
	return r
}
