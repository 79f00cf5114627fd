//go:build cgo && !nogui

package desktop

import (
	"maps"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

// editSettings offers how logs are read and shown. The logs are read again only if that has changed.
func (w *window) editSettings() {
	dark := w.app.Preferences().Bool(darkPreference)
	optionsOf := func(plan *study.Plan) []analysis.Option {
		return slices.Concat(analysis.ReadingOptions(&plan.Settings), analysis.DisplayOptions(&plan.Display), []analysis.Option{analysis.SwitchOf("dark", &dark)})
	}
	current := w.plan
	before := typedValues(optionsOf(&current))
	f := newForm(w, optionsOf(&current), before, explainedForm)
	var popup *widget.PopUp
	popup = w.modal(text.T("settings.title"), f.content, text.T("form.apply"), func() {
		plan := w.plan
		if _, changed := f.changes["trusted-proxy"]; changed {
			plan.Settings.Cleaning.TrustedProxies = study.DefaultSettings().Cleaning.TrustedProxies // setting them adds to the list
		}
		if !f.check(optionsOf(&plan)) {
			return
		}
		popup.Hide()
		w.setDark(dark)
		w.apply(plan)
	})
	f.onResize = func() { popup.Resize(popup.MinSize()) }
}

func (w *window) setDark(dark bool) {
	if dark != w.app.Preferences().Bool(darkPreference) {
		w.app.Preferences().SetBool(darkPreference, dark)
		w.app.Settings().SetTheme(ui.NewTheme(dark))
	}
}

func (w *window) apply(plan study.Plan) {
	if maps.Equal(typedValues(analysis.ReadingOptions(&plan.Settings)), typedValues(analysis.ReadingOptions(&w.plan.Settings))) {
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
	ui.Picker(under, text.T("pane.search"), picks)
}
