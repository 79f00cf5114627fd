// Package paint draws shapes and text on a Canvas, in logical pixels with y down.
//
// It clips by geometry and draws text as outlines, so a canvas need only fill and stroke paths.
package paint

import (
	"image/color"
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"
	"gonum.org/v1/plot/vg"

	"logatlas/app/figure/raster"
)

// Canvas is an image or a vector file, with its origin at the bottom left. Its paths have no arcs.
type Canvas interface {
	SetColor(color.Color)
	SetLineWidth(vg.Length)
	Fill(vg.Path)
	Stroke(vg.Path)
	Stamp(shape raster.Shape, at vg.Point, width vg.Length) // repeats a small shape
	Tile(corner, opposite vg.Point)                         // fills a box that leaves no seam with its neighbours
}

// Pen draws on a canvas whose unit is the logical pixel.
type Pen struct {
	Clip  Box     // shapes are cut to it; text is not
	Scale float64 // device pixels to a logical one

	canvas Canvas
	height float64
	path   vg.Path // scratch
}

// NewPen returns a pen for a canvas of the given size.
func NewPen(canvas Canvas, width, height, scale float64) *Pen {
	return &Pen{Clip: Box{W: width, H: height}, Scale: scale, canvas: canvas, height: height}
}

func (p *Pen) point(at orb.Point) vg.Point {
	return vg.Point{X: vg.Length(at[0]), Y: vg.Length(p.height - at[1])}
}

func (p *Pen) trace(line []orb.Point) {
	if len(line) < 2 {
		return
	}
	p.path.Move(p.point(line[0]))
	for _, at := range line[1:] {
		p.path.Line(p.point(at))
	}
	if line[0] == line[len(line)-1] {
		p.path.Close()
	}
}

// Fill fills closed rings. A hole must run the other way round from the ring that holds it.
func (p *Pen) Fill(ink color.Color, rings ...orb.Ring) {
	p.path = p.path[:0]
	for _, ring := range rings {
		if !p.Clip.Holds(Enclosing(ring.Bound())) {
			ring = clip.Ring(p.Clip.Bound(), ring.Clone())
		}
		p.trace(ring)
	}
	p.canvas.SetColor(ink)
	p.canvas.Fill(p.path)
}

// Stroke draws lines.
func (p *Pen) Stroke(ink color.Color, width float64, lines ...orb.LineString) {
	p.path = p.path[:0]
	for _, line := range lines {
		if p.Clip.Holds(Enclosing(line.Bound())) {
			p.trace(line)
			continue
		}
		for _, piece := range clip.LineString(p.Clip.Bound(), line) {
			p.trace(piece)
		}
	}
	p.canvas.SetColor(ink)
	p.canvas.SetLineWidth(vg.Length(width))
	p.canvas.Stroke(p.path)
}

func (p *Pen) round(v float64) float64 { return math.Round(v*p.Scale) / p.Scale }

// Snap moves a box's sides to the nearest device pixels, leaving it at least one each way.
func (p *Pen) Snap(b Box) Box {
	x, y := p.round(b.X), p.round(b.Y)
	return Box{x, y, max(p.round(b.Right())-x, 1/p.Scale), max(p.round(b.Bottom())-y, 1/p.Scale)}
}

// Rect fills a box with crisp sides and rounded corners.
func (p *Pen) Rect(ink color.Color, b Box, radius float64) {
	if !b.Empty() {
		p.Fill(ink, p.Snap(b).Ring(radius))
	}
}

// Border draws a crisp line just inside a box.
func (p *Pen) Border(ink color.Color, width float64, b Box, radius float64) {
	width = max(p.round(width), 1/p.Scale)
	b = p.Snap(b).Inset(width/2, width/2)
	if !b.Empty() {
		p.Stroke(ink, width, orb.LineString(b.Ring(max(radius-width/2, 0))))
	}
}

// Disc draws a circle. It is filled if width is 0, and otherwise outlined.
func (p *Pen) Disc(ink color.Color, width float64, centre orb.Point, radius float64) {
	box := Around(centre, 2*radius, 2*radius)
	switch {
	case p.Clip.Holds(box):
		p.stamp(ink, width, centre, circle(math.Round(radius*16)))
	case !p.Clip.Overlaps(box):
	case width == 0:
		p.Fill(ink, box.Ring(radius))
	default:
		p.Stroke(ink, width, orb.LineString(box.Ring(radius)))
	}
}

// circle is a radius in sixteenths of a pixel, so that many dots share few stamps.
type circle int

func (c circle) Path() (path vg.Path) {
	const pull = 0.5523 // makes a cubic curve follow a quarter circle
	from := vg.Point{X: vg.Length(c) / 16}
	path.Move(from)
	for range 4 {
		to := vg.Point{X: -from.Y, Y: from.X}
		path.CubeTo(from.Add(to.Scale(pull)), to.Add(from.Scale(pull)), to)
		from = to
	}
	path.Close()
	return path
}

func (p *Pen) stamp(ink color.Color, width float64, at orb.Point, shape raster.Shape) {
	p.canvas.SetColor(ink)
	p.canvas.Stamp(shape, p.point(at), vg.Length(width))
}
