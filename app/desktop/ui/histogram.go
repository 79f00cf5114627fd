//go:build cgo && !nogui

package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Histogram is a strip of columns to drag over.
type Histogram struct {
	widget.BaseWidget
	OnPoint func(first, last int) // as the pointer moves or drags; -1, -1 when it leaves
	OnPick  func(first, last int)

	counts      []int
	first, last int // the columns in colour
	anchor      int // where a drag began, or -1
}

// NewHistogram makes an empty strip.
func NewHistogram() *Histogram {
	h := &Histogram{anchor: -1}
	h.ExtendBaseWidget(h)
	return h
}

// Set gives the columns, and the first and last of those that are picked.
func (h *Histogram) Set(counts []int, first, last int) {
	h.counts, h.first, h.last = counts, first, last
	h.Refresh()
}

// CreateRenderer is part of fyne.Widget.
func (h *Histogram) CreateRenderer() fyne.WidgetRenderer {
	content := container.NewWithoutLayout()
	content.Layout = arranged(func(size fyne.Size) {
		for len(content.Objects) < len(h.counts) {
			content.Objects = append(content.Objects, new(canvas.Rectangle))
		}
		content.Objects = content.Objects[:len(h.counts)]
		if len(h.counts) == 0 {
			return
		}
		pitch, tallest := h.pitch(), float32(max(slices.Max(h.counts), 1))
		for i, count := range h.counts {
			bar := content.Objects[i].(*canvas.Rectangle)
			bar.FillColor = theme.Color(Border)
			if h.first <= i && i <= h.last {
				bar.FillColor = theme.Color(Accent)
			}
			height := float32(int(max(size.Height*float32(count)/tallest, 1)))
			place(bar, float32(i)*pitch, size.Height-height, max(pitch-1, 1), height)
		}
	})
	return widget.NewSimpleRenderer(content)
}

// pitch is whole pixels where there is room, so that the columns are even.
func (h *Histogram) pitch() float32 {
	pitch := h.Size().Width / float32(len(h.counts))
	if pitch >= 2 {
		return float32(int(pitch))
	}
	return pitch
}

func (h *Histogram) columnAt(x float32) int {
	return min(max(int(x/h.pitch()), 0), len(h.counts)-1)
}

// Tapped picks one column.
func (h *Histogram) Tapped(e *fyne.PointEvent) {
	if len(h.counts) > 0 {
		h.OnPick(h.columnAt(e.Position.X), h.columnAt(e.Position.X))
	}
}

// Dragged colours the columns passed over.
func (h *Histogram) Dragged(e *fyne.DragEvent) {
	if len(h.counts) == 0 {
		return
	}
	if h.anchor < 0 {
		h.anchor = h.columnAt(e.Position.X - e.Dragged.DX)
	}
	at := h.columnAt(e.Position.X)
	h.Set(h.counts, min(h.anchor, at), max(h.anchor, at))
	h.OnPoint(h.first, h.last)
}

// DragEnd picks them.
func (h *Histogram) DragEnd() {
	if h.anchor >= 0 {
		h.anchor = -1
		h.OnPick(h.first, h.last)
	}
}

// MouseIn is part of desktop.Hoverable.
func (h *Histogram) MouseIn(e *desktop.MouseEvent) { h.MouseMoved(e) }

// MouseMoved is part of desktop.Hoverable.
func (h *Histogram) MouseMoved(e *desktop.MouseEvent) {
	if len(h.counts) > 0 && h.anchor < 0 {
		h.OnPoint(h.columnAt(e.Position.X), h.columnAt(e.Position.X))
	}
}

// MouseOut is part of desktop.Hoverable.
func (h *Histogram) MouseOut() { h.OnPoint(-1, -1) }

// Cursor is part of desktop.Cursorable.
func (h *Histogram) Cursor() desktop.Cursor { return desktop.HResizeCursor }
