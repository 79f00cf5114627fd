//go:build cgo && !nogui

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Fyne's layouts have one gap for everything and cannot ask for a height at a width, which wrapped text needs. These can.

// A wrapper is higher when it is narrower.
type wrapper interface {
	heightAt(width float32) float32
}

// neededHeight is the height that an object needs at a width.
func neededHeight(o fyne.CanvasObject, width float32) float32 {
	switch o := o.(type) {
	case wrapper:
		return o.heightAt(width)
	case *fyne.Container:
		if l, ok := o.Layout.(interface {
			heightAt([]fyne.CanvasObject, float32) float32
		}); ok {
			return l.heightAt(o.Objects, width)
		}
	}
	return o.MinSize().Height
}

// Row lays objects side by side, centred in its height.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{gap: gap}, objects...)
}

// Panes lays objects side by side, each as high as the whole.
func Panes(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{fill: true}, objects...)
}

// Column lays objects one under another, each as wide as the whole.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{gap}, objects...)
}

// Stack lays objects over one another.
func Stack(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(frame{}, objects...)
}

// Grow makes an object take the room that is left in a Row or Column. With no object it is empty space.
func Grow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(frame{grow: true}, objects...)
}

// Pad puts a margin around an object.
func Pad(top, right, bottom, left float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(frame{origin: fyne.NewPos(left, top), margin: fyne.NewSize(left+right, top+bottom)}, o)
}

// Sized fixes the width or the height of an object; 0 leaves it as it is.
func Sized(width, height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(frame{fixed: fyne.NewSize(width, height)}, objects...)
}

func grows(o fyne.CanvasObject) bool {
	if c, ok := o.(*fyne.Container); ok {
		f, _ := c.Layout.(frame)
		return f.grow
	}
	return false
}

func visible(objects []fyne.CanvasObject) (shown []fyne.CanvasObject) {
	for _, o := range objects {
		if o.Visible() {
			shown = append(shown, o)
		}
	}
	return shown
}

// share gives each object its least length, and those that grow equal parts of what is left. It also returns the least total.
func share(objects []fyne.CanvasObject, room, gap float32, least func(fyne.CanvasObject) float32) (lengths []float32, needed float32) {
	var growing float32
	for _, o := range objects {
		length := least(o)
		lengths = append(lengths, length)
		needed += length + gap
		if grows(o) {
			growing++
		}
	}
	needed = max(needed-gap, 0)
	for i, o := range objects {
		if grows(o) {
			lengths[i] += max(room-needed, 0) / growing
		}
	}
	return lengths, needed
}

func leastWidth(o fyne.CanvasObject) float32 { return o.MinSize().Width }

type row struct {
	gap  float32
	fill bool
}

func (r row) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for i, o := range visible(objects) {
		least := o.MinSize()
		size = fyne.NewSize(size.Width+least.Width+r.gap*float32(min(i, 1)), max(size.Height, least.Height))
	}
	return size
}

func (r row) heightAt(objects []fyne.CanvasObject, width float32) (height float32) {
	objects = visible(objects)
	widths, _ := share(objects, width, r.gap, leastWidth)
	for i, o := range objects {
		height = max(height, neededHeight(o, widths[i]))
	}
	return height
}

func (r row) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	widths, _ := share(objects, size.Width, r.gap, leastWidth)
	var x float32
	for i, o := range objects {
		height := size.Height
		if !r.fill {
			height = min(height, neededHeight(o, widths[i]))
		}
		place(o, x, (size.Height-height)/2, widths[i], height)
		x += widths[i] + r.gap
	}
}

// place keeps to whole pixels, where text and hairlines are sharp.
func place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(float32(int(x)), float32(int(y))))
	o.Resize(fyne.NewSize(width, height))
}

type column struct{ gap float32 }

func (c column) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for i, o := range visible(objects) {
		least := o.MinSize()
		size = fyne.NewSize(max(size.Width, least.Width), size.Height+least.Height+c.gap*float32(min(i, 1)))
	}
	return size
}

func (c column) heightAt(objects []fyne.CanvasObject, width float32) float32 {
	_, needed := share(visible(objects), 0, c.gap, func(o fyne.CanvasObject) float32 { return neededHeight(o, width) })
	return needed
}

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	heights, _ := share(objects, size.Height, c.gap, func(o fyne.CanvasObject) float32 { return neededHeight(o, size.Width) })
	var y float32
	for i, o := range objects {
		place(o, 0, y, size.Width, heights[i])
		y += heights[i] + c.gap
	}
}

// A frame gives each of its objects all the room inside its margin.
type frame struct {
	origin fyne.Position
	margin fyne.Size
	fixed  fyne.Size
	grow   bool
}

func (f frame) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	if f.fixed.Width > 0 {
		return fyne.NewSize(f.fixed.Width, f.heightAt(objects, f.fixed.Width))
	}
	for _, o := range visible(objects) {
		size = size.Max(o.MinSize())
	}
	if f.fixed.Height > 0 {
		size.Height = f.fixed.Height
	}
	return size.Add(f.margin)
}

func (f frame) heightAt(objects []fyne.CanvasObject, width float32) (height float32) {
	if f.fixed.Height > 0 {
		return f.fixed.Height
	}
	for _, o := range visible(objects) {
		height = max(height, neededHeight(o, width-f.margin.Width))
	}
	return height + f.margin.Height
}

func (f frame) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, o := range objects {
		o.Move(f.origin)
		o.Resize(size.Subtract(f.margin))
	}
}

// Relayout places everything in a container anew, without repainting what keeps its size.
func Relayout(c *fyne.Container) {
	c.Layout.Layout(c.Objects, c.Size())
	for _, o := range c.Objects {
		if inner, ok := o.(*fyne.Container); ok {
			Relayout(inner)
		}
	}
}
