//go:build cgo && !nogui

package desktop

import (
	"context"
	"io"

	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/export"
	"logatlas/app/report"
	"logatlas/app/text"
)

// arranged is the result with its rows as they are sorted and searched on screen.
func (p *pane) arranged() analysis.Result {
	if p.grid.Visible() {
		return p.shown.result.Pick(p.grid.Rows())
	}
	return *p.shown.result
}

func (p *pane) offerExports(under fyne.CanvasObject) {
	result := p.arranged()
	var picks []ui.Pick
	for _, format := range export.FormatsOf(&result) {
		label := text.T("export." + string(format))
		picks = append(picks, ui.Pick{Label: label, Choose: func() { p.askExport(label, &result, format) }})
	}
	if p.space.hasLogs() {
		picks = append(picks, ui.Pick{Label: text.T("export.study"), Choose: p.exportLayers}, ui.Pick{Label: text.T("export.report"), Choose: p.exportReport})
	}
	p.space.window.pick(under, append(picks, ui.Pick{Label: text.T("menu.copy-table"), Choose: p.copyTable}, ui.Pick{Label: text.T("menu.copy-command"), Choose: p.copyCommand}))
}

func (p *pane) exportLayers() {
	s := p.space
	s.say(text.T("pane.working"))
	selected := s.selected()
	ui.Start(s.window.runner.Task(), func(ctx context.Context) (*analysis.Result, error) {
		selection, err := selected(ctx)
		if err != nil {
			return nil, err
		}
		return analysis.Run(ctx, analysis.Geodatabase.New(), selection)
	}, func(whole *analysis.Result, err error) {
		if err != nil {
			s.say(text.Cause(err))
			return
		}
		s.say(text.Sentences(whole.Warnings...))
		p.askExport(text.T("export.study"), whole, export.GeoPackage)
	})
}

func (p *pane) exportReport() {
	selected := p.space.selected()
	e := p.askExport(text.T("export.report"), &analysis.Result{Title: "report"}, "html")
	e.write = func(ctx context.Context, w io.Writer, _ export.Sheet) error {
		selection, err := selected(ctx)
		if err != nil {
			return err
		}
		return report.Write(ctx, w, selection)
	}
}
