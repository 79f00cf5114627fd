//go:build cgo && !nogui

package desktop

import (
	"context"

	"fyne.io/fyne/v2"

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
		addItemPreview(f, body, edited)
	}
	f.showModal(text.T("items.title"), body, text.T("form.apply"), func() {
		if plan, ok := edited(); ok {
			f.close()
			w.reread(plan, space.filter)
		}
	})
}

// addItemPreview keeps a table under the form, of what the edited plan's patterns take.
func addItemPreview(f *form, body *fyne.Container, edited func() (study.Plan, bool)) {
	runner, logs := f.window.runner, f.window.space.all.Study
	taken, grid, task := ui.NewLabel("", ui.Body, ui.Ink).Wrapped(1), ui.NewGrid(runner), runner.Task()
	body.Add(taken)
	body.Add(framedGrid(grid, 240))
	f.onEdit = func() {
		plan, ok := edited()
		if !ok {
			return
		}
		ui.Start(task, func(context.Context) (*analysis.Result, error) { return analysis.PreviewItems(logs, plan.Settings) }, func(r *analysis.Result, err error) {
			if err != nil {
				f.complain(text.Cause(err))
				return
			}
			taken.SetText(r.Finding)
			grid.SetTable(r.Table)
		})
	}
	f.onEdit()
}
