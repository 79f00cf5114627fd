//go:build cgo && !nogui

package desktop

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"logatlas/app/desktop/ui"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A history is the places that someone has been in a workspace, to go back and forward through.
type history struct {
	places []place
	at     int
}

// A place is a view, under a filter and options, with what was selected in it.
type place struct {
	view   int
	filter study.Filter
	values []map[string]string // by view, since they share some
	trail  []string
}

func (p place) same(other place) bool {
	return p.view == other.view && slices.Equal(p.filter, other.filter) && slices.Equal(p.trail, other.trail) && slices.EqualFunc(p.values, other.values, maps.Equal)
}

// add makes a place the latest, in place of those that lay ahead. It reports whether it is a new one.
func (h *history) add(p place) bool {
	const longest = 200
	if len(h.places) > 0 && h.places[h.at].same(p) {
		return false
	}
	h.places = append(h.places[max(h.at+2-longest, 0):min(h.at+1, len(h.places))], p)
	h.at = len(h.places) - 1
	return true
}

func (h *history) reaches(steps int) bool { return h.at+steps >= 0 && h.at+steps < len(h.places) }

// note adds the present place to the history.
func (s *workspace) note() {
	here := place{view: s.current, filter: s.filter, trail: slices.Clone(s.inspector.trail)}
	for _, v := range s.views {
		here.values = append(here.values, v.values)
	}
	if s.history.add(here) {
		s.say("")
		s.drawArrows()
	}
	s.window.drawTitle()
}

// travel goes one step back or forward.
func (s *workspace) travel(step int) {
	s.note()
	if !s.history.reaches(step) {
		return
	}
	s.history.at += step
	p := s.history.places[s.history.at]
	if !slices.Equal(p.filter, s.filter) {
		s.setFilter(p.filter)
	}
	for i, v := range s.views {
		if !maps.Equal(v.values, p.values[i]) {
			v.values, v.outcome = p.values[i], nil
		}
	}
	if p.view != s.current {
		s.turnTo(p.view)
	}
	s.inspector.trail = slices.Clone(p.trail)
	s.drawArrows()
	s.pane.run()
}

func (s *workspace) drawArrows() {
	arrow := func(id string, icon fyne.Resource, step int) fyne.CanvasObject {
		if !s.history.reaches(step) {
			return ui.Arrow(text.T(id), icon, nil)
		}
		return ui.Arrow(text.T(id), icon, func() { s.travel(step) })
	}
	ui.Fill(s.arrows, arrow("menu.back", theme.NavigateBackIcon(), -1), arrow("menu.forward", theme.NavigateNextIcon(), 1))
}
