//go:build cgo && !nogui

package desktop

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/saved"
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
	history history

	content   *fyne.Container
	tabs      *fyne.Container
	arrows    *fyne.Container
	status    *ui.Label
	bar       *filterBar
	pane      *pane
	inspector *inspector
}

func newWorkspace(w *window, all *study.Selection, filter study.Filter, kept *saved.Study, notes []string) *workspace {
	s := &workspace{window: w, all: all, filter: filter, filtering: w.runner.Task(), views: newViews(kept), tabs: ui.Column(2), arrows: ui.Row(0)}
	s.current = s.indexOf(kept.Current)
	s.status = ui.NewLabel("", ui.Small+1, ui.Muted).Wrapped(1).Aligned(fyne.TextAlignTrailing)
	s.bar, s.pane, s.inspector = newFilterBar(s), newPane(s), newInspector(s)
	side := ui.Sized(164, 0, ui.NewBox(ui.Panel), ui.Pad(16, 8, 10, 10, ui.Column(18,
		ui.Pad(0, 0, 0, 12, ui.Row(0, ui.Grow(ui.NewLabel(text.T("window.name"), 17, ui.Ink).Bold()), s.arrows)), s.tabs)))
	middle := ui.Grow(ui.Column(0, s.warnings(notes), s.suggestion(), ui.Grow(s.pane.content)))
	right := ui.Column(0, s.bar.content, ui.Rule(), ui.Grow(ui.Panes(middle, s.inspector.content)))
	s.content = ui.Column(0, ui.Grow(ui.Panes(side, ui.Divider(), ui.Grow(right))), ui.Rule(), s.statusBar())
	s.drawTabs()
	s.drawArrows()
	s.setFilter(filter)
	return s
}

// close stops the work of a workspace that another has replaced.
func (s *workspace) close() {
	for _, task := range []*ui.Task{s.filtering, s.bar.counting, s.bar.listing, s.pane.task, s.inspector.task} {
		task.Cancel()
	}
}

func (s *workspace) view() *view { return s.views[s.current] }

// indexOf finds the view of a kind, or else the first.
func (s *workspace) indexOf(kind string) int {
	return max(slices.IndexFunc(s.views, func(v *view) bool { return v.kind.Name == kind }), 0)
}

// snapshot is the workspace as a study, to be saved or opened again.
func (s *workspace) snapshot() *saved.Study {
	kept := &saved.Study{Plan: s.window.plan, Current: s.view().kind.Name, Views: map[string]saved.View{}}
	kept.Conditions = s.filter
	for _, v := range s.views {
		kept.Views[v.kind.Name] = v.kept(kept.Form)
	}
	kept.Stamp(s.all)
	return kept
}

// hasLogs is false for a file of baskets, points or the like, which has no users to filter.
func (s *workspace) hasLogs() bool { return s.all.Log.Index != nil }

// relayout follows a change in the size of a part, which Fyne does not pass outwards.
func (s *workspace) relayout() {
	if s.content != nil {
		ui.Relayout(s.content)
	}
}

func (s *workspace) drawTabs() {
	var tabs []fyne.CanvasObject
	for i, v := range s.views {
		open := func() { s.show(v.kind.Name, nil) }
		inGroup := v.family == s.view().family && slices.ContainsFunc(s.views, func(o *view) bool { return o != v && o.family == v.family })
		if v.family == v.kind.Name {
			tabs = append(tabs, ui.Tab(text.T("view."+v.kind.Name), v.family == s.view().family, open))
		}
		if inGroup && v.family == v.kind.Name {
			tabs = append(tabs, ui.SubTab(text.T("part."+v.kind.Name), i == s.current, open))
		} else if inGroup {
			tabs = append(tabs, ui.SubTab(text.T("view."+v.kind.Name), i == s.current, open))
		}
	}
	ui.Fill(s.tabs, tabs...)
}

// show opens the view of a kind of analysis, with some of its options changed.
func (s *workspace) show(kind string, changes map[string]string) {
	s.turnTo(s.indexOf(kind))
	if changes != nil {
		s.setOptions(changes)
	}
	s.pane.run()
}

// step opens the view below or above in the side bar.
func (s *workspace) step(by int) {
	s.show(s.views[(s.current+by+len(s.views))%len(s.views)].kind.Name, nil)
}

func (s *workspace) turnTo(view int) {
	s.current = view
	s.say("")
	s.drawTabs()
	s.inspector.forget()
	s.pane.reset()
}

// setOptions changes options of the current view and, where they are shared, of its family.
func (s *workspace) setOptions(changes map[string]string) {
	current := s.view()
	current.set(changes)
	for _, option := range current.kind.New().Options() {
		for _, v := range s.views {
			if value, changed := changes[option.Name]; changed && option.Shared && v.family == current.family {
				v.set(map[string]string{option.Name: value})
			}
		}
	}
	if changes["by"]+changes["user"] != "" {
		current.set(map[string]string{"at": ""}) // there are other periods now
	}
	if _, narrowed := changes["only"]; narrowed {
		s.forgetSubject()
	}
}

// forgetSubject drops the user or the period that a view was about, which a new filter may leave out.
func (s *workspace) forgetSubject() {
	for _, v := range s.views {
		if v.values["user"]+v.values["at"] != "" {
			v.set(map[string]string{"user": "", "at": ""})
		}
	}
}

func (s *workspace) setFilter(filter study.Filter) {
	region, narrowed := filter.Get(study.InRegion)
	moved := narrowed && !slices.Contains(s.filter, region)
	if !slices.Equal(filter, s.filter) {
		s.inspector.forgetPassing()
		s.forgetSubject()
	}
	s.filter, s.selection = filter, nil
	for _, v := range s.views {
		v.outcome = nil
		if moved {
			v.set(map[string]string{"within": ""}) // a map follows the users who are left
		}
	}
	s.bar.draw()
	s.inspector.task.Cancel()
	s.pane.wait()
	ui.Start(s.filtering, s.selected(), func(selection *study.Selection, err error) {
		if err != nil {
			s.pane.present(&outcome{err: err})
			return
		}
		s.selection = selection
		s.pane.run()
	})
}

// selected gives work on another thread the study under the present filter, even while that is still being applied.
func (s *workspace) selected() func(context.Context) (*study.Selection, error) {
	all, filter, ready := s.all, s.filter, s.selection
	return func(ctx context.Context) (*study.Selection, error) {
		if ready != nil {
			return ready, nil
		}
		return all.Where(ctx, filter...)
	}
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
		s.show(analysis.Regions.Name, nil)
		return
	}
	s.pane.run()
}

// up goes up one step: in the inspector, then out of a zoom, then from a country to the world.
func (s *workspace) up() {
	switch area := s.pane.area(); {
	case s.inspector.back():
	case s.pane.unzoom():
	case area != "" && area != analysis.World:
		s.setArea(analysis.World)
	}
}
