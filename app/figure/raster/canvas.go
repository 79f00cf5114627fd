// Package raster is a fast, anti-aliased canvas that draws into an image.
//
// Its time goes with the pixels that a shape covers, not with the size of the image,
// and small repeated shapes can be stamped. Lines have round joins and flat ends.
package raster

import (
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
	matrix matrix // canvas units to pixels
	color  color.RGBA
	width  float64
}

// New returns a canvas on img, with scale pixels to the unit and its origin at the bottom left.
func New(img *image.RGBA, scale float64) *Canvas {
	c := &Canvas{image: img, stamps: map[stampKey]*image.Alpha{}}
	c.matrix = matrix{scale, 0, float64(img.Rect.Min.X), 0, -scale, float64(img.Rect.Max.Y)}
	c.color.A, c.width = 255, 1
	return c
}

// SetLineWidth sets the width of strokes; none is drawn unless it is positive.
func (c *Canvas) SetLineWidth(width vg.Length) { c.width = float64(width) }

// SetColor sets the colour of fills and strokes; nil is black.
func (c *Canvas) SetColor(ink color.Color) {
	if ink == nil {
		ink = color.Black
	}
	r, g, b, a := ink.RGBA()
	c.color = color.RGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: uint8(a >> 8)}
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

// matrix is an affine transform, row by row.
type matrix [6]float64

func (m *matrix) apply(p vg.Point) point {
	x, y := float64(p.X), float64(p.Y)
	return point{m[0]*x + m[1]*y + m[2], m[3]*x + m[4]*y + m[5]}
}

// scale is the mean number of pixels to the unit.
func (m *matrix) scale() float64 { return math.Sqrt(math.Abs(m[0]*m[4] - m[1]*m[3])) }

func between(a, b point, t float64) point { return point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t} }

func distance(a, b point) float64 { return math.Sqrt((b.x-a.x)*(b.x-a.x) + (b.y-a.y)*(b.y-a.y)) }
