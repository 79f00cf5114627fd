//go:build cgo && !nogui

package desktop

import (
	"flag"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"logatlas/app/analysis"
	"logatlas/app/demo"
	"logatlas/app/study"
	"logatlas/data/sample"
)

var benchLogs = flag.String("logs", "", "logs for BenchmarkWindow, in place of a sample of 11 million lines")

// BenchmarkWindow times each thing that a person does, from the event until all that it changes is ready to paint.
// The budgets are 33 ms for a frame, 100 ms for a drill-down and 1 s for a filter.
func BenchmarkWindow(b *testing.B) {
	logs := *benchLogs
	if logs == "" {
		logs = b.TempDir()
		if err := demo.Write(b.Context(), logs, sample.Options{Seed: 2, Lines: 11_000_000}); err != nil {
			b.Fatal(err)
		}
	}
	d := newDriver(b)
	d.drop(logs)
	timed := func(name, view string, act func(turn int)) {
		b.Run(name, func(b *testing.B) {
			d.space.setFilter(nil)
			d.space.show(view, nil)
			d.settle()
			act(1) // which learns whatever is learnt once for a study
			d.settle()
			for turn := 0; b.Loop(); turn++ {
				act(turn)
				d.settle()
			}
		})
	}
	for _, view := range []string{analysis.Regions.Name, analysis.Hotspots.Name, analysis.Rules.Name, analysis.Areas.Name} {
		timeFrames(d, view, timed)
	}
	for _, c := range drillDowns(d.space.all) {
		timed("drill/"+string(c.Field), analysis.Users.Name, func(int) { d.space.inspector.start(c.Key()) })
	}
	span := d.space.all.Span()
	for _, v := range d.space.views {
		// Leaving out a day or so keeps nearly every pageview, which is the slowest case.
		timed("filter/"+v.kind.Name, v.kind.Name, func(turn int) {
			d.space.setFilter(study.Filter{study.Period{From: span.From.AddDate(0, 0, 1+turn%2), To: span.To}.Condition()})
		})
	}
}

func timeFrames(d *driver, view string, timed func(name, view string, act func(turn int))) {
	figure, middle := d.space.pane.figure, fyne.NewPos(350, 250)
	timed("hover/"+view, view, func(turn int) {
		figure.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: middle.AddXY(float32(turn%200), 0)}})
	})
	timed("zoom/"+view, view, func(turn int) { figure.Zoom([]float64{2, 2, 0.5, 0.5}[turn%4], middle) })
	timed("pan/"+view, view, func(turn int) {
		if figure.View().Zoom() == 1 {
			figure.Zoom(2, middle)
		}
		figure.Pan(fyne.NewDelta(float32(turn%2*20-10), 0))
	})
}

// drillDowns are the largest of each kind of thing that the inspector shows.
func drillDowns(all *study.Selection) []study.Condition {
	province := all.Top(study.InRegion)[1].Condition // after its country
	return []study.Condition{province, all.Top(study.InCity)[0].Condition, all.Top(study.OfItem)[0].Condition, study.IsUser.Equals(1), study.IsSession.Equals(int(all.Views[0].Line))}
}
