package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/atlas"
)

// change maps how a measure differs between two periods.
type change struct {
	gauge
	before, after string
}

func (a *change) Options() []Option {
	return []Option{a.areaOption(), a.measureOption(), spanOf("before", &a.before), spanOf("after", &a.after), a.perOption().advanced(), a.itemOption()}
}

// spanOf shows a range briefly, since the finding gives it in full.
func spanOf(name string, setting *string) Option {
	o := WordsOf(name, setting)
	span, err := parseSpan(*setting, time.UTC)
	if from, to, ranged := strings.Cut(*setting, ".."); err != nil || !ranged || from == "" || to == "" {
		return o
	}
	if o.Shown = span.Days(); strings.Contains(*setting, ":") {
		o.Shown = text.T("period.range", text.Time("change.moment", span.From), text.Time("change.moment", span.To))
	}
	return o
}

// halves names two periods of equal length: the first and the last half of the days, or of the hours in a short log.
func halves(span study.Period) (before, after string) {
	unit, layout := study.Day, time.DateOnly
	if span.To.Sub(span.From) < 4*24*time.Hour {
		unit, layout = study.Hour, "2006-01-02 15:04"
	}
	steps := span.Cut(unit, math.MaxInt)
	half := max(len(steps)/2, 1)
	name := func(steps []study.Period) string {
		from, to := steps[0].From, steps[len(steps)-1].To.Add(-time.Second)
		if unit == study.Day && from.YearDay() == 1 && to.AddDate(0, 0, 1).YearDay() == 1 && from.Year() == to.Year() {
			return from.Format("2006")
		}
		return from.Format(layout) + ".." + to.Format(layout)
	}
	return name(steps[:half]), name(steps[len(steps)-half:])
}

// parseSpan takes one year, month or day, or two with ".." between them.
func parseSpan(value string, zone *time.Location) (study.Period, error) {
	from, to, ranged := strings.Cut(value, "..")
	if !ranged {
		to = from
	}
	return study.ParsePeriod(from, to, zone)
}

func (a *change) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	t, err := a.survey(s, study.Users)
	if err != nil {
		return nil, err
	}
	logged := s.Span()
	first, last := halves(logged)
	a.before, a.after = cmp.Or(a.before, first), cmp.Or(a.after, last)
	if a.before == a.after {
		return nil, text.Error("change.error.same", a.before)
	}
	var spans [2]study.Period
	var values [2][]float64
	var undefined []string
	for i, name := range []string{a.before, a.after} {
		if spans[i], err = parseSpan(name, s.Zone); err != nil {
			return nil, err
		}
		if !spans[i].From.Before(logged.To) || !spans[i].To.After(logged.From) {
			return nil, text.Error("change.error.outside", name, logged.Days())
		}
		if values[i], err = a.read(ctx, s, t, spans[i].Condition()); err != nil {
			return nil, err
		}
		undefined = append(undefined, t.undefined...)
	}
	t.undefined = slices.Compact(slices.Sorted(slices.Values(undefined)))
	return a.present(s, t, spans, values[0], values[1]), nil
}

func (a *change) present(s *study.Selection, t *territory, spans [2]study.Period, before, after []float64) *Result {
	differences, growths := make([]float64, len(before)), make([]float64, len(before))
	for i := range before {
		differences[i], growths[i] = after[i]-before[i], after[i]/before[i]-1 // infinite where it is new, and NaN with none in either
	}
	subject := a.wording(s)
	r := t.result(s, text.T("change.title", subject, t.name()))
	r.Reading = text.Sentences(text.T("change.reading"), text.T("map.counts"))
	order := slices.DeleteFunc(descending(differences), func(i int) bool { return math.IsNaN(differences[i]) })
	r.Finding = text.T("change.finding.none")
	var cited []int
	if len(order) > 0 {
		up, down := order[0], order[len(order)-1]
		if differences[up] > 0 {
			cited = append(cited, up)
			r.Finding = text.T("change.finding.up", study.NameOf(t.units[up]), plain(before[up]), plain(after[up]))
		}
		if differences[down] < 0 {
			cited = append(cited, down)
			r.Finding = text.Sentences(r.Finding, text.T("change.finding.down", study.NameOf(t.units[down]), plain(before[down]), plain(after[down])))
		}
	}
	r.Finding = text.Sentences(r.Finding, text.T("change.periods", spans[1].String(), spans[0].String()))
	r.Table = &table.Table{Rows: len(before), Columns: append(regionColumns(func(i int) *atlas.Region { return t.units[i] }),
		a.column("before", before), a.column("after", after), a.column("difference", differences),
		floatColumn("growth", table.Share, func(i int) float64 {
			if before[i] == 0 {
				return math.NaN()
			}
			return growths[i]
		}))}
	r.Draw = func() figure.Figure {
		percent := scale{bounds: []float64{0.1, 0.25, 0.5}, format: func(n float64) string { return text.T("threshold.share", signed(100*n)) }}
		m := t.choropleth(growths, percent.fill, percent.legend(text.T("change.legend", subject), growths), true, func(i int) string {
			return text.T("change.hover", plain(before[i]), plain(after[i]), subject)
		})
		areas := m.Areas[len(m.Areas)-len(t.units):] // after those outside the filter
		for i, difference := range differences {
			if !areas[i].Hatched {
				areas[i].Priority = math.Abs(difference) // the steepest changes are mostly of tiny counts
			}
		}
		return t.cite(m, cited...)
	}
	return r
}
