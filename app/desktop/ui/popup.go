//go:build cgo && !nogui

package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Popup shows content under an object, until a click outside it or Hide.
func Popup(under, content fyne.CanvasObject) *widget.PopUp {
	driver := fyne.CurrentApp().Driver()
	popup := widget.NewPopUp(content, driver.CanvasForObject(under))
	popup.ShowAtPosition(driver.AbsolutePositionForObject(under).AddXY(0, under.Size().Height+4))
	return popup
}

// A Pick is one line of a Picker.
type Pick struct {
	Label, Note string
	Current     bool
	Choose      func()
}

// Picker shows a list to choose from under an object. A long list has a search box, which says the hint.
func Picker(under fyne.CanvasObject, hint string, picks []Pick) {
	const rowHeight, mostRows, widest = 26, 12, 440
	if len(picks) == 0 {
		return
	}
	var popup *widget.PopUp
	shown := picks
	choose := func(i int) {
		popup.Hide()
		shown[i].Choose()
	}
	list := widget.NewList(func() int { return len(shown) }, func() fyne.CanvasObject { return Sized(0, rowHeight) },
		func(i widget.ListItemID, row fyne.CanvasObject) {
			Fill(row.(*fyne.Container), pickRow(shown[i], func() { choose(i) }))
		})
	list.HideSeparators = true

	width := under.Size().Width
	for _, pick := range picks[:min(len(picks), 100)] {
		width = max(width, TextWidth(pick.Label+pick.Note, Body, true)+48)
	}
	content := Column(4, Sized(min(width, widest), float32(min(len(picks), mostRows))*(rowHeight+4)-3, list))
	if len(picks) <= mostRows {
		popup = Popup(under, content)
		return
	}
	search := NewEntry(hint, "")
	search.OnChanged = func(query string) {
		query = strings.ToLower(query)
		shown = slices.DeleteFunc(slices.Clone(picks), func(p Pick) bool { return !strings.Contains(strings.ToLower(p.Label), query) })
		list.ScrollToTop()
		list.Refresh()
	}
	search.OnSubmitted = func(string) {
		if len(shown) > 0 {
			choose(0)
		}
	}
	content.Objects = slices.Insert(content.Objects, 0, fyne.CanvasObject(search))
	popup = Popup(under, content)
	popup.Canvas.Focus(search)
}

func pickRow(pick Pick, choose func()) fyne.CanvasObject {
	label := NewLabel(pick.Label, Body, Ink).Wrapped(1)
	if pick.Current {
		label.Bold().Colour = Accent
	}
	return NewButton(pick.Label, Pad(0, 10, 0, 8, Row(12, Grow(label), NewLabel(pick.Note, Small, Muted))), choose)
}

// An Entry is a text box that lets Esc through to the window.
type Entry struct{ widget.Entry }

// NewEntry makes a text box, which says the hint while it is empty.
func NewEntry(hint, text string) *Entry {
	e := new(Entry)
	e.ExtendBaseWidget(e)
	e.PlaceHolder, e.Text, e.Wrapping, e.Scroll = hint, text, fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	return e
}

// TypedKey is part of fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	canvas := fyne.CurrentApp().Driver().CanvasForObject(e)
	if key.Name != fyne.KeyEscape || canvas == nil {
		e.Entry.TypedKey(key)
		return
	}
	canvas.Unfocus()
	if handle := canvas.OnTypedKey(); handle != nil {
		handle(key)
	}
}
