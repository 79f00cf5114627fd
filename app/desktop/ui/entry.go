//go:build cgo && !nogui

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// An Entry is a text box that lets Esc and the function keys through to the window.
type Entry struct {
	widget.Entry
	OnKey func(*fyne.KeyEvent) (taken bool) // has first pick of the keys; may be nil
}

// NewEntry makes a text box, which says the hint while it is empty.
func NewEntry(hint, text string) *Entry {
	e := new(Entry)
	e.ExtendBaseWidget(e)
	e.PlaceHolder, e.Text, e.Wrapping, e.Scroll = hint, text, fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	return e
}

// TypedKey is part of fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case e.OnKey != nil && e.OnKey(key):
	case key.Name == fyne.KeyEscape, key.Name == fyne.KeyF1, key.Name == fyne.KeyF5:
		passOn(key)
	default:
		e.Entry.TypedKey(key)
	}
}

// A Check is a tick box that lets keys through to the window, where Fyne's would swallow Esc.
type Check struct{ widget.Check }

// NewCheck makes a tick box.
func NewCheck(label string) *Check {
	c := new(Check)
	c.ExtendBaseWidget(c)
	c.Text = label
	return c
}

// TypedKey is part of fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) { passOn(key) }
