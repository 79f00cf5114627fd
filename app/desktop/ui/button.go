//go:build cgo && !nogui

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Target makes any content clickable, and shades it under the pointer. It is for the rows of lists, which have keys of their own.
type Target struct {
	widget.BaseWidget
	Name    string // what it says, or stands for
	OnTap   func()
	content fyne.CanvasObject
	shade   *Box
}

// NewTarget makes content clickable.
func NewTarget(name string, content fyne.CanvasObject, onTap func()) *Target {
	t := new(Target)
	t.setUp(t, name, content, onTap)
	return t
}

func (t *Target) setUp(whole fyne.Widget, name string, content fyne.CanvasObject, onTap func()) {
	t.Name, t.OnTap, t.content, t.shade = name, onTap, content, Rounded(Clear, Clear)
	t.ExtendBaseWidget(whole)
}

// CreateRenderer is part of fyne.Widget.
func (t *Target) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(Stack(t.content, t.shade))
}

func (t *Target) heightAt(width float32) float32 { return neededHeight(t.content, width) }

// Tapped is part of fyne.Tappable.
func (t *Target) Tapped(*fyne.PointEvent) { t.OnTap() }

// Cursor is part of desktop.Cursorable.
func (t *Target) Cursor() desktop.Cursor { return desktop.PointerCursor }

// MouseIn is part of desktop.Hoverable.
func (t *Target) MouseIn(*desktop.MouseEvent) { t.setShade(Hover, t.shade.Stroke) }

// MouseMoved is part of desktop.Hoverable.
func (t *Target) MouseMoved(*desktop.MouseEvent) {}

// MouseOut is part of desktop.Hoverable.
func (t *Target) MouseOut() { t.setShade(Clear, t.shade.Stroke) }

func (t *Target) setShade(fill, stroke fyne.ThemeColorName) {
	t.shade.Fill, t.shade.Stroke = fill, stroke
	t.shade.Refresh()
}

// A Button is a Target that Tab reaches, and that Enter and Space press.
type Button struct {
	Target
	focused bool
}

// NewButton makes content clickable.
func NewButton(name string, content fyne.CanvasObject, onTap func()) *Button {
	b := new(Button)
	b.setUp(b, name, content, onTap)
	b.shade.Thickness = 2
	return b
}

// FocusGained is part of fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.setShade(b.shade.Fill, Ink)
	reveal(b, surface().Content())
}

// FocusLost is part of fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.setShade(b.shade.Fill, Clear)
}

// TypedRune is part of fyne.Focusable.
func (b *Button) TypedRune(rune) {}

// TypedKey is part of fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if isEnter(key) || key.Name == fyne.KeySpace {
		b.OnTap()
	} else {
		passOn(key)
	}
}
