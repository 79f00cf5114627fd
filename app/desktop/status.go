//go:build cgo && !nogui

package desktop

import (
	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/text"
)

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
