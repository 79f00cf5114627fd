//go:build cgo && !nogui

package desktop

import (
	"context"

	"logatlas/app/desktop/ui"
	"logatlas/app/saved"
	"logatlas/app/study"
	"logatlas/app/text"
)

// planFor opens other paths with the present methods. The filter, items, tables, cleaning, zone and unmasking belong to one site.
func (w *window) planFor(paths ...string) study.Plan {
	plan := study.Plan{Paths: paths, Settings: w.plan.Settings, Display: w.plan.Display}
	if w.space != nil {
		s := &plan.Settings
		*s, plan.Display = study.DefaultSettings(), study.Display{}
		s.Preset, s.Users, s.Sessions, s.GeoIP = w.plan.Settings.Preset, w.plan.Settings.Users, w.plan.Settings.Sessions, w.plan.Settings.GeoIP
	}
	return plan
}

func (w *window) openPaths(paths ...string) { w.open(w.planFor(paths...)) }

// open shows a plan's logs, or the study that it names, in place of what is open.
func (w *window) open(plan study.Plan) {
	w.unlessUnsaved(func() {
		switch path, err := saved.Among(plan.Paths); {
		case err != nil:
			w.showStart(text.Cause(err))
		case path == "":
			w.load(&saved.Study{Plan: plan}, studyFile{})
		default:
			w.prepare(text.T("window.reading", path), studyFile{path: path}, func(context.Context) (*saved.Study, error) { return saved.Read(path) })
		}
	})
}

func (w *window) openSample(write func(context.Context) (study.Plan, error)) {
	w.unlessUnsaved(func() {
		w.prepare(text.T("window.making-sample"), studyFile{}, func(ctx context.Context) (*saved.Study, error) {
			plan, err := write(ctx)
			return &saved.Study{Plan: plan}, err
		})
	})
}

func (w *window) prepare(what string, file studyFile, work func(context.Context) (*saved.Study, error)) {
	w.showLoading(what, "")
	w.reword = w.drawMenus // no log has been read yet
	ui.Start(w.loading, work, func(s *saved.Study, err error) {
		if err != nil {
			w.showStart(text.Cause(err))
			return
		}
		w.load(s, file)
	})
}

// reload takes in the lines that were logged since the study was opened.
func (w *window) reload() { w.reread(w.plan, w.space.filter) }

// reread opens the same logs under other settings. The views stay as they are, under the filter given.
func (w *window) reread(plan study.Plan, filter study.Filter) {
	s := w.space.snapshot()
	s.Plan = plan
	s.Conditions = filter
	s.Stamp(w.space.all)
	w.load(s, w.file)
}
