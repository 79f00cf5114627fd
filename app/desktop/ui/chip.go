//go:build cgo && !nogui

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Look is the colours of a chip.
type Look struct{ fill, stroke, ink fyne.ThemeColorName }

// The looks.
var (
	Plain   = Look{Paper, Border, Ink}
	Chosen  = Look{Tint, Clear, Accent}
	Primary = Look{Accent, Clear, OnAccent}
)

// LookOf is Chosen for what is on, and otherwise Plain.
func LookOf(on bool) Look {
	if on {
		return Chosen
	}
	return Plain
}

const (
	chipHeight   = 28
	longestLabel = 190
	longestValue = 280
)

// Chip makes a small button.
func Chip(label string, look Look, onTap func()) *Button {
	return NewButton(label, chipFace(look, chipLabel(label, look)), onTap)
}

// Menu makes a chip with a caret. Open is given the chip, to show something under it.
func Menu(label string, look Look, open func(under fyne.CanvasObject)) *Button {
	return menu(label, chipLabel(label, look), look, open)
}

// Setting makes a Menu with room for a name and a long value, for a row that can wrap.
func Setting(label string, open func(under fyne.CanvasObject)) *Button {
	return menu(label, cutLabel(label, Plain, longestValue), Plain, open)
}

// Select makes a Menu that takes any width, for forms.
func Select(label string, open func(under fyne.CanvasObject)) *Button {
	return menu(label, Grow(NewLabel(label, Body, Ink).Wrapped(1)), Plain, open)
}

func menu(name string, label fyne.CanvasObject, look Look, open func(under fyne.CanvasObject)) *Button {
	b := NewButton(name, chipFace(look, label, icon(theme.MenuDropDownIcon(), look.ink)), nil)
	b.OnTap = func() { open(b) }
	return b
}

// Removable makes a chosen chip with a cross.
func Removable(label string, remove func()) *Button {
	return NewButton(label, chipFace(Chosen, chipLabel(label, Chosen), icon(theme.CancelIcon(), Accent)), remove)
}

func chipLabel(label string, look Look) fyne.CanvasObject { return cutLabel(label, look, longestLabel) }

func cutLabel(label string, look Look, width float32) fyne.CanvasObject {
	return Sized(min(TextWidth(label, Body, false), width), 0, NewLabel(label, Body, look.ink).Wrapped(1))
}

func chipFace(look Look, parts ...fyne.CanvasObject) fyne.CanvasObject {
	right := float32(11)
	if len(parts) > 1 {
		right = 6 // an icon has a margin of its own
	}
	return Sized(0, chipHeight, Rounded(look.fill, look.stroke), Pad(0, right, 0, 11, Row(2, parts...)))
}

func icon(resource fyne.Resource, colour fyne.ThemeColorName) fyne.CanvasObject {
	return Sized(15, 15, widget.NewIcon(theme.NewColoredResource(resource, colour)))
}

// Link makes clickable text.
func Link(label string, size float32, onTap func()) *Button {
	return NewButton(label, Pad(1, 2, 1, 2, NewLabel(label, size, Accent)), onTap)
}

// Tab makes an entry of the side bar.
func Tab(label string, current bool, onTap func()) *Button {
	name, fill := NewLabel(label, Body, Ink), Clear
	if current {
		name.Bold().Colour, fill = Accent, Tint
	}
	return NewButton(label, Sized(0, 34, Rounded(fill, Clear), Pad(0, 8, 0, 12, Row(0, name))), onTap)
}

// SubTab makes an entry of the side bar under a Tab.
func SubTab(label string, current bool, onTap func()) *Button {
	name := NewLabel(label, Body-1, Muted)
	if current {
		name.Bold().Colour = Accent
	}
	return NewButton(label, Sized(0, 26, Pad(0, 0, 0, 24, Row(0, name))), onTap)
}

// Arrow makes a button of an icon alone. With nothing to do it is a pale picture.
func Arrow(name string, resource fyne.Resource, onTap func()) fyne.CanvasObject {
	if onTap == nil {
		return Pad(5, 5, 5, 5, icon(resource, Border))
	}
	return NewButton(name, Pad(5, 5, 5, 5, icon(resource, Ink)), onTap)
}

// SearchChip makes a chip that looks like a search box. Open is given the chip, to show the real one under it.
func SearchChip(label string, open func(under fyne.CanvasObject)) *Button {
	face := Pad(0, 12, 0, 8, Row(5, icon(theme.SearchIcon(), Muted), NewLabel(label, Body, Muted)))
	b := NewButton(label, Sized(0, chipHeight, Rounded(Panel, Border), face), nil)
	b.OnTap = func() { open(b) }
	return b
}
