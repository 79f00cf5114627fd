package raster

import (
	"image"
	"math"

	"gonum.org/v1/plot/vg"
)

// subpixels is the number of positions a stamp can take within a pixel, each way.
const subpixels = 4

// Shape is a small path about the origin. It must be comparable, and equal shapes must give equal paths.
type Shape interface{ Path() vg.Path }

type stampKey struct {
	shape Shape
	width float32
	phase int32
}

// Stamp fills a shape at a point, or strokes it if width is positive. Each shape is rasterised once
// and then reused.
func (c *Canvas) Stamp(shape Shape, at vg.Point, width vg.Length) {
	p := c.pixel(at)
	x, y := int(math.Round(p.x*subpixels)), int(math.Round(p.y*subpixels))
	phaseX, phaseY := x&(subpixels-1), y&(subpixels-1)
	key := stampKey{shape, float32(width), int32(phaseY*subpixels + phaseX)}
	mask := c.stamps[key]
	if mask == nil {
		mask = c.cutStamp(shape.Path(), width, point{float64(phaseX) / subpixels, float64(phaseY) / subpixels})
		c.stamps[key] = mask
	}
	c.paint(mask, image.Pt((x-phaseX)/subpixels, (y-phaseY)/subpixels))
}

func (c *Canvas) cutStamp(path vg.Path, width vg.Length, origin point) *image.Alpha {
	defer func(saved state) { c.state = saved }(c.state)
	c.origin = origin
	c.SetLineWidth(width)
	if width > 0 {
		c.traceStroke(path)
	} else {
		c.traceFill(path)
	}
	stamp := image.NewAlpha(bounds(c.filler.edges))
	c.filler.flush(stamp.Rect, func(band *image.Alpha, shift image.Point) {
		box := band.Rect.Add(shift).Intersect(stamp.Rect)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			copy(stamp.Pix[stamp.PixOffset(box.Min.X, y):][:box.Dx()], band.Pix[band.PixOffset(box.Min.X-shift.X, y-shift.Y):])
		}
	})
	return stamp
}
