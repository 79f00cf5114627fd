//go:build cgo && !nogui

package desktop

import (
	"context"
	"errors"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A window shows one of three screens: the start, a loading study, or a workspace.
type window struct {
	fyne.Window
	app     fyne.App
	runner  *ui.Runner
	plan    study.Plan // of the workspace, or else of the command line
	loading *ui.Task
	space   *workspace // nil until a study has opened
}

const darkPreference = "dark"

func newWindow(app fyne.App, runner *ui.Runner, plan study.Plan) *window {
	app.Settings().SetTheme(ui.NewTheme(app.Preferences().Bool(darkPreference)))
	w := &window{Window: app.NewWindow(text.T("window.name")), app: app, runner: runner, plan: plan, loading: runner.Task()}
	w.SetPadded(false)
	w.SetOnDropped(w.dropped)
	w.Canvas().SetOnTypedKey(w.typedKey)
	w.showStart("")
	return w
}

func (w *window) dropped(_ fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, uri.Path())
	}
	w.openPaths(paths...)
}

// typedKey makes Esc go back up, from whatever is on top.
func (w *window) typedKey(key *fyne.KeyEvent) {
	if key.Name != fyne.KeyEscape {
		return
	}
	switch top := w.Canvas().Overlays().Top(); {
	case top != nil:
		top.Hide()
	case w.space != nil && w.Content() == w.space.content:
		w.space.back()
	default:
		w.leave()
	}
}

// leave gives up starting or loading, and returns to what was open.
func (w *window) leave() {
	w.loading.Cancel()
	if w.space == nil {
		w.showStart("")
		return
	}
	w.SetContent(w.space.content)
}

// planFor opens other paths with the present methods. The filter, items, tables and cleaning belong to one site.
func (w *window) planFor(paths ...string) study.Plan {
	plan := study.Plan{Paths: paths, Settings: w.plan.Settings, Display: w.plan.Display}
	if w.space != nil {
		s := &plan.Settings
		*s = study.DefaultSettings()
		s.Preset, s.Users, s.Sessions, s.GeoIP = w.plan.Settings.Preset, w.plan.Settings.Users, w.plan.Settings.Sessions, w.plan.Settings.GeoIP
	}
	return plan
}

func (w *window) openPaths(paths ...string) { w.open(w.planFor(paths...)) }

func (w *window) openSample(prepare func(context.Context) (study.Plan, error)) {
	w.showLoading(text.T("window.making-sample"))
	ui.Start(w.loading, prepare, func(plan study.Plan, err error) {
		if err != nil {
			w.showStart(err.Error())
			return
		}
		w.open(plan)
	})
}

func (w *window) open(plan study.Plan) {
	w.load(plan, func(plan study.Plan, all *study.Selection) (*workspace, error) {
		filter, err := plan.Filter(all.Zone)
		if err != nil {
			return nil, err
		}
		return newWorkspace(w, all, filter, newViews(plan), 0), nil
	})
}

// reread opens the same logs under other settings. The views stay as they are, under the filter given.
func (w *window) reread(plan study.Plan, filter study.Filter) {
	old := w.space
	w.load(plan, func(_ study.Plan, all *study.Selection) (*workspace, error) {
		// Other settings may number the users anew, and name other items.
		return newWorkspace(w, all, filter.Without(study.IsUser, study.AmongUsers, study.OfItem, study.HasPattern, study.AmongPages, study.InOwnArea, study.InCity, study.Registered), old.views, old.current), nil
	})
}

func (w *window) load(plan study.Plan, furnish func(study.Plan, *study.Selection) (*workspace, error)) {
	if len(plan.Paths) == 0 {
		return
	}
	report := w.showLoading(text.T("window.reading", text.List(plan.Paths)))
	ui.Start(w.loading, func(ctx context.Context) (*study.Study, error) { return analysis.Open(ctx, &plan, report) }, func(s *study.Study, err error) {
		var space *workspace
		if err == nil {
			space, err = furnish(plan, s.All(plan.Display))
		}
		if err != nil {
			var fixes []fyne.CanvasObject
			if errors.Is(err, study.ErrNoLayout) {
				fixes = append(fixes, ui.Chip(text.T("start.format"), ui.Plain, func() { w.editFormat(plan, "", w.open) }))
			}
			w.showStart(err.Error(), fixes...)
			return
		}
		if w.space != nil {
			w.space.close()
		}
		w.plan, w.space = plan, space
		w.SetTitle(text.T("window.title", s.Name()))
		w.SetContent(space.content)
	})
}

// showLoading returns the function that moves its bar, which any goroutine may call.
func (w *window) showLoading(what string) (report func(done, total int64)) {
	bar := widget.NewProgressBar()
	amount := ui.NewLabel(" ", ui.Small, ui.Muted).Wrapped(1)
	w.SetContent(centred(460, ui.Column(12,
		ui.NewLabel(what, ui.Body+2, ui.Ink).Bold().Wrapped(3),
		bar,
		ui.Row(8, ui.Grow(amount), ui.Chip(text.T("window.cancel"), ui.Plain, w.leave)),
	)))
	var size atomic.Int64
	show := w.runner.Meter(func(done float64) {
		bar.SetValue(done)
		amount.SetText(text.T("window.megabytes", done*float64(size.Load())/1e6, float64(size.Load())/1e6))
	})
	return func(done, total int64) {
		size.Store(total)
		show(float64(done) / float64(max(total, 1)))
	}
}

func centred(width float32, content fyne.CanvasObject) fyne.CanvasObject {
	return ui.Column(0, ui.Grow(), ui.Row(0, ui.Grow(), ui.Sized(width, 0, content), ui.Grow()), ui.Grow())
}
