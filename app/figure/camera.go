package figure

import (
	"math"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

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

func (c camera) line(ground []orb.Point, grain float64) (line orb.LineString) {
	var last orb.Point
	for i, at := range ground {
		if p := c.pixel(at); i == 0 || i == len(ground)-1 || math.Abs(p[0]-last[0])+math.Abs(p[1]-last[1]) >= grain {
			line, last = append(line, p), p
		}
	}
	return line
}
