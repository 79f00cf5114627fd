package analysis

import (
	"cmp"
	"context"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/accesslog"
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
	showGaps     = "gaps"
	showLengths  = "lengths"
)

func newQuality() Analysis { return &quality{show: showFates} }

func (q *quality) Options() []Option {
	return []Option{ChoiceOf("show", &q.show, showFates, ShowRejected, ShowFiles, showGaps, showLengths)}
}

func (q *quality) Run(_ context.Context, s *study.Selection) (*Result, error) {
	switch q.show {
	case ShowRejected:
		return rejectedLines(s), nil
	case ShowFiles:
		return files(s), nil
	case showGaps:
		return gaps(s), nil
	case showLengths:
		return sessionLengths(s), nil
	}
	return lineFates(s), nil
}

func lineFates(s *study.Selection) *Result {
	counts, lines := s.Fates, s.Log.Lines()
	order := slices.Concat([]clean.Fate{clean.Pageview, clean.Rejected}, droppedFates)
	slices.SortStableFunc(order, func(a, b clean.Fate) int { return counts[b] - counts[a] })
	key := func(i int) string { return ofFate.Equals(int(order[i])).Key() }
	lengths := sessionLengths(s)
	return &Result{
		Title:   text.T("fates.title"),
		Finding: text.Sentences(text.T("fates.finding", text.Share(counts[clean.Pageview], lines), lines), filesFinding(s)),
		Caption: text.Sentences(text.T("fates.caption"), lengths.Caption),
		Notes:   []string{lengths.Finding},
		Facts:   lengths.Facts,
		RowKey:  key,
		Table: &table.Table{Rows: len(order), Columns: []table.Column{
			codeColumn("fate", func(i int) (code, words string) {
				return order[i].String(), text.T("fate." + order[i].String())
			}),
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
			return &figure.Board{Rows: []figure.Row{
				{Height: float64(len(order)+1) * figure.BarPitch, Panels: panels},
				{Panels: []figure.Panel{
					{Title: text.T("files.by-size"), Figure: fileBars(s)},
					{Title: text.T("rejected.by-reason"), Weight: 1.3, Figure: reasonBars(s)},
				}},
			}}
		},
	}
}

func fileBars(s *study.Selection) figure.Figure {
	bars := new(figure.Bars)
	for _, file := range fileRows(s) {
		file.Lines += s.Log.Lines() - len(s.Log.Fates) // a table is the only row
		bar := figure.Bar{Label: s.ShortName(file.Name), Value: text.T("files.skipped"), Length: float64(file.Lines)}
		if file.Lines > 0 {
			bar.Value = text.Count(file.Lines)
		}
		bars.Rows = append(bars.Rows, bar)
	}
	return bars
}

// reasonBars leads from each reason to the first line that was rejected for it.
func reasonBars(s *study.Selection) figure.Figure {
	bars := &figure.Bars{Empty: text.T("rejected.none")}
	rowOf := map[accesslog.Reason]int{}
	for i, rejection := range s.Log.Rejections {
		row, seen := rowOf[rejection.Reason]
		if !seen {
			row = len(bars.Rows)
			rowOf[rejection.Reason] = row
			reason := study.Reason(rejection)
			bars.Rows = append(bars.Rows, figure.Bar{Label: reason, Mark: figure.Mark{Key: ofRejection.Equals(i).Key(), Title: reason}})
		}
		bars.Rows[row].Length++
	}
	for i, bar := range bars.Rows {
		bars.Rows[i].Value = text.Count(int(bar.Length))
	}
	slices.SortStableFunc(bars.Rows, func(a, b figure.Bar) int { return cmp.Compare(b.Length, a.Length) })
	return bars
}

func filesFinding(s *study.Selection) string {
	read := text.T("files.finding", len(s.Log.Index.Files))
	if s.Server != nil {
		read = text.T("server.finding", s.Log.Lines()-len(s.Log.Fates))
	}
	if problems := len(s.Log.Index.Problems); problems > 0 {
		read = text.Sentences(read, text.T("files.problems", problems))
	}
	if found := s.Log.Index.Gaps(); len(found) > 0 {
		read = text.Sentences(read, text.T("gaps.finding", len(found)))
	}
	return read
}

func rejectedLines(s *study.Selection) *Result {
	rejected := s.Log.Rejections
	result := &Result{
		Title:   text.T("choice.rejected"),
		Finding: text.T("rejected.finding", len(rejected), text.Share(len(rejected), s.Log.Lines())),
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
