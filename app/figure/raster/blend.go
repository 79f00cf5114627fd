package raster

import (
	"encoding/binary"
	"image"
	"math"
)

// paint lays the present colour on the image through a shifted mask.
func (c *Canvas) paint(mask *image.Alpha, shift image.Point) {
	box := mask.Rect.Add(shift).Intersect(c.image.Rect)
	ink := c.ink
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
			lay(pixels[4*i:4*i+4], dim(ink, uint32(share)))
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

// lay puts a premultiplied colour over a pixel.
func lay(pixel []byte, over uint32) {
	binary.LittleEndian.PutUint32(pixel, over+dim(binary.LittleEndian.Uint32(pixel), 255-over>>24))
}
