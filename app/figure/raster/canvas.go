// Package raster is a fast, anti-aliased vg.Canvas that draws into an image.
//
// Its time goes with the pixels that a shape covers, not with the size of the image,
// and small repeated shapes can be stamped. Lines have round joins and flat ends.
package raster

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"logatlas/app/figure/typeset"
)

// Canvas draws on an image. It is not safe for concurrent use.
type Canvas struct {
	image *image.RGBA
	state
	saved  []state
	filler filler
	line   []point // scratch for flatten
	stamps map[stampKey]*image.Alpha
}

type state struct {
	matrix     matrix // canvas units to pixels
	color      color.RGBA
	width      float64
	dashes     []vg.Length
	dashOffset vg.Length
}

var _ vg.Canvas = (*Canvas)(nil)

// New returns a canvas on img, with scale pixels to the unit and its origin at the bottom left.
func New(img *image.RGBA, scale float64) *Canvas {
	c := &Canvas{image: img, stamps: map[stampKey]*image.Alpha{}}
	c.matrix = matrix{scale, 0, float64(img.Rect.Min.X), 0, -scale, float64(img.Rect.Max.Y)}
	vg.Initialize(c)
	return c
}

// SetLineWidth sets the width of strokes; none is drawn unless it is positive.
func (c *Canvas) SetLineWidth(width vg.Length) { c.width = float64(width) }

// SetLineDash sets the lengths of dashes and gaps.
func (c *Canvas) SetLineDash(pattern []vg.Length, offset vg.Length) {
	c.dashes, c.dashOffset = pattern, offset
}

// SetColor sets the colour of fills and strokes; nil is black.
func (c *Canvas) SetColor(ink color.Color) {
	if ink == nil {
		ink = color.Black
	}
	r, g, b, a := ink.RGBA()
	c.color = color.RGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: uint8(a >> 8)}
}

// Rotate turns what follows anticlockwise.
func (c *Canvas) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	c.matrix = c.matrix.times(matrix{cos, -sin, 0, sin, cos, 0})
}

// Translate moves the origin.
func (c *Canvas) Translate(to vg.Point) {
	c.matrix = c.matrix.times(matrix{1, 0, float64(to.X), 0, 1, float64(to.Y)})
}

// Scale stretches what follows.
func (c *Canvas) Scale(x, y float64) { c.matrix = c.matrix.times(matrix{x, 0, 0, 0, y, 0}) }

// Push saves the transform, colour and line style.
func (c *Canvas) Push() { c.saved = append(c.saved, c.state) }

// Pop restores what the matching Push saved.
func (c *Canvas) Pop() {
	last := len(c.saved) - 1
	c.state, c.saved = c.saved[last], c.saved[:last]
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

// FillString draws text in one of gonum/plot's faces.
func (c *Canvas) FillString(face font.Face, at vg.Point, text string) {
	c.Push()
	defer c.Pop()
	c.Translate(at)
	for _, r := range text {
		if g := typeset.Load(face.Face, r); g != nil {
			c.Fill(g.Path(float64(face.Font.Size), 0))
			c.Translate(vg.Point{X: vg.Length(g.Advance) * face.Font.Size})
		}
	}
}

// DrawImage stretches img over a rectangle.
func (c *Canvas) DrawImage(rect vg.Rectangle, img image.Image) {
	from := img.Bounds()
	x, y := float64(rect.Size().X)/float64(from.Dx()), float64(rect.Size().Y)/float64(from.Dy())
	place := matrix{x, 0, float64(rect.Min.X) - x*float64(from.Min.X), 0, -y, float64(rect.Max.Y) + y*float64(from.Min.Y)}
	draw.ApproxBiLinear.Transform(c.image, f64.Aff3(c.matrix.times(place)), img, from, draw.Over, nil)
}

type point struct{ x, y float64 }

// matrix is an affine transform, row by row.
type matrix [6]float64

func (m *matrix) times(n matrix) matrix {
	return matrix{
		m[0]*n[0] + m[1]*n[3], m[0]*n[1] + m[1]*n[4], m[0]*n[2] + m[1]*n[5] + m[2],
		m[3]*n[0] + m[4]*n[3], m[3]*n[1] + m[4]*n[4], m[3]*n[2] + m[4]*n[5] + m[5],
	}
}

func (m *matrix) apply(p vg.Point) point {
	x, y := float64(p.X), float64(p.Y)
	return point{m[0]*x + m[1]*y + m[2], m[3]*x + m[4]*y + m[5]}
}

// scale is the mean number of pixels to the unit.
func (m *matrix) scale() float64 { return math.Sqrt(math.Abs(m[0]*m[4] - m[1]*m[3])) }

func between(a, b point, t float64) point { return point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t} }

func distance(a, b point) float64 { return math.Sqrt((b.x-a.x)*(b.x-a.x) + (b.y-a.y)*(b.y-a.y)) }
