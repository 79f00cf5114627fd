//go:build cgo && !nogui

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Flow lays objects side by side, and starts a new line where they do not fit.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(flow{gap}, objects...)
}

type flow struct{ gap float32 }

// walk calls put with each object's position, and returns the height of all.
func (f flow) walk(objects []fyne.CanvasObject, width float32, put func(o fyne.CanvasObject, x, y float32)) (height float32) {
	var x, y float32
	for _, o := range visible(objects) {
		size := o.MinSize()
		if x > 0 && x+size.Width > width {
			x, y = 0, height+f.gap/2
		}
		put(o, x, y)
		x, height = x+size.Width+f.gap, max(height, y+size.Height)
	}
	return height
}

func (f flow) heightAt(objects []fyne.CanvasObject, width float32) float32 {
	return f.walk(objects, width, func(fyne.CanvasObject, float32, float32) {})
}

func (f flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return frame{}.MinSize(objects)
}

func (f flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.walk(objects, size.Width, func(o fyne.CanvasObject, x, y float32) { place(o, x, y, o.MinSize().Width, o.MinSize().Height) })
}
