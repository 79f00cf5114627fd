//go:build cgo && !nogui

package desktop

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/geo/atlas"
)

// drawControls makes a chip of each option of the view, and gathers the advanced ones under one more.
func (p *pane) drawControls(asTable bool) {
	var chips []fyne.CanvasObject
	var advanced []analysis.Option
	ui.SetVisible(p.sliding, slices.ContainsFunc(p.shown.options(), func(o analysis.Option) bool { return o.Control == analysis.Slider && len(o.Offers) > 1 }))
	for _, option := range p.shown.options() {
		switch {
		case option.Control == analysis.Slider:
			p.setSlider(option)
		case option.Advanced:
			advanced = append(advanced, option)
		case option.Control != analysis.Figures:
			chips = append(chips, p.chip(option))
		}
	}
	if len(advanced) > 0 {
		chips = append(chips, ui.Menu(text.T("pane.method"), ui.Plain, func(under fyne.CanvasObject) { p.edit(under, func(o analysis.Option) bool { return o.Advanced }) }))
	}
	if w := p.space.window; p.space.view().kind.Name == analysis.Quality.Name {
		chips = append(chips, ui.Chip(text.T("settings.cleaning"), ui.Plain, w.editCleaning))
		if p.space.all.Server == nil {
			chips = append(chips, ui.Chip(text.T("settings.format"), ui.Plain, w.editOwnFormat))
		}
	}
	switch {
	case asTable:
		chips = append(chips, ui.Row(10, ui.Sized(220, 0, p.search), p.matches))
	case p.space.view().kind.Name == analysis.Summary.Name && p.shown.figure != nil:
		chips = append(chips, ui.Menu(text.T("pane.setting", text.T("option.zone"), p.space.all.Zone.String()), ui.Plain, p.space.pickZone))
	}
	ui.Fill(p.controls, chips...)
}

// setSlider keeps the one slider, so that a drag outlasts the results that it brings.
func (p *pane) setSlider(option analysis.Option) {
	p.slider.OnChanged = nil
	p.slider.Max = float64(max(len(option.Offers)-1, 1))
	p.slider.SetValue(float64(slices.IndexFunc(option.Offers, func(o analysis.Offer) bool { return o.Value == option.Get() })))
	p.sliderLabel.SetText(option.Get())
	p.slider.OnChanged = func(at float64) { p.set(map[string]string{option.Name: option.Offers[int(at)].Value}) }
}

// set changes options, and turns to the table where only that would show the change.
func (p *pane) set(changes map[string]string) {
	for _, option := range p.shown.options() {
		if value, given := changes[option.Name]; given && option.OfTable && value != option.Get() {
			p.space.view().asTable = true
		}
	}
	p.space.setOptions(changes)
	p.space.inspector.forget()
	p.run()
}

func (p *pane) chip(option analysis.Option) fyne.CanvasObject {
	value := option.Get()
	switch option.Control {
	case analysis.Area:
		return ui.Menu(areaName(value), ui.Plain, func(under fyne.CanvasObject) { p.pickArea(under, value) })
	case analysis.Switch:
		return ui.Chip(option.Label(), ui.LookOf(value == "true"), func() { p.set(map[string]string{option.Name: strconv.FormatBool(value != "true")}) })
	case analysis.Choice:
		return ui.Setting(chipLabel(option), func(under fyne.CanvasObject) {
			p.space.window.pickChoice(under, option, value, func(choice string) { p.set(map[string]string{option.Name: choice}) })
		})
	case analysis.Pick:
		return ui.Setting(chipLabel(option), func(under fyne.CanvasObject) { p.pickOffer(under, option) })
	}
	return ui.Setting(chipLabel(option), func(under fyne.CanvasObject) {
		p.edit(under, func(o analysis.Option) bool { return o.Name == option.Name })
	})
}

func (p *pane) pickOffer(under fyne.CanvasObject, option analysis.Option) {
	var picks []ui.Pick
	current := option.Get()
	for _, offer := range option.Offers {
		pick := ui.Pick{Label: offer.Label, Current: offer.Value == current, Choose: func() { p.set(map[string]string{option.Name: offer.Value}) }}
		if offer.Count > 0 {
			pick.Note = text.Count(offer.Count)
		}
		picks = append(picks, pick)
	}
	p.space.window.pick(under, picks)
}

func chipLabel(option analysis.Option) string {
	switch value := shownValue(option); {
	case value == "":
		return option.Label()
	case option.Control == analysis.Threshold && option.Get() != "":
		return text.T("pane.least", option.Label(), value)
	default:
		return text.T("pane.setting", option.Label(), value)
	}
}

func (w *window) pickChoice(under fyne.CanvasObject, option analysis.Option, current string, chosen func(string)) {
	var picks []ui.Pick
	for _, choice := range option.Choices {
		picks = append(picks, ui.Pick{Label: text.T("choice." + choice), Current: choice == current, Choose: func() { chosen(choice) }})
	}
	w.pick(under, picks)
}

// shownValue rounds a number to fit a chip.
func shownValue(option analysis.Option) string {
	value := option.Worded()
	if n, err := strconv.ParseFloat(value, 64); err == nil && option.Control == analysis.Number {
		return analysis.Rounded(n)
	}
	return value
}

// edit shows some of the view's options as a form. Each change takes effect at once, and may bring in other options.
func (p *pane) edit(under fyne.CanvasObject, wanted func(analysis.Option) bool) {
	v, rows := p.space.view(), ui.Column(8)
	popup := ui.Popup(under, ui.Pad(8, 8, 8, 8, rows))
	p.form = func() {
		if !popup.Visible() {
			return
		}
		options := slices.DeleteFunc(p.shown.options(), func(o analysis.Option) bool { return !wanted(o) })
		f := newForm(p.space.window, options, v.values, narrowForm)
		apply := func(andClose bool) {
			if !f.check(v.kind.New().Options()) {
				return
			}
			p.set(f.changes)
			if andClose {
				f.close()
			}
		}
		f.onCommit = func() { apply(len(options) == 1) }
		ui.Fill(rows, f.content, ui.Row(8, ui.Grow(), ui.Chip(text.T("form.apply"), ui.Primary, func() { apply(true) })))
		f.popup = popup
		f.fitPopup()
	}
	p.form()
	popup.Canvas.FocusNext()
}

func areaName(area string) string {
	if area == analysis.World {
		return text.T("area.world")
	}
	return study.RegionName(area)
}

func (p *pane) pickArea(under fyne.CanvasObject, current string) {
	pick := func(area, note string) ui.Pick {
		return ui.Pick{Label: areaName(area), Note: note, Current: area == current, Choose: func() { p.space.setArea(area) }}
	}
	picks := []ui.Pick{pick(analysis.World, "")}
	for _, tally := range p.space.all.Top(study.InRegion) {
		if atlas.Find(tally.Value).Country == tally.Value {
			picks = append(picks, pick(tally.Value, text.Count(tally.Count)))
		}
	}
	p.space.window.pick(under, picks)
}
