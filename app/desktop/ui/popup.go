//go:build cgo && !nogui

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Popup shows content under an object, until a click outside it or Hide.
func Popup(under, content fyne.CanvasObject) *widget.PopUp {
	return popupAt(fyne.CurrentApp().Driver().AbsolutePositionForObject(under).AddXY(0, under.Size().Height+4), content)
}

func popupAt(at fyne.Position, content fyne.CanvasObject) *widget.PopUp {
	popup := widget.NewPopUp(content, surface())
	popup.ShowAtPosition(at)
	return popup
}
