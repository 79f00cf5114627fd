package analysis

import (
	"context"
	"errors"
	"math"
	"slices"

	gonumstat "gonum.org/v1/gonum/stat"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/atlas"
	"logatlas/geo/correlate"
)

// correlation sets a regional measure against a column of the operator's own table.
type correlation struct {
	gauge
	with   string
	figure string
}

const asResiduals = "residuals"

func newCorrelation() Analysis { return &correlation{figure: asScatter} }

func (a *correlation) Options() []Option {
	with := pickOf("with", &a.with, namedOffers(a.columns))
	return []Option{a.areaOption(), a.measureOption(), with.when(a.columns != nil), figuresOf(&a.figure, asScatter, asResiduals), a.perOption().advanced(), a.itemOption()}
}

// A regression is one correlation, with each unit's values.
type regression struct {
	*territory
	correlate.Result
	x, y, residuals []float64
	xName, yName    string
}

func (a *correlation) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	t, err := a.survey(s, study.Users)
	if err != nil {
		return nil, err
	}
	if a.with == "" && len(a.columns) > 0 {
		a.with = a.columns[0]
	}
	g := &regression{territory: t}
	if g.y, err = a.read(ctx, s, t); err != nil {
		return nil, err
	}
	if a.with, g.x, err = t.covariate(s, a.with); err != nil {
		return nil, err
	}
	g.xName, g.yName = a.with, a.wording(s)
	g.Result, err = correlate.Of(g.x, g.y)
	switch {
	case errors.Is(err, correlate.ErrConstant):
		return nil, text.Error("correlate.error.constant", g.yName, g.xName)
	case err != nil:
		return nil, errors.New(text.Sentences(append([]string{text.T("correlate.error.few", g.xName)}, t.unmatched...)...))
	}
	var lacking []string
	for i := range g.x {
		g.residuals = append(g.residuals, g.y[i]-g.expected(i))
		if math.IsNaN(g.x[i]) {
			lacking = append(lacking, study.NameOf(t.units[i]))
		}
	}
	r := g.result(s)
	if len(lacking) > 0 {
		r.Notes = append(r.Notes, text.T("correlate.lacking", g.xName, some(lacking)))
	}
	if a.figure == asResiduals {
		r.Title, r.Reading, r.Draw = text.T("correlate.title.residuals", g.yName, g.xName), text.T("map.counts"), g.residualMap
	} else {
		r.Caption, r.Draw = text.T("correlate.caption"), g.scatter
	}
	return r, nil
}

func (g *regression) expected(i int) float64 { return g.Intercept + g.Slope*g.x[i] }

func (g *regression) result(s *study.Selection) *Result {
	r := g.territory.result(s, text.T("correlate.title", capitalised(g.yName), g.xName))
	r.Caption = text.Sentences(text.T("correlate.caption"), r.Caption)
	r.Finding = text.T("correlate.finding", g.N, g.Pearson, pValue(g.PearsonP), g.Spearman, pValue(g.SpearmanP), study.NameOf(g.units[largest(g.residuals, 1)[0]]))
	r.Facts["n"], r.Facts["slope"], r.Facts["intercept"] = g.N, g.Slope, g.Intercept
	r.Facts["pearson"], r.Facts["pearson_p"], r.Facts["spearman"], r.Facts["spearman_p"] = g.Pearson, g.PearsonP, g.Spearman, g.SpearmanP
	r.Table = &table.Table{Rows: len(g.units), Columns: append(regionColumns(func(i int) *atlas.Region { return g.units[i] }),
		floatColumn("covariate", table.Number, func(i int) float64 { return g.x[i] }),
		floatColumn("value", table.Number, func(i int) float64 { return g.y[i] }),
		floatColumn("expected", table.Number, g.expected),
		floatColumn("residual", table.Number, func(i int) float64 { return g.residuals[i] }),
	)}
	return r
}

func (g *regression) detail(i int) string {
	if math.IsNaN(g.residuals[i]) {
		return text.T("map.no-data")
	}
	return text.T("correlate.hover", plain(g.y[i]), g.yName, plain(g.expected(i)), g.xName, plain(g.x[i]))
}

func (g *regression) scatter() figure.Figure {
	plot := &figure.Scatter{XLabel: g.xName, YLabel: capitalised(g.yName)}
	sizes := make([]float64, len(g.units))
	for i, residual := range g.residuals {
		sizes[i] = math.Abs(residual)
	}
	low, high := math.Inf(1), math.Inf(-1)
	for _, i := range slices.Backward(descending(sizes)) { // later spots are labelled first
		if !math.IsNaN(g.residuals[i]) {
			plot.Points = append(plot.Points, figure.Spot{X: g.x[i], Y: g.y[i], Label: study.NameOf(g.units[i]), Mark: regionMark(g.units[i], g.detail(i))})
			low, high = min(low, g.x[i]), max(high, g.x[i])
		}
	}
	plot.Lines = []figure.Line{{Points: [][2]float64{{low, g.Intercept + g.Slope*low}, {high, g.Intercept + g.Slope*high}}}}
	return plot
}

// residualMap classes the residuals at about a half, one and two standard deviations.
func (g *regression) residualMap() figure.Figure {
	spread := max(gonumstat.StdDev(slices.DeleteFunc(slices.Clone(g.residuals), math.IsNaN), nil), 1e-9)
	unit := roundTo(spread/2, 1)
	s := scale{bounds: []float64{unit, 2 * unit, 4 * unit}, format: signed}
	m := g.choropleth(g.residuals, s.fill, s.legend(text.T("correlate.legend", capitalised(g.yName)), g.residuals), true, g.detail)
	return g.cite(m, largest(g.residuals, 1)...)
}
