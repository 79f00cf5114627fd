//go:build cgo && !nogui

package desktop

import (
	"context"
	"errors"
	"maps"
	"sync/atomic"

	"fyne.io/fyne/v2/widget"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/saved"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/clickhouse"
)

// A reading is a study's logs, with its filter as far as they can meet it.
type reading struct {
	all     *study.Selection
	filter  study.Filter
	notes   []string
	missing string // the path that kept the logs from being read
}

func read(ctx context.Context, s *saved.Study, isSaved bool, report func(done, total int64)) (r reading, err error) {
	if isSaved {
		if r.missing = s.Missing(); r.missing != "" {
			return r, nil
		}
	}
	logs, err := analysis.Open(ctx, &s.Plan, report)
	if err != nil {
		return r, err
	}
	r.all = logs.All(s.Display)
	for _, c := range s.Fit(r.all) {
		r.notes = append(r.notes, text.T("window.dropped", r.all.Describe(c)))
	}
	r.filter, err = s.Filter(r.all.Zone)
	return r, err
}

// load reads a study's logs. A server that the user has not named, such as one in a saved study, is first confirmed.
func (w *window) load(s *saved.Study, file studyFile) {
	switch server, err := study.ServerAmong(s.Paths); {
	case err != nil:
		w.showStart(text.Cause(err))
	case server == nil:
		w.startReading(s, file, w.showLoading(text.T("window.reading", text.List(s.Paths)), "window.megabytes"))
	case s.Settings.Password.IsFor(*server):
		w.startReading(s, file, w.showLoading(text.T("server.reading", server.Name()), "server.rows"))
	default:
		w.leave()
		w.connect(s, file, "")
	}
}

func (w *window) startReading(s *saved.Study, file studyFile, report func(done, total int64)) {
	unread := *s // reading changes s, and may go on for a moment after it is cancelled
	unread.Views = maps.Clone(s.Views)
	w.reword = func() { w.load(&unread, file) }
	ui.Start(w.loading, func(ctx context.Context) (reading, error) { return read(ctx, s, file.path != "", report) }, func(r reading, err error) {
		switch {
		case errors.Is(err, study.ErrNoLayout):
			w.showStart(text.Cause(err), ui.Chip(text.T("start.format"), ui.Plain, func() {
				w.editFormat(s.Plan, "", func(plan study.Plan) {
					s.Plan = plan
					w.load(s, file)
				})
			}))
		case errors.Is(err, clickhouse.ErrDenied):
			w.leave()
			w.connect(s, file, text.Cause(err))
		case err != nil && clickhouse.Is(s.Paths[0]):
			w.showStart(text.Cause(err), ui.Chip(text.T("server.edit"), ui.Plain, func() { w.connect(s, file, "") }))
		case err != nil:
			w.showStart(text.Cause(err))
		case r.missing != "":
			w.askWhere(s, file, r.missing)
		default:
			w.furnish(s, file, r)
		}
	})
}

func (w *window) furnish(s *saved.Study, file studyFile, r reading) {
	if w.space != nil {
		w.space.close()
	}
	w.plan, w.file = study.Plan{Paths: s.Paths, Form: s.Form, Settings: s.Settings, Display: s.Display}, file
	w.space = newWorkspace(w, r.all, r.filter, s, r.notes)
	if file.work == "" {
		w.file.work = w.space.snapshot().Work()
	}
	switch {
	case file.path != "":
		w.remember(file.path)
	case len(s.Paths) == 1 && s.Form == "" && !r.all.Synthetic:
		w.remember(s.Paths[0])
	}
	w.show(w.space.content)
}

// showLoading returns the function that moves its bar, which any goroutine may call. Millions is the message under the bar.
func (w *window) showLoading(what, millions string) (report func(done, total int64)) {
	bar := widget.NewProgressBar()
	amount := ui.NewLabel(" ", ui.Small, ui.Muted).Wrapped(1)
	w.show(centred(460, ui.Column(12,
		ui.NewLabel(what, ui.Body+2, ui.Ink).Bold().Wrapped(3),
		bar,
		ui.Row(8, ui.Grow(amount), ui.Chip(text.T("window.cancel"), ui.Plain, w.leave)),
	)))
	var size atomic.Int64
	show := w.runner.Meter(func(done float64) {
		bar.SetValue(done)
		amount.SetText(text.T(millions, done*float64(size.Load())/1e6, float64(size.Load())/1e6))
	})
	return func(done, total int64) {
		size.Store(total)
		show(float64(done) / float64(max(total, 1)))
	}
}
