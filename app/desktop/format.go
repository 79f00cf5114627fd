//go:build cgo && !nogui

package desktop

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A formatEditor takes a log format, pasted or made by naming a line's columns, and shows the first lines as it reads them.
type formatEditor struct {
	window  *window
	plan    study.Plan
	file    string
	format  *ui.Entry
	verdict *ui.Label
	columns *fyne.Container
	line    *analysis.Dissection
	grid    *ui.Grid
	task    *ui.Task
}

// editFormat shows the editor on one file of a plan, or on its first. Apply is given the plan with the new format.
func (w *window) editFormat(plan study.Plan, file string, apply func(study.Plan)) {
	e := &formatEditor{
		window: w, plan: plan, file: file, format: ui.NewEntry(text.T("format.hint"), plan.Settings.Cleaning.Format),
		verdict: ui.NewLabel("", ui.Body, ui.Ink).Wrapped(1), columns: ui.Row(8), grid: ui.NewGrid(w.runner), task: w.runner.Task(),
	}
	e.format.OnChanged = func(string) { e.preview() }
	body := ui.Sized(wideDialog, 0, ui.Column(10,
		sectionTitle(text.T("format.paste")), e.format,
		sectionTitle(text.T("format.assign")), ui.Sized(wideDialog, 62, container.NewHScroll(e.columns)),
		e.verdict, framedGrid(e.grid, 250),
	))
	var popup *widget.PopUp
	popup = w.modal(text.T("settings.format"), body, text.T("form.apply"), func() {
		if plan, ok := e.edited(); ok {
			popup.Hide()
			apply(plan)
		}
	})
	e.preview()
}

func (e *formatEditor) edited() (study.Plan, bool) {
	plan := e.plan
	err := analysis.FormatOption(&plan.Settings).Set(e.format.Text)
	if err != nil {
		e.task.Cancel()
		e.verdict.SetText(text.Cause(err))
	}
	return plan, err == nil
}

func (e *formatEditor) preview() {
	plan, ok := e.edited()
	if !ok {
		return
	}
	file := e.file
	ui.Start(e.task, func(ctx context.Context) (*analysis.FormatPreview, error) {
		return analysis.PreviewFormat(ctx, plan, file)
	}, func(p *analysis.FormatPreview, err error) {
		if err != nil {
			e.verdict.SetText(text.Cause(err))
			return
		}
		e.verdict.SetText(p.Finding)
		e.grid.SetTable(p.Table)
		if e.line == nil && p.Line != nil {
			e.line = p.Line
			e.drawColumns()
		}
	})
}

func (e *formatEditor) drawColumns() {
	const widest = 200
	use := func() { e.format.SetText(e.line.Format()) }
	columns := []fyne.CanvasObject{ui.Column(3, ui.NewLabel(" ", ui.Small, ui.Muted), ui.Chip(text.T("format.use"), ui.Chosen, use))}
	for i, shown := range e.line.Shown {
		menu := ui.Menu(text.T("role."+e.line.Roles[i]), ui.Plain, func(under fyne.CanvasObject) {
			var picks []ui.Pick
			for _, role := range analysis.Roles() {
				picks = append(picks, ui.Pick{Label: text.T("role." + role), Current: role == e.line.Roles[i], Choose: func() {
					if other := slices.Index(e.line.Roles, role); other >= 0 {
						e.line.Roles[other] = analysis.Roles()[0]
					}
					e.line.Roles[i] = role
					e.drawColumns()
					use()
				}})
			}
			e.window.pick(under, picks)
		})
		columns = append(columns, ui.Sized(max(float32(min(7*len(shown), widest)), menu.MinSize().Width), 0, ui.Column(3, ui.NewLabel(shown, ui.Small, ui.Muted).Mono().Wrapped(1), menu)))
	}
	ui.Fill(e.columns, columns...)
}
