//go:build cgo && !nogui

package desktop

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A workspace is an open study: the filter on top, the views on the left, one of them in the middle, and the inspector.
type workspace struct {
	window    *window
	all       *study.Selection
	filter    study.Filter
	selection *study.Selection // nil while it is being made
	filtering *ui.Task

	views   []*view
	current int

	content   *fyne.Container
	tabs      *fyne.Container
	status    *ui.Label
	bar       *filterBar
	pane      *pane
	inspector *inspector
}

func newWorkspace(w *window, all *study.Selection, filter study.Filter, views []*view, current int) *workspace {
	s := &workspace{window: w, all: all, filtering: w.runner.Task(), views: views, current: current, tabs: ui.Column(2)}
	s.status = ui.NewLabel("", ui.Small+1, ui.Muted).Wrapped(1).Aligned(fyne.TextAlignTrailing)
	s.bar, s.pane, s.inspector = newFilterBar(s), newPane(s), newInspector(s)
	side := ui.Sized(164, 0, ui.NewBox(ui.Panel), ui.Pad(16, 10, 10, 10, ui.Column(22,
		ui.Pad(0, 0, 0, 12, ui.NewLabel(text.T("window.name"), 17, ui.Ink).Bold()), s.tabs)))
	middle := ui.Grow(ui.Column(0, s.warnings(), ui.Grow(s.pane.content)))
	right := ui.Column(0, s.bar.content, ui.Rule(), ui.Grow(ui.Panes(middle, s.inspector.content)))
	s.content = ui.Column(0, ui.Grow(ui.Panes(side, ui.Divider(), ui.Grow(right))), ui.Rule(), s.statusBar())
	s.drawTabs()
	s.setFilter(filter)
	return s
}

// close stops the work of a workspace that another has replaced.
func (s *workspace) close() {
	for _, task := range []*ui.Task{s.filtering, s.pane.task, s.inspector.task} {
		task.Cancel()
	}
}

func (s *workspace) view() *view { return s.views[s.current] }

// relayout follows a change in the size of a part, which Fyne does not pass outwards.
func (s *workspace) relayout() {
	if s.content != nil {
		ui.Relayout(s.content)
	}
}

func (s *workspace) drawTabs() {
	var tabs []fyne.CanvasObject
	for i, v := range s.views {
		tabs = append(tabs, ui.Tab(text.T("view."+v.kind.Name), i == s.current, func() { s.show(v.kind) }))
	}
	ui.Fill(s.tabs, tabs...)
}

func (s *workspace) viewOf(kind analysis.Kind) int {
	for i, v := range s.views {
		if v.kind.Name == kind.Name {
			return i
		}
	}
	return 0
}

func (s *workspace) show(kind analysis.Kind) {
	s.current = s.viewOf(kind)
	s.say("")
	s.drawTabs()
	s.inspector.forget()
	s.pane.reset()
	s.pane.run()
}

// showQuality opens one part of Log quality.
func (s *workspace) showQuality(part string) {
	s.views[s.viewOf(analysis.Quality)].set(map[string]string{"show": part})
	s.show(analysis.Quality)
}

func (s *workspace) setFilter(filter study.Filter) {
	region, narrowed := filter.Get(study.InRegion)
	moved := narrowed && !slices.Contains(s.filter, region)
	s.filter, s.selection = filter, nil
	for _, v := range s.views {
		if v.outcome = nil; moved {
			v.set(map[string]string{"within": ""}) // a map follows the users who are left
		}
	}
	s.bar.draw()
	s.inspector.task.Cancel()
	s.pane.wait()
	all := s.all
	ui.Start(s.filtering, func(ctx context.Context) (*study.Selection, error) { return all.Where(ctx, filter...) },
		func(selection *study.Selection, err error) {
			if err != nil {
				s.pane.present(&outcome{err: err})
				return
			}
			s.selection = selection
			s.pane.run()
		})
}

func (s *workspace) setDisplay(display study.Display) {
	s.window.plan.Display, s.all = display, s.all.All(display)
	s.bar.count()
	s.setFilter(s.filter)
}

// setArea moves every map to a country, or to the world.
func (s *workspace) setArea(area string) {
	for _, v := range s.views {
		if v.isMap() {
			v.set(map[string]string{"within": area})
		}
	}
	s.inspector.forget()
	if !s.view().isMap() {
		s.show(analysis.Regions)
		return
	}
	s.pane.run()
}

// back goes up one step: in the inspector, then out of a zoom, then from a country to the world.
func (s *workspace) back() {
	switch area := s.pane.area(); {
	case s.inspector.back():
	case s.pane.unzoom():
	case area != "" && area != analysis.World:
		s.setArea(analysis.World)
	}
}

// say puts a passing message in the status bar.
func (s *workspace) say(message string) { s.status.SetText(message) }

func (s *workspace) statusBar() fyne.CanvasObject {
	const size = ui.Small + 1
	log := s.all.Log
	counts := text.T("status.counts", s.all.Name(), text.T("amount.lines", len(log.Fates)), text.T("amount.pageviews", len(s.all.Views)), text.T("amount.users", len(s.all.Users)))
	parts := []fyne.CanvasObject{ui.NewLabel(counts, size, ui.Muted)}
	link := func(label, part string) {
		parts = append(parts, ui.NewLabel("·", size, ui.Muted), ui.Link(label, size, func() { s.showQuality(part) }))
	}
	if n := len(log.Rejections); n > 0 {
		link(text.T("status.rejected", n), analysis.ShowRejected)
	}
	if n := len(log.Index.Problems); n > 0 {
		link(text.T("status.problems", n), analysis.ShowFiles)
	}
	return ui.Pad(5, 20, 5, 20, ui.Row(3, append(parts, ui.Grow(ui.Pad(0, 0, 0, 20, s.status)))...))
}

// warnings is a banner with what went wrong in reading, until it is dismissed.
func (s *workspace) warnings() fyne.CanvasObject {
	const most = 3
	warnings := s.all.Warnings
	if len(warnings) > most {
		warnings = append(warnings[:most-1:most-1], text.T("status.more-warnings", len(warnings)-most+1))
	}
	var banner *fyne.Container
	dismiss := ui.Link(text.T("window.dismiss"), ui.Body, func() {
		banner.Hide()
		s.relayout()
	})
	banner = ui.Pad(12, 20, 0, 20, notice(ui.Row(16, ui.Grow(ui.NewLabel(strings.Join(warnings, "\n"), ui.Body, ui.Ink).Wrapped(2*most)), dismiss)))
	ui.SetVisible(banner, len(warnings) > 0)
	return banner
}
