package analysis

import (
	"context"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/mining/clean"
)

// quality shows what became of every line and file, and whether the sessions look like real ones.
type quality struct{ show string }

// The parts of the quality analysis: the values of its option "show".
const (
	showFates    = "fates"
	ShowRejected = "rejected"
	ShowFiles    = "files"
	showLengths  = "lengths"
)

func newQuality() Analysis { return &quality{show: showFates} }

func (q *quality) Options() []Option {
	return []Option{ChoiceOf("show", &q.show, showFates, ShowRejected, ShowFiles, showLengths)}
}

func (q *quality) Run(_ context.Context, s *study.Selection) (*Result, error) {
	switch q.show {
	case ShowRejected:
		return rejectedLines(s), nil
	case ShowFiles:
		return files(s), nil
	case showLengths:
		return sessionLengths(s), nil
	}
	return lineFates(s), nil
}

func lineFates(s *study.Selection) *Result {
	counts, lines := s.Fates(), len(s.Log.Fates)
	order := slices.Concat([]clean.Fate{clean.Pageview, clean.Rejected}, droppedFates)
	slices.SortStableFunc(order, func(a, b clean.Fate) int { return counts[b] - counts[a] })
	key := func(i int) string { return ofFate.Equals(int(order[i])).Key() }
	lengths := sessionLengths(s)
	return &Result{
		Title:   text.T("fates.title"),
		Finding: sentences(text.T("fates.finding", text.Share(counts[clean.Pageview], lines), lines), filesFinding(s)),
		Caption: sentences(text.T("fates.caption"), lengths.Caption),
		Notes:   []string{lengths.Finding},
		Facts:   lengths.Facts,
		RowKey:  key,
		Table: &table.Table{Rows: len(order), Columns: []table.Column{
			column("fate", table.Text, func(i int) any { return order[i].String() }),
			column("lines", table.Integer, func(i int) any { return counts[order[i]] }),
			column("share", table.Share, func(i int) any { return float64(counts[order[i]]) / float64(lines) }),
			column("meaning", table.Text, func(i int) any { return text.T("fate." + order[i].String() + ".rule") }),
		}},
		Draw: func() figure.Figure {
			bars := new(figure.Bars)
			for i, fate := range order {
				name, value := text.T("fate."+fate.String()), text.T("list.dot", text.Count(counts[fate]), text.Share(counts[fate], lines))
				bars.Rows = append(bars.Rows, figure.Bar{Label: name, Value: value, Length: float64(counts[fate]), Mark: figure.Mark{Key: key(i), Title: name, Detail: value}})
			}
			panels := []figure.Panel{{Title: text.T("choice.fates"), Figure: bars}}
			if lengths.Draw != nil {
				panels = append(panels, figure.Panel{Title: lengths.Title, Weight: 1.3, Figure: lengths.Draw()})
			}
			return &figure.Board{Rows: []figure.Row{{Panels: panels}}}
		},
	}
}

func filesFinding(s *study.Selection) string {
	read := text.T("files.finding", len(s.Log.Index.Files))
	if problems := len(s.Log.Index.Problems); problems > 0 {
		return sentences(read, text.T("files.problems", problems))
	}
	return read
}

func rejectedLines(s *study.Selection) *Result {
	rejected := s.Log.Rejections
	result := &Result{
		Title:   text.T("choice.rejected"),
		Finding: text.T("rejected.finding", len(rejected), text.Share(len(rejected), len(s.Log.Fates))),
		Caption: text.T("rejected.caption"),
		RowKey:  func(i int) string { return ofRejection.Equals(i).Key() },
		Table: &table.Table{Rows: len(rejected), Columns: []table.Column{
			column("file", table.Text, func(i int) any { file, _ := s.Log.Index.Position(rejected[i].Line); return file }),
			column("line", table.Integer, func(i int) any { _, number := s.Log.Index.Position(rejected[i].Line); return number }),
			column("reason", table.Text, func(i int) any { return study.Reason(rejected[i]) }),
		}},
	}
	if len(rejected) == 0 {
		result.Finding = text.T("rejected.none")
	}
	return result
}

// files lists those with a problem first, then those that were read.
func files(s *study.Selection) *Result {
	type row struct {
		name, outcome string
		lines         any
	}
	var rows []row
	rowOf := map[string]int{}
	for _, problem := range s.Log.Index.Problems {
		rowOf[problem.File] = len(rows)
		rows = append(rows, row{name: problem.File, outcome: study.Trouble(problem)})
	}
	for _, file := range s.Log.Index.Files {
		if i, troubled := rowOf[file.Name]; troubled {
			rows[i].lines = file.Lines
		} else {
			rows = append(rows, row{file.Name, text.T("files.read"), file.Lines})
		}
	}
	return &Result{
		Title:   text.T("choice.files"),
		Finding: filesFinding(s),
		Caption: text.T("files.caption"),
		Table: &table.Table{Rows: len(rows), Columns: []table.Column{
			column("file", table.Text, func(i int) any { return rows[i].name }),
			column("lines", table.Integer, func(i int) any { return rows[i].lines }),
			column("outcome", table.Text, func(i int) any { return rows[i].outcome }),
		}},
	}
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
			plot.A, plot.B, plot.FitLabel = fit.A, fit.B, text.T("lengths.line", fit.A, -fit.B, fit.R2)
		}
		for _, length := range lengths {
			mark := markOf(s, study.OfLength.Equals(length), amount(study.Sessions, counts[length]))
			plot.Points = append(plot.Points, figure.Point{X: float64(length), Y: share(length), Mark: mark})
		}
		return plot
	}
	return result
}
