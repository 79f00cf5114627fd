//go:build cgo && !nogui

package desktop

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

// An inspector shows what lies behind the selection, and keeps the trail that led to it.
// Beside a map or a network it is always open, and with nothing selected it shows the mapped area or the result's lead.
type inspector struct {
	space   *workspace
	task    *ui.Task
	trail   []string // keys, the selected mark first
	content *fyne.Container
	scroll  *container.Scroll
	body    *fyne.Container
}

const inspectorWidth, inspectorMargin = 336, 18

func newInspector(s *workspace) *inspector {
	i := &inspector{space: s, task: s.window.runner.Task(), body: ui.Column(14)}
	i.scroll = container.NewVScroll(ui.Sized(inspectorWidth, 0, ui.Pad(12, inspectorMargin, 16, inspectorMargin, i.body)))
	i.content = ui.Panes(ui.Divider(), i.scroll)
	i.content.Hide()
	return i
}

// start selects a mark or a row; "" selects nothing.
func (i *inspector) start(key string) {
	i.trail = nil
	if key != "" {
		i.trail = []string{key}
	}
	i.update()
}

func (i *inspector) follow(key string) {
	i.trail = append(i.trail, key)
	i.update()
}

// back reports whether there was a step to take back.
func (i *inspector) back() bool {
	if len(i.trail) == 0 {
		return false
	}
	i.trail = i.trail[:len(i.trail)-1]
	i.update()
	return true
}

// forget drops the selection, ahead of a result in which it may mean nothing.
func (i *inspector) forget() {
	i.trail = nil
	i.task.Cancel()
}

// forgetPassing drops a selection that only the present result can explain.
func (i *inspector) forgetPassing() {
	if slices.ContainsFunc(i.trail, analysis.Passing) {
		i.forget()
	}
}

// restingKey is what is shown while nothing is selected, or "" for nothing.
func (i *inspector) restingKey() string {
	return analysis.RestingKey(i.space.pane.shown.result, i.space.pane.area())
}

func (i *inspector) update() {
	s := i.space
	s.note()
	s.pane.figure.Select(i.markOnFigure())
	if len(i.trail) == 0 {
		s.pane.grid.Deselect()
	}
	key := i.restingKey()
	if len(i.trail) > 0 {
		key = i.trail[len(i.trail)-1]
	}
	open := key != ""
	selection, result := s.selection, s.pane.shown.result
	i.task.Cancel()
	if open != i.content.Visible() {
		ui.Fill(i.body)
		ui.SetVisible(i.content, open)
		s.relayout()
	}
	if !open || selection == nil {
		return
	}
	ui.Start(i.task, func(ctx context.Context) (*analysis.Detail, error) {
		return analysis.Inspect(ctx, selection, result, key)
	},
		func(d *analysis.Detail, err error) {
			if err != nil {
				d = &analysis.Detail{Sentence: text.Cause(err)}
			}
			i.scroll.Offset = fyne.Position{}
			i.present(d)
		})
}

func (i *inspector) present(d *analysis.Detail) {
	ui.Fill(i.body, i.layOut(d)...)
	i.scroll.Refresh()
	ui.Relayout(i.scroll.Content.(*fyne.Container))
	if len(d.Later) > 0 {
		ui.Start(i.task, d.Later[0], func(list analysis.List, err error) {
			if err == nil {
				d.Lists, d.Later = append([]analysis.List{list}, d.Lists...), d.Later[1:]
				i.present(d)
			}
		})
	}
}

// markOnFigure is the latest step of the trail that is of the same kind as its first, so a neighbour followed is outlined too.
func (i *inspector) markOnFigure() string {
	for _, key := range slices.Backward(i.trail) {
		if study.ParseKey(key).Field == study.ParseKey(i.trail[0]).Field {
			return key
		}
	}
	return ""
}
