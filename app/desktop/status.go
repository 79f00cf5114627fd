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
	"logatlas/mining/clean/portal"
)

// said is an error in the language in use.
func said(err error) string { return study.Worded(err).Error() }

// say puts a passing message in the status bar.
func (s *workspace) say(message string) { s.status.SetText(message) }

func (s *workspace) statusBar() fyne.CanvasObject {
	const size = ui.Small + 1
	log := s.all.Log
	if !s.hasLogs() {
		return ui.Pad(6, 20, 6, 20, ui.Row(20, ui.NewLabel(s.all.Name(), size, ui.Muted), ui.Grow(s.status)))
	}
	counts := text.T("status.counts", s.all.Name(), text.T("amount.lines", log.Lines()), text.T("amount.pageviews", len(s.all.Views)), text.T("amount.users", len(s.all.Users)))
	parts := []fyne.CanvasObject{ui.NewLabel(counts, size, ui.Muted)}
	if s.all.OneIn > 0 {
		parts = append(parts, ui.NewLabel("·", size, ui.Muted), ui.NewLabel(text.T("server.sampled", s.all.OneIn), size, ui.Ink).Bold())
	}
	link := func(label, part string) {
		parts = append(parts, ui.NewLabel("·", size, ui.Muted), ui.Link(label, size, func() { s.show(analysis.Quality.Name, map[string]string{"show": part}) }))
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
func (s *workspace) warnings(notes []string) fyne.CanvasObject {
	const most = 3
	warnings := slices.Concat(notes, s.all.Warnings)
	if len(warnings) > most {
		warnings = append(warnings[:most-1:most-1], text.T("status.more-warnings", len(warnings)-most+1))
	}
	var fixes []fyne.CanvasObject
	if s.all.Misread() != "" {
		fixes = append(fixes, ui.Link(text.T("start.format"), ui.Body, s.window.editOwnFormat))
	}
	banner := s.banner(strings.Join(warnings, "\n"), fixes...)
	ui.SetVisible(banner, len(warnings) > 0)
	return banner
}

// suggestion is a banner that offers a portal's item patterns, if it turns out that the pages fit one.
func (s *workspace) suggestion() fyne.CanvasObject {
	place, all := ui.Stack(), s.all
	ui.Start(s.window.runner.Task(), func(context.Context) (portal.Portal, error) {
		fitting, _ := all.SuggestPortal()
		return fitting, nil
	}, func(fitting portal.Portal, _ error) {
		if fitting.Name != "" {
			ui.Fill(place, s.banner(text.T("items.suggestion", fitting.Title), ui.Link(text.T("items.preview"), ui.Body, func() { s.window.editItems(fitting.Name) })))
			s.relayout()
		}
	})
	return place
}

// banner shows a message above the view until it is dismissed.
func (s *workspace) banner(message string, actions ...fyne.CanvasObject) (banner *fyne.Container) {
	dismiss := ui.Link(text.T("window.dismiss"), ui.Body, func() {
		banner.Hide()
		s.relayout()
	})
	banner = ui.Pad(12, 20, 0, 20, notice(ui.Row(16, ui.Grow(ui.NewLabel(message, ui.Body, ui.Ink).Wrapped(6)), ui.Row(12, append(actions, dismiss)...))))
	return banner
}
