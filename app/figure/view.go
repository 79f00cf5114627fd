package figure

import (
	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

const maxZoom = 256

// View is a map's or a network's zoom and pan, independent of its size in pixels. The zero View fits the whole figure.
type View struct {
	closer float64   // the magnification, less one
	centre orb.Point // from the middle of the fitted figure, in shares of its width and height
	window orb.Point // the size at the last gesture, so that an export of another shape can show the same ground
}

// Zoom is the magnification, from 1.
func (v View) Zoom() float64 { return v.closer + 1 }

// ZoomAt magnifies by a factor, keeping the point x, y of a figure of the given size in its place.
func (v View) ZoomAt(factor, x, y, width, height float64) View {
	if !(factor > 0) {
		return v
	}
	zoom := min(max(v.Zoom()*factor, 1), maxZoom)
	shift := 1/v.Zoom() - 1/zoom
	return v.moved(zoom, (x/width-0.5)*shift, (y/height-0.5)*shift, width, height)
}

// Pan drags a figure of the given size by dx, dy. One that is not zoomed stays put.
func (v View) Pan(dx, dy, width, height float64) View {
	return v.moved(v.Zoom(), -dx/width/v.Zoom(), -dy/height/v.Zoom(), width, height)
}

func (v View) moved(zoom, dx, dy, width, height float64) View {
	if !finite(dx + dy) {
		return v
	}
	if zoom < 1+1e-9 {
		return View{}
	}
	limit := (1 - 1/(zoom*zoom)) / 2 // a little past the edge, to get out from under the legend
	within := func(v float64) float64 { return min(max(v, -limit), limit) }
	return View{zoom - 1, orb.Point{within(v.centre[0] + dx), within(v.centre[1] + dy)}, orb.Point{width, height}}
}

// camera takes projected kilometres, y north, to pixels, y down.
type camera struct {
	scale  float64
	origin orb.Point
}

// aim returns the camera that shows a point of the ground at a point of the picture.
func aim(ground, pixel orb.Point, scale float64) camera {
	return camera{scale, orb.Point{pixel[0] - ground[0]*scale, pixel[1] + ground[1]*scale}}
}

// fit returns the camera that shows all of some ground in the middle of a box.
func fit(ground orb.Bound, box paint.Box) camera {
	size := paint.Enclosing(ground)
	return aim(ground.Center(), box.Centre(), max(min(box.W/size.W, box.H/size.H), 1e-9))
}

func (c camera) pixel(ground orb.Point) orb.Point {
	return orb.Point{c.origin[0] + ground[0]*c.scale, c.origin[1] - ground[1]*c.scale}
}

func (c camera) ground(pixel orb.Point) orb.Point {
	return orb.Point{(pixel[0] - c.origin[0]) / c.scale, (c.origin[1] - pixel[1]) / c.scale}
}

func (c camera) box(ground orb.Bound) paint.Box {
	return paint.Enclosing(c.pixel(ground.Min).Bound().Extend(c.pixel(ground.Max)))
}

// sees returns the ground that a box shows.
func (c camera) sees(box paint.Box) orb.Bound {
	return c.ground(box.Bound().Min).Bound().Extend(c.ground(box.Bound().Max))
}

// through applies a view to the camera of a figure that fills a box.
func (c camera) through(v View, box paint.Box) camera {
	middle := box.Centre()
	target := orb.Point{middle[0] + v.centre[0]*box.W, middle[1] + v.centre[1]*box.H}
	return aim(c.ground(target), middle, c.scale*v.Zoom())
}
