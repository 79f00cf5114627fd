package analysis

import (
	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/visit"
)

type lengthFit struct {
	A        float64 `json:"a"`
	B        float64 `json:"b"`
	R2       float64 `json:"r2"`
	Exponent float64 `json:"ml_exponent"`
}

// fitLengths is nil when the sessions have too few lengths for a fit.
func fitLengths(counts []int) *lengthFit {
	if fit, ok := visit.FitLengths(counts); ok {
		return &lengthFit{fit.A, fit.B, fit.R2, fit.Exponent}
	}
	return nil
}

func (f *lengthFit) String() string {
	if f == nil {
		return text.T("lengths.no-fit")
	}
	return text.T("lengths.fit", f.A, f.B, f.R2, f.Exponent)
}

func sessionLengths(s *study.Selection) *Result {
	counts := s.SessionLengths()
	var lengths []int
	for length, count := range counts {
		if count > 0 {
			lengths = append(lengths, length)
		}
	}
	share := func(length int) float64 { return float64(counts[length]) / float64(len(s.Sessions)) }
	fit := fitLengths(counts)
	result := &Result{
		Title:   text.T("choice.lengths"),
		Finding: fit.String(),
		Caption: methodCaption(s),
		Facts:   map[string]any{"session_lengths": fit},
		Empty:   emptyOf(s),
		RowKey:  func(i int) string { return study.OfLength.Equals(lengths[i]).Key() },
		Table: &table.Table{Rows: len(lengths), Columns: []table.Column{
			column("pageviews", table.Integer, func(i int) any { return lengths[i] }),
			column("sessions", table.Integer, func(i int) any { return counts[lengths[i]] }),
			column("share", table.Share, func(i int) any { return share(lengths[i]) }),
		}},
	}
	if len(lengths) == 0 {
		return result
	}
	result.Draw = func() figure.Figure {
		plot := &figure.LogLog{PointsLabel: text.T("lengths.observed"), XLabel: text.T("lengths.x"), YLabel: text.T("lengths.y")}
		if fit != nil {
			plot.A, plot.B, plot.FitLabel = fit.A, fit.B, text.T("lengths.line", fit.A, fit.B, fit.R2)
		}
		for _, length := range lengths {
			mark := markOf(s, study.OfLength.Equals(length), amount(study.Sessions, counts[length]))
			plot.Points = append(plot.Points, figure.Point{X: float64(length), Y: share(length), Mark: mark})
		}
		return plot
	}
	return result
}
