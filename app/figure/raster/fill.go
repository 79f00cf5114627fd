package raster

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// bandHeight is the number of rows rasterised at a time. A band hugs its part of the shape,
// stays in the processor's cache, and keeps rounding errors from adding up.
const bandHeight = 32

type edge struct{ from, to point }

// filler gathers the edges of a shape and turns them into coverage.
type filler struct {
	edges      []edge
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

// flush hands the shape's coverage within frame to paint, band by band, and forgets the shape.
func (f *filler) flush(frame image.Rectangle, paint func(mask *image.Alpha, shift image.Point)) {
	for len(f.bands)*bandHeight < frame.Dy() {
		f.bands = append(f.bands, nil)
	}
	for _, e := range f.edges {
		f.deal(e, frame)
	}
	f.edges = f.edges[:0]
	for i, band := range f.bands {
		if len(band) > 0 {
			box := bounds(band)
			f.rasterize(band, box)
			paint(&f.mask, box.Min)
			f.bands[i] = band[:0]
		}
	}
}

// deal cuts an edge to the frame and shares it out among the bands.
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
		f.bands[i] = appendWithin(f.bands[i], piece, float64(frame.Min.X), float64(frame.Max.X))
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
	for _, e := range edges {
		f.rasterizer.MoveTo(float32(e.from.x-x), float32(e.from.y-y))
		f.rasterizer.LineTo(float32(e.to.x-x), float32(e.to.y-y))
	}
	f.mask = image.Alpha{Pix: slices.Grow(f.mask.Pix[:0], w*h)[:w*h], Stride: w, Rect: image.Rect(0, 0, w, h)}
	f.rasterizer.Draw(&f.mask, f.mask.Rect, image.Opaque, image.Point{})
}

// paint lays the present colour on the image through a shifted mask.
func (c *Canvas) paint(mask *image.Alpha, shift image.Point) {
	box := mask.Rect.Add(shift).Intersect(c.image.Rect)
	ink := uint32(c.color.R) | uint32(c.color.G)<<8 | uint32(c.color.B)<<16 | uint32(c.color.A)<<24
	for y := box.Min.Y; y < box.Max.Y; y++ {
		cover := mask.Pix[mask.PixOffset(box.Min.X-shift.X, y-shift.Y):][:box.Dx()]
		paintRow(c.image.Pix[c.image.PixOffset(box.Min.X, y):], cover, ink)
	}
}

// paintRow takes eight pixels at once where they are all empty or all solid.
func paintRow(pixels, cover []byte, ink uint32) {
	const noise = 0x0101010101010101 // the rasteriser's rounding
	le := binary.LittleEndian
	for ; len(cover) >= 8; pixels, cover = pixels[32:], cover[8:] {
		switch eight := le.Uint64(cover); {
		case eight&^noise == 0:
		case eight|noise == math.MaxUint64 && ink>>24 == 255:
			for i := 0; i < 32; i += 8 {
				le.PutUint64(pixels[i:], uint64(ink)<<32|uint64(ink))
			}
		default:
			blend(pixels, cover[:8], ink)
		}
	}
	blend(pixels, cover, ink)
}

func blend(pixels, cover []byte, ink uint32) {
	for i, share := range cover {
		if share > 1 {
			pixel, over := pixels[4*i:4*i+4], dim(ink, uint32(share))
			binary.LittleEndian.PutUint32(pixel, over+dim(binary.LittleEndian.Uint32(pixel), 255-over>>24))
		}
	}
}

// dim multiplies the four bytes of a pixel by share/255, rounding to the nearest.
func dim(pixel, share uint32) uint32 {
	const lanes = 0x00FF00FF00FF00FF
	v := (uint64(pixel)|uint64(pixel)<<24)&lanes*uint64(share) + 0x0080008000800080
	v = (v + v>>8&lanes) >> 8 & lanes
	return uint32(v | v>>24)
}
