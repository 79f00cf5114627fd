//go:build cgo && !nogui

package desktop

import (
	"slices"

	"fyne.io/fyne/v2"

	"logatlas/app/analysis"
	"logatlas/app/desktop/ui"
	"logatlas/app/figure"
	"logatlas/app/text"
)

func (p *pane) zoomed() {
	p.space.view().zoom = p.figure.View()
	p.drawZoom()
}

func (p *pane) zoomIn() { p.zoomBy(2) }

func (p *pane) zoomOut() { p.zoomBy(0.5) }

func (p *pane) zoomBy(factor float64) {
	p.figure.Zoom(factor, fyne.NewPos(p.figure.Size().Width/2, p.figure.Size().Height/2))
}

// pan moves a zoomed map by an arrow key.
func (p *pane) pan(key fyne.KeyName) {
	const step = 60
	switch key {
	case fyne.KeyLeft:
		p.figure.Pan(fyne.Delta{DX: step})
	case fyne.KeyRight:
		p.figure.Pan(fyne.Delta{DX: -step})
	case fyne.KeyUp:
		p.figure.Pan(fyne.Delta{DY: step})
	case fyne.KeyDown:
		p.figure.Pan(fyne.Delta{DY: -step})
	}
}

// drawZoom offers the ways in and out that the wheel and Esc also give.
func (p *pane) drawZoom() {
	var chips []fyne.CanvasObject
	if p.shown.figure != nil && figure.Zoomable(p.shown.figure) && p.margined.Visible() {
		if p.figure.View().Zoom() > 1 {
			chips = append(chips, ui.Chip(text.T("pane.fit"), ui.Plain, func() { p.unzoom() }))
		} else if area := p.area(); area != "" && area != analysis.World {
			chips = append(chips, ui.Chip(text.T("pane.to-world"), ui.Plain, func() { p.space.setArea(analysis.World) }))
		}
		chips = append(chips, ui.Chip("−", ui.Plain, p.zoomOut), ui.Chip("+", ui.Plain, p.zoomIn))
	}
	sameName := func(a, b fyne.CanvasObject) bool { return a.(*ui.Button).Name == b.(*ui.Button).Name }
	if !slices.EqualFunc(chips, p.zoom.Objects, sameName) {
		ui.Fill(p.zoom, chips...)
		ui.Relayout(p.content)
	}
}

// unzoom reports whether there was a zoom to undo.
func (p *pane) unzoom() bool {
	zoomed := p.figure.View().Zoom() > 1
	p.figure.SetView(figure.View{})
	return zoomed
}
