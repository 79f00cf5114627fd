// Package raster is a fast, anti-aliased canvas that draws into an image.
//
// Its time goes with the pixels that a shape covers, not with the size of the image,
// and small repeated shapes can be stamped. Lines have round joins and flat ends.
package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// Canvas draws on an image. It is not safe for concurrent use.
type Canvas struct {
	image *image.RGBA
	state
	filler filler
	line   []point // scratch for flatten
	stamps map[stampKey]*image.Alpha
}

type state struct {
	scale  float64 // pixels to the unit
	origin point   // in pixels
	ink    uint32  // the bytes of a pixel, premultiplied
	width  float64
}

// New returns a canvas on img, with scale pixels to the unit and its origin at the bottom left.
func New(img *image.RGBA, scale float64) *Canvas {
	c := &Canvas{image: img, stamps: map[stampKey]*image.Alpha{}}
	c.scale, c.origin = scale, point{float64(img.Rect.Min.X), float64(img.Rect.Max.Y)}
	c.SetColor(color.Black)
	c.SetLineWidth(1)
	return c
}

// SetLineWidth sets the width of strokes; none is drawn unless it is positive.
func (c *Canvas) SetLineWidth(width vg.Length) { c.width = float64(width) }

// SetColor sets the colour of fills and strokes.
func (c *Canvas) SetColor(ink color.Color) {
	r, g, b, a := ink.RGBA()
	c.ink = binary.LittleEndian.Uint32([]byte{byte(r >> 8), byte(g >> 8), byte(b >> 8), byte(a >> 8)})
}

// Fill fills a path by the non-zero winding rule.
func (c *Canvas) Fill(path vg.Path) {
	c.traceFill(path)
	c.filler.flush(c.image.Rect, c.paint)
}

// Stroke draws a line along a path.
func (c *Canvas) Stroke(path vg.Path) {
	c.traceStroke(path)
	c.filler.flush(c.image.Rect, c.paint)
}

type point struct{ x, y float64 }

func (c *Canvas) pixel(p vg.Point) point {
	return point{c.origin.x + c.scale*float64(p.X), c.origin.y - c.scale*float64(p.Y)}
}

func between(a, b point, t float64) point { return point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t} }

func distance(a, b point) float64 { return math.Sqrt((b.x-a.x)*(b.x-a.x) + (b.y-a.y)*(b.y-a.y)) }
