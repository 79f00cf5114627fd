package raster

import (
	"image"
	"math"

	"gonum.org/v1/plot/vg"
)

// Tile fills the whole pixels between two corners, so that tiles which share a side leave no seam.
func (c *Canvas) Tile(corner, opposite vg.Point) {
	a, b := c.pixel(corner), c.pixel(opposite)
	box := image.Rect(int(math.Round(a.x)), int(math.Round(a.y)), int(math.Round(b.x)), int(math.Round(b.y))).Intersect(c.image.Rect)
	ink := c.ink
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for row := c.image.Pix[c.image.PixOffset(box.Min.X, y):][:4*box.Dx()]; len(row) > 0; row = row[4:] {
			lay(row, ink)
		}
	}
}

// Thread draws a thin segment pixel by pixel, much faster than Stroke. Translucent threads build up where they cross.
func (c *Canvas) Thread(from, to vg.Point, width vg.Length) {
	a, b := c.pixel(from), c.pixel(to)
	frame, along, across := c.image.Rect, 4, c.image.Stride
	if math.Abs(b.y-a.y) > math.Abs(b.x-a.x) {
		a, b, along, across = point{a.y, a.x}, point{b.y, b.x}, across, along
		frame = image.Rect(frame.Min.Y, frame.Min.X, frame.Max.Y, frame.Max.X)
	}
	if a.x > b.x {
		a, b = b, a
	}
	slope, ink := (b.y-a.y)/(b.x-a.x), c.ink
	half := float64(width) * c.scale * math.Sqrt(1+slope*slope) / 2
	for x, end := max(int(a.x+0.5), frame.Min.X), min(int(b.x+0.5), frame.Max.X); x < end; x++ {
		middle := a.y + (float64(x)+0.5-a.x)*slope
		top, bottom := int((middle-half)*256), int((middle+half)*256) // in 256ths of a pixel
		for y := max(top>>8, frame.Min.Y); y <= bottom>>8 && y < frame.Max.Y; y++ {
			share := min(bottom, y<<8+255) - max(top, y<<8)
			lay(c.image.Pix[(x-frame.Min.X)*along+(y-frame.Min.Y)*across:], dim(ink, uint32(share)))
		}
	}
}
