//go:build cgo && !nogui

package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const radius = 6

// A Box is a rectangle in the theme's colours.
type Box struct {
	widget.BaseWidget
	Fill, Stroke fyne.ThemeColorName
	Colour       color.Color // in place of Fill
	Radius       float32
	Thickness    float32 // of the Stroke
}

// NewBox makes a plain rectangle.
func NewBox(fill fyne.ThemeColorName) *Box {
	b := &Box{Fill: fill, Stroke: Clear, Thickness: 1}
	b.ExtendBaseWidget(b)
	return b
}

// Rounded makes a rectangle with round corners and an outline.
func Rounded(fill, stroke fyne.ThemeColorName) *Box {
	b := NewBox(fill)
	b.Stroke, b.Radius = stroke, radius
	return b
}

// Rule is a hairline across a Column.
func Rule() fyne.CanvasObject { return Sized(0, 1, NewBox(Hairline)) }

// Divider is a hairline between Panes.
func Divider() fyne.CanvasObject { return Sized(1, 0, NewBox(Hairline)) }

// CreateRenderer is part of fyne.Widget.
func (b *Box) CreateRenderer() fyne.WidgetRenderer {
	shape := new(canvas.Rectangle)
	return painted(shape, func() {
		shape.FillColor, shape.StrokeColor, shape.CornerRadius, shape.StrokeWidth = b.Colour, theme.Color(b.Stroke), b.Radius, 0
		if b.Colour == nil {
			shape.FillColor = theme.Color(b.Fill)
		}
		if b.Stroke != Clear {
			shape.StrokeWidth = b.Thickness
		}
		if b.Stroke != Clear && b.Fill == Clear && b.Colour == nil {
			// Fyne blends an outline into the fill, and takes a fully clear fill as black.
			faint := color.NRGBAModel.Convert(shape.StrokeColor).(color.NRGBA)
			faint.A = 1
			shape.FillColor = faint
		}
	})
}

// painted makes the renderer of a widget that is one object, which paint brings up to date.
func painted(content fyne.CanvasObject, paint func()) fyne.WidgetRenderer {
	paint()
	return painter{widget.NewSimpleRenderer(content), paint}
}

type painter struct {
	fyne.WidgetRenderer
	paint func()
}

func (p painter) Refresh() {
	p.paint()
	p.WidgetRenderer.Refresh()
}

// arranged is a layout that is just a function.
type arranged func(fyne.Size)

func (a arranged) Layout(_ []fyne.CanvasObject, size fyne.Size) { a(size) }

func (arranged) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// SetVisible shows or hides an object.
func SetVisible(o fyne.CanvasObject, visible bool) {
	if visible {
		o.Show()
	} else {
		o.Hide()
	}
}

// Badge is a word on a colour, in whichever of black and white reads on it.
func Badge(label string, colour color.Color) fyne.CanvasObject {
	back := Rounded(Clear, Hairline)
	back.Colour = colour
	name := canvas.NewText(label, color.Black)
	if color.GrayModel.Convert(colour).(color.Gray).Y < 0x90 {
		name.Color = color.White
	}
	return Stack(back, Pad(3, 9, 3, 9, name))
}

// Ranked is a name and a number over a bar of some length.
func Ranked(name, number string, length float32) fyne.CanvasObject {
	bar := Rounded(Tint, Clear)
	bar.Radius = 3
	return Stack(Panes(Sized(max(length, 3), 0, bar)),
		Pad(3, 6, 3, 7, Row(10, Grow(NewLabel(name, Body, Ink).Wrapped(3)), NewLabel(number, Body, Ink))))
}
