package figure

import (
	"fmt"

	"github.com/paulmach/orb"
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

const viewFormat = "%g,%g,%g,%g,%g"

// String gives the zoom, the centre and the window's size, or "" for the whole figure.
func (v View) String() string {
	if v == (View{}) {
		return ""
	}
	return fmt.Sprintf(viewFormat, float32(v.Zoom()), float32(v.centre[0]), float32(v.centre[1]), v.window[0], v.window[1])
}

// ParseView is the inverse of String.
func ParseView(text string) (v View, ok bool) {
	if text == "" {
		return View{}, true
	}
	var zoom float64
	var centre, window orb.Point
	if _, err := fmt.Sscanf(text+"\n", viewFormat+"\n", &zoom, &centre[0], &centre[1], &window[0], &window[1]); err != nil {
		return View{}, false
	}
	ok = zoom >= 1 && zoom <= maxZoom && min(window[0], window[1]) >= 1 && finite(centre[0]+centre[1]+window[0]+window[1])
	return View{}.moved(zoom, centre[0], centre[1], window[0], window[1]), ok
}
