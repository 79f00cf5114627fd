//go:build cgo && !nogui

package desktop

import (
	"context"

	"fyne.io/fyne/v2"

	"logatlas/app/desktop/ui"
	"logatlas/app/text"
)

// offerSearch finds regions, cities, items and users under the filter, and inspects the one that is chosen.
func (s *workspace) offerSearch(under fyne.CanvasObject) {
	task, selected := s.window.runner.Task(), s.selected()
	ui.Finder(under, text.T("search.hint"), 440, func(query string, found func([]ui.Pick)) {
		ui.Start(task, func(ctx context.Context) (picks []ui.Pick, err error) {
			selection, err := selected(ctx)
			if err != nil {
				return nil, err
			}
			for _, match := range selection.Search(query) {
				picks = append(picks, ui.Pick{Label: match.Name, Note: match.Note, Choose: func() { s.inspector.start(match.Key()) }})
			}
			return picks, nil
		}, func(picks []ui.Pick, err error) {
			if err != nil {
				picks = []ui.Pick{{Label: text.Cause(err)}}
			} else if len(picks) == 0 {
				picks = []ui.Pick{{Label: text.T("search.none")}}
			}
			found(picks)
		})
	})
}
