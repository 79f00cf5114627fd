//go:build cgo && !nogui

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A tooltip is a name and a line of numbers beside the pointer.
type tooltip struct {
	widget.BaseWidget
	title, detail *Label
}

const tipSize, tipMargin = 12, 10

func newTooltip() *tooltip {
	t := &tooltip{title: NewLabel("", tipSize, Paper).Bold().Wrapped(1), detail: NewLabel("", tipSize, Paper).Wrapped(1)}
	t.ExtendBaseWidget(t)
	t.Hide()
	return t
}

func (t *tooltip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(Stack(Rounded(Ink, Clear), Pad(6, tipMargin, 6, tipMargin, Column(0, t.title, t.detail))))
}

// point shows the tip near a position and within a size, or hides it when it has no title.
func (t *tooltip) point(title, detail string, at fyne.Position, within fyne.Size) {
	if title == "" {
		t.Hide()
		return
	}
	if title != t.title.text || detail != t.detail.text {
		t.title.text, t.detail.text = title, detail
		SetVisible(t.detail, detail != "")
		width := max(TextWidth(title, tipSize, true), TextWidth(detail, tipSize, false)) + 2*tipMargin
		t.Resize(fyne.NewSize(min(width, within.Width), t.MinSize().Height))
		t.Refresh()
	}
	const clearance = 12
	size := t.Size()
	y := at.Y - size.Height - clearance
	if y < 0 {
		y = at.Y + 2*clearance
	}
	place(t, max(min(at.X+clearance, within.Width-size.Width), 0), y, size.Width, size.Height)
	if !t.Visible() {
		t.Show()
		surface().Refresh(t) // Fyne repaints for no object that it has not painted before
	}
}
