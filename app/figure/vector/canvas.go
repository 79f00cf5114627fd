// Package vector writes drawings as SVG and PDF. The same drawing always gives the same bytes.
//
// It draws as package raster does, with round joins, flat ends and the non-zero winding rule.
// A stamped shape, such as a glyph, is stored once however often it is used.
package vector

import (
	"image/color"
	"io"

	"gonum.org/v1/plot/vg"

	"logatlas/app/figure/raster"
)

// Paper is a page's size in millimetres, and the length of the canvas's unit on it.
type Paper struct{ WidthMM, HeightMM, UnitMM float64 }

// style fills if its width is 0, and otherwise strokes.
type style struct {
	ink   color.NRGBA
	width vg.Length
}

// format is a kind of file in the making.
type format interface {
	draw(path vg.Path, s style)
	define(path vg.Path, stroked bool) (id int)
	use(id int, at vg.Point, s style)
	group(alpha uint8, draw func()) // what is drawn turns translucent as a whole
	write(w io.Writer) error
}

// Canvas has its origin at the bottom left. It is not safe for concurrent use.
type Canvas struct {
	style
	format format
	stamps map[stamp]int
	mosaic mosaic
}

type stamp struct {
	shape   raster.Shape
	stroked bool
}

func newCanvas(f format) *Canvas { return &Canvas{format: f, stamps: map[stamp]int{}} }

// SetColor sets the colour of fills and strokes.
func (c *Canvas) SetColor(ink color.Color) { c.ink = color.NRGBAModel.Convert(ink).(color.NRGBA) }

// SetLineWidth sets the width of strokes; none is drawn unless it is positive.
func (c *Canvas) SetLineWidth(width vg.Length) { c.width = width }

// Fill fills a path of lines and curves.
func (c *Canvas) Fill(path vg.Path) { c.draw(path, 0) }

// Stroke draws a line along a path of lines and curves.
func (c *Canvas) Stroke(path vg.Path) {
	if c.width > 0 {
		c.draw(path, c.width)
	}
}

func (c *Canvas) draw(path vg.Path, width vg.Length) {
	if len(path) > 0 && drawable(path) {
		c.mosaic.flush(c.format)
		c.format.draw(path, style{c.ink, width})
	}
}

// Stamp fills a shape at a point or, given a width, outlines it.
func (c *Canvas) Stamp(shape raster.Shape, at vg.Point, width vg.Length) {
	key := stamp{shape, width > 0}
	id, known := c.stamps[key]
	if !known {
		path := shape.Path()
		if len(path) == 0 {
			return
		}
		id = c.format.define(path, key.stroked)
		c.stamps[key] = id
	}
	c.mosaic.flush(c.format)
	c.format.use(id, at, style{c.ink, width})
}

// Finish writes the file.
func (c *Canvas) Finish(w io.Writer) error {
	c.mosaic.flush(c.format)
	return c.format.write(w)
}
