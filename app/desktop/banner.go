//go:build cgo && !nogui

package desktop

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"logatlas/app/desktop/ui"
	"logatlas/app/text"
	"logatlas/mining/clean/portal"
)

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

func notice(content fyne.CanvasObject) fyne.CanvasObject {
	return ui.Stack(ui.Rounded(ui.Caution, ui.Clear), ui.Pad(9, 12, 9, 12, content))
}
