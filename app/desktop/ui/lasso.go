//go:build cgo && !nogui

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
)

// A lasso is the loop that is being dragged over a figure.
type lasso struct {
	corners [][2]float64
	lines   *fyne.Container
}

func newLasso() *lasso { return &lasso{lines: container.NewWithoutLayout()} }

func (l *lasso) extend(from, to fyne.Position) {
	if len(l.corners) == 0 {
		l.corners = append(l.corners, [2]float64{float64(from.X), float64(from.Y)})
	}
	l.corners = append(l.corners, [2]float64{float64(to.X), float64(to.Y)})
	l.lines.Add(&canvas.Line{Position1: from, Position2: to, StrokeColor: figureTheme().Selection, StrokeWidth: 2})
	canvas.Refresh(l.lines)
}

// close clears the loop, and returns its corners.
func (l *lasso) close() [][2]float64 {
	corners := l.corners
	l.corners = nil
	Fill(l.lines)
	return corners
}

func shiftHeld() bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
}
