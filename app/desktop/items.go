//go:build cgo && !nogui

package desktop

import (
	"context"

	"fyne.io/fyne/v2/widget"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

// editItems offers what an item is, with a preview of the pages that the patterns take. A portal may be proposed.
func (w *window) editItems(proposed string) {
	start, space := w.plan, w.space
	if proposed != "" {
		start.Settings.Portal = proposed
	}
	options := analysis.ItemOptions(new(start.Settings))
	if !space.hasLogs() {
		options = options[len(options)-2:] // without pages there is only the catalogue
	}
	f := newForm(w, options, analysis.Values(options), explainedForm)
	edited := func() (study.Plan, bool) {
		plan := start
		ok := f.check(analysis.ItemOptions(&plan.Settings))
		return plan, ok
	}
	body := ui.Column(12, f.content)
	if space.hasLogs() {
		taken, grid, task := ui.NewLabel("", ui.Body, ui.Ink).Wrapped(1), ui.NewGrid(w.runner), w.runner.Task()
		body.Add(taken)
		body.Add(ui.Sized(1040, 240, ui.Pad(1, 1, 1, 1, grid), ui.Rounded(ui.Clear, ui.Hairline)))
		f.onEdit = func() {
			if plan, ok := edited(); ok {
				logs := space.all.Study
				ui.Start(task, func(context.Context) (*analysis.Result, error) { return analysis.PreviewItems(logs, plan.Settings) }, func(r *analysis.Result, err error) {
					if err != nil {
						f.complain(said(err))
						return
					}
					taken.SetText(r.Finding)
					grid.SetTable(r.Table)
				})
			}
		}
		f.onEdit()
	}
	var popup *widget.PopUp
	popup = w.modal(text.T("items.title"), body, text.T("form.apply"), func() {
		if plan, ok := edited(); ok {
			popup.Hide()
			w.reread(plan, space.filter)
		}
	})
	f.onResize = func() { popup.Resize(popup.MinSize()) }
}
