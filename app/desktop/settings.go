//go:build cgo && !nogui

package desktop

import (
	"maps"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

func (w *window) offerSettings(under fyne.CanvasObject) { w.pick(under, w.settings()) }

// settings lists the groups of settings that apply to what is open.
func (w *window) settings() []ui.Pick {
	picks := []ui.Pick{{Label: text.T("settings.general"), Choose: w.editGeneral}}
	if slices.ContainsFunc(w.space.views, func(v *view) bool { return v.has("of") }) {
		picks = append(picks, ui.Pick{Label: text.T("settings.items"), Choose: func() { w.editItems("") }})
	}
	if w.space.hasLogs() {
		picks = append(picks,
			ui.Pick{Label: text.T("settings.tables"), Choose: w.editTables},
			ui.Pick{Label: text.T("settings.cleaning"), Choose: w.editCleaning})
	}
	if w.space.hasLogs() && w.space.all.Server == nil {
		picks = append(picks, ui.Pick{Label: text.T("settings.format"), Choose: w.editOwnFormat})
	}
	return picks
}

func (w *window) editGeneral() {
	w.editPlan("settings.general", func(plan *study.Plan) []analysis.Option {
		return slices.Concat(analysis.MethodOptions(&plan.Settings), analysis.DisplayOptions(&plan.Display))
	})
}

func (w *window) editTables() { w.editReading("settings.tables", analysis.TableOptions) }

func (w *window) editCleaning() { w.editReading("settings.cleaning", analysis.CleaningOptions) }

func (w *window) editOwnFormat() { w.editFormat(w.plan, w.space.all.Misread(), w.apply) }

func (w *window) editReading(title string, optionsOf func(*study.Settings) []analysis.Option) {
	w.editPlan(title, func(plan *study.Plan) []analysis.Option { return optionsOf(&plan.Settings) })
}

// editPlan shows some of the plan's options as a form. The logs are read again only if how they are read has changed.
func (w *window) editPlan(title string, optionsOf func(*study.Plan) []analysis.Option) {
	options := optionsOf(new(w.plan))
	f := newForm(w, options, analysis.Values(options), explainedForm)
	f.showModal(text.T(title), f.content, text.T("form.apply"), func() {
		if plan := w.plan; f.check(optionsOf(&plan)) {
			f.close()
			w.apply(plan)
		}
	})
}

func (w *window) apply(plan study.Plan) {
	if maps.Equal(analysis.Values(analysis.ReadingOptions(&plan.Settings)), analysis.Values(analysis.ReadingOptions(&w.plan.Settings))) {
		w.space.setDisplay(plan.Display)
		return
	}
	w.reread(plan, w.space.filter)
}

// pickZone offers the log's zone, this computer's and every whole hour. Settings takes any other by name.
func (s *workspace) pickZone(under fyne.CanvasObject) {
	var picks []ui.Pick
	add := func(zone *time.Location, note string) {
		picks = append(picks, ui.Pick{Label: zone.String(), Note: note, Current: zone.String() == s.all.Zone.String(), Choose: func() {
			s.setDisplay(study.Display{Zone: zone, FullAddresses: s.all.FullAddresses})
		}})
	}
	add(s.all.LogZone(), text.T("zone.log"))
	add(time.Local, text.T("zone.local"))
	for hours := 14; hours >= -12; hours-- {
		if zone := study.FixedZone(hours * 3600); zone.String() != s.all.LogZone().String() {
			add(zone, "")
		}
	}
	s.window.pick(under, picks)
}
