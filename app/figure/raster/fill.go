package raster

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// bandHeight is the number of rows rasterised at a time. A band hugs its part of the shape,
// stays in the processor's cache, and keeps rounding errors from adding up.
const bandHeight = 32

// tileWidth is the most that x/image/vector rasterises in fixed point, several times faster than in floating.
const tileWidth = 512

type edge struct{ from, to point }

// filler gathers the edges of a shape and turns them into coverage.
type filler struct {
	edges      []edge
	tile       []edge
	bands      [][]edge
	rasterizer vector.Rasterizer
	mask       image.Alpha
}

func (f *filler) add(from, to point) {
	if from.y != to.y {
		f.edges = append(f.edges, edge{from, to})
	}
}

// bounds returns the pixels that edges touch.
func bounds(edges []edge) image.Rectangle {
	if len(edges) == 0 {
		return image.Rectangle{}
	}
	low, high := edges[0].from, edges[0].from
	for _, e := range edges {
		low = point{min(low.x, e.from.x, e.to.x), min(low.y, e.from.y, e.to.y)}
		high = point{max(high.x, e.from.x, e.to.x), max(high.y, e.from.y, e.to.y)}
	}
	return image.Rect(int(math.Floor(low.x)), int(math.Floor(low.y)), int(high.x)+1, int(high.y)+1)
}

// flush hands the shape's coverage within frame to paint, tile by tile, and forgets the shape.
func (f *filler) flush(frame image.Rectangle, paint func(mask *image.Alpha, shift image.Point)) {
	for len(f.bands)*bandHeight < frame.Dy() {
		f.bands = append(f.bands, nil)
	}
	for _, e := range f.edges {
		f.deal(e, frame)
	}
	f.edges = f.edges[:0]
	for i, band := range f.bands {
		for rest := bounds(band).Intersect(frame); !rest.Empty(); rest.Min.X += tileWidth {
			tile := rest
			tile.Max.X = min(rest.Max.X, rest.Min.X+tileWidth)
			f.rasterize(band, tile)
			paint(&f.mask, tile.Min)
		}
		f.bands[i] = band[:0]
	}
}

// deal shares an edge out among the bands of a frame.
func (f *filler) deal(e edge, frame image.Rectangle) {
	top, bottom := max(min(e.from.y, e.to.y), float64(frame.Min.Y)), min(max(e.from.y, e.to.y), float64(frame.Max.Y))
	slope := (e.to.x - e.from.x) / (e.to.y - e.from.y)
	if !(top < bottom) || math.IsNaN(slope-slope) {
		return
	}
	for i := int(top-float64(frame.Min.Y)) / bandHeight; top < bottom; i++ {
		end := min(bottom, float64(frame.Min.Y+(i+1)*bandHeight))
		piece := edge{point{e.from.x + (top-e.from.y)*slope, top}, point{e.from.x + (end-e.from.y)*slope, end}}
		if e.from.y > e.to.y {
			piece = edge{piece.to, piece.from}
		}
		f.bands[i] = append(f.bands[i], piece)
		top = end
	}
}

// appendWithin flattens the parts of an edge that lie beyond a side onto that side,
// which leaves the winding between the sides as it was.
func appendWithin(edges []edge, e edge, left, right float64) []edge {
	if e.from.x >= left && e.from.x <= right && e.to.x >= left && e.to.x <= right {
		return append(edges, e)
	}
	enter, leave := point{min(max(e.from.x, left), right), e.from.y}, point{min(max(e.to.x, left), right), e.to.y}
	if enter.x == leave.x {
		return append(edges, edge{enter, leave})
	}
	at := func(x float64) point { return point{x, between(e.from, e.to, (x-e.from.x)/(e.to.x-e.from.x)).y} }
	return append(edges, edge{enter, at(enter.x)}, edge{at(enter.x), at(leave.x)}, edge{at(leave.x), leave})
}

func (f *filler) rasterize(edges []edge, box image.Rectangle) {
	w, h := box.Dx(), box.Dy()
	f.rasterizer.Reset(w, h)
	f.rasterizer.DrawOp = draw.Src
	x, y := float64(box.Min.X), float64(box.Min.Y)
	f.tile = f.tile[:0]
	for _, e := range edges {
		f.tile = appendWithin(f.tile, e, x, float64(box.Max.X))
	}
	for _, e := range f.tile {
		f.rasterizer.MoveTo(float32(e.from.x-x), float32(e.from.y-y))
		f.rasterizer.LineTo(float32(e.to.x-x), float32(e.to.y-y))
	}
	f.mask = image.Alpha{Pix: slices.Grow(f.mask.Pix[:0], w*h)[:w*h], Stride: w, Rect: image.Rect(0, 0, w, h)}
	f.rasterizer.Draw(&f.mask, f.mask.Rect, image.Opaque, image.Point{})
}
