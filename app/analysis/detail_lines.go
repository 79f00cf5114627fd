package analysis

import (
	"context"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/accesslog"
	"logatlas/mining/clean"
)

// These key the marks that stand for lines rather than pageviews, so they cannot become the filter.
const (
	ofFate      study.Field = "fate"      // a clean.Fate
	ofRejection study.Field = "rejection" // an index in Log.Rejections
)

// sessionDetail is given a selection of one session.
func sessionDetail(ctx context.Context, s *study.Selection) (d *Detail, err error) {
	const most = 200
	d = &Detail{
		Above:      s.Describe(study.IsUser.Equals(s.Users[0].Number)),
		Title:      text.Time("layout.minute", s.Time(s.Views[0].Time)),
		Stats:      []figure.Stat{stat(study.Pageviews, len(s.Views)), {Value: duration(s.Views), Label: text.T("stat.duration")}},
		LinesTitle: text.T("detail.lines"),
	}
	if len(s.Views) > most {
		d.LinesTitle = text.T("detail.first-lines", most)
	}
	var lines []accesslog.Line
	for _, view := range s.Views[:min(len(s.Views), most)] {
		lines = append(lines, view.Line)
	}
	d.Lines, err = s.Lines(ctx, lines)
	return d, err
}

func fateDetail(ctx context.Context, s *study.Selection, number int) (d *Detail, err error) {
	if number < 0 || number >= len(s.Fates) {
		return nil, text.Error("error.gone")
	}
	fate := clean.Fate(number)
	count := s.Fates[fate]
	d = &Detail{
		Above:      text.T("choice.fates"),
		Title:      text.T("fate." + fate.String()),
		Sentence:   text.T("fate." + fate.String() + ".rule"),
		Stats:      []figure.Stat{{Value: text.Count(count), Label: text.T("stat.lines", count)}, {Value: text.Share(count, s.Log.Lines()), Label: text.T("stat.of-lines")}},
		LinesTitle: text.T("detail.examples"),
	}
	if counted := s.Log.Counted[fate]; counted > 0 {
		d.Sentence, count = text.Sentences(d.Sentence, text.T("server.finding", counted)), count-counted
	}
	d.Lines, err = s.Lines(ctx, examples(s.Log.Fates, fate, count))
	return d, err
}

// examples picks a few lines of one fate, spread over the first thousands so that a large compressed file need not be unpacked far.
func examples(fates []clean.Fate, fate clean.Fate, count int) (lines []accesslog.Line) {
	const wanted, pool = 12, 3000
	stride, seen := max(min(count, pool)/wanted, 1), 0
	for line := 0; line < len(fates) && len(lines) < wanted; line++ {
		if fates[line] == fate {
			if seen%stride == 0 {
				lines = append(lines, accesslog.Line(line))
			}
			seen++
		}
	}
	return lines
}

func rejectionDetail(ctx context.Context, s *study.Selection, index int) (d *Detail, err error) {
	if index < 0 || index >= len(s.Log.Rejections) {
		return nil, text.Error("error.gone")
	}
	rejection := s.Log.Rejections[index]
	d = &Detail{Above: text.T("choice.rejected"), Title: text.T("detail.rejected"), Sentence: text.T("detail.reason", study.Reason(rejection)), LinesTitle: text.T("detail.line")}
	d.Lines, err = s.Lines(ctx, []accesslog.Line{rejection.Line})
	return d, err
}
