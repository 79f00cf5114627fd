//go:build cgo && !nogui

package ui

import (
	"context"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"logatlas/app/figure"
)

// A FigureView shows a figure, names what is under the pointer, and zooms and pans a map.
type FigureView struct {
	widget.BaseWidget
	OnTap   func(key string) // "" beside every mark
	OnLasso func(points []int)
	OnZoom  func()
	OnError func(error)
	OnWheel func(*fyne.ScrollEvent) // if set, the wheel goes there and does not zoom

	figure   figure.Figure
	view     figure.View
	selected string

	task    *Task
	drawing bool           // a picture is on its way
	asked   figure.Options // of the latest picture
	picture *figure.Picture
	drawn   fyne.Size // of the picture, which is squeezed into a smaller view until the next is ready
	image   *canvas.Image
	tip     *tooltip
	lasso   *lasso
}

// NewFigureView makes an empty view.
func NewFigureView(runner *Runner) *FigureView {
	v := &FigureView{OnZoom: func() {}, task: runner.Task(), image: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, tip: newTooltip(), lasso: newLasso()}
	v.ExtendBaseWidget(v)
	return v
}

// SetFigure shows a figure from a point of view. Nil shows nothing.
func (v *FigureView) SetFigure(f figure.Figure, view figure.View) {
	v.task.Cancel()
	v.figure, v.view, v.drawing, v.asked, v.picture = f, view, false, figure.Options{}, nil
	v.tip.Hide()
	if f == nil {
		v.image.Hide()
	}
	v.redraw()
}

// View is the present zoom and pan.
func (v *FigureView) View() figure.View { return v.view }

// SetView changes the zoom and pan.
func (v *FigureView) SetView(view figure.View) {
	v.view = view
	v.tip.Hide()
	v.redraw()
	v.OnZoom()
}

// Select outlines the mark with this key.
func (v *FigureView) Select(key string) {
	v.selected = key
	v.redraw()
}

// MarkAt is the mark at a position, or the zero Mark.
func (v *FigureView) MarkAt(at fyne.Position) (mark figure.Mark) {
	if v.picture != nil {
		mark, _ = v.picture.At(float64(at.X), float64(at.Y))
	}
	return mark
}

// redraw makes one picture at a time, so a burst of changes costs only as many as can be drawn while it lasts.
func (v *FigureView) redraw() {
	size := v.Size()
	if v.drawing || v.figure == nil || size.Width < 1 || size.Height < 1 {
		return
	}
	const span = 1000
	pixels, _ := surface().PixelCoordinateForPosition(fyne.NewPos(span, 0))
	f, options := v.figure, figure.Options{
		Width: math.Floor(float64(size.Width)), Height: math.Floor(float64(size.Height)), Scale: float64(pixels) / span,
		Theme: figureTheme(), View: v.view, Selected: v.selected,
	}
	if options == v.asked {
		return
	}
	v.drawing, v.asked = true, options
	Start(v.task, func(context.Context) (*figure.Picture, error) { return figure.Render(f, options), nil }, v.present)
}

func (v *FigureView) present(picture *figure.Picture, err error) {
	v.drawing = false
	if err != nil {
		v.OnError(err)
		return
	}
	v.picture, v.image.Image = picture, picture.Image
	v.drawn = fyne.NewSize(float32(v.asked.Width), float32(v.asked.Height))
	v.image.Show()
	v.Refresh() // which also starts the next picture, if anything has changed
}

// CreateRenderer is part of fyne.Widget.
func (v *FigureView) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.New(arranged(func(size fyne.Size) {
		v.image.Resize(v.drawn.Min(size))
		v.redraw()
	}), v.image, v.lasso.lines, v.tip))
}

// Tapped is part of fyne.Tappable.
func (v *FigureView) Tapped(e *fyne.PointEvent) {
	if v.picture != nil {
		v.OnTap(v.MarkAt(e.Position).Key)
	}
}

// Scrolled zooms at the pointer.
func (v *FigureView) Scrolled(e *fyne.ScrollEvent) {
	if v.OnWheel != nil {
		v.OnWheel(e)
		return
	}
	const stepsToDouble, step = 3, 25 // a notch of the wheel scrolls by about one step
	v.Zoom(math.Exp2(float64(e.Scrolled.DY)/step/stepsToDouble), e.Position)
}

// Zoom magnifies a map around a position.
func (v *FigureView) Zoom(factor float64, at fyne.Position) {
	if v.figure != nil && figure.Zoomable(v.figure) {
		v.SetView(v.view.ZoomAt(factor, float64(at.X), float64(at.Y), float64(v.Size().Width), float64(v.Size().Height)))
	}
}

// Dragged draws a loop around points, or pans. Where it could do both, Shift makes it a loop.
func (v *FigureView) Dragged(e *fyne.DragEvent) {
	if v.OnLasso != nil && v.figure != nil && figure.Lassoable(v.figure) && (v.view.Zoom() == 1 || shiftHeld() || len(v.lasso.corners) > 0) {
		v.tip.Hide()
		v.lasso.extend(e.Position.Subtract(e.Dragged), e.Position)
		return
	}
	v.Pan(e.Dragged)
}

// Pan moves a map that is zoomed.
func (v *FigureView) Pan(by fyne.Delta) {
	v.SetView(v.view.Pan(float64(by.DX), float64(by.DY), float64(v.Size().Width), float64(v.Size().Height)))
}

// DragEnd closes a loop.
func (v *FigureView) DragEnd() {
	if corners := v.lasso.close(); len(corners) > 2 && v.picture != nil {
		v.OnLasso(v.picture.Enclosed(corners))
	}
}

// MouseIn is part of desktop.Hoverable.
func (v *FigureView) MouseIn(e *desktop.MouseEvent) { v.MouseMoved(e) }

// MouseMoved names the mark under the pointer.
func (v *FigureView) MouseMoved(e *desktop.MouseEvent) {
	mark := v.MarkAt(e.Position)
	v.tip.point(mark.Title, mark.Detail, e.Position, v.Size())
}

// MouseOut is part of desktop.Hoverable.
func (v *FigureView) MouseOut() { v.tip.Hide() }

// Cursor is a hand over a mark.
func (v *FigureView) Cursor() desktop.Cursor {
	if v.tip.Visible() {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
