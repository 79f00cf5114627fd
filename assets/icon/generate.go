//go:build ignore

// Generate draws icon.png.
package main

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"math"
	"os"
)

const size = 512

// A shape gives a point's distance outside it, in pixels; inside, that is negative.
type shape func(x, y float64) float64

func main() {
	blue := color.NRGBA{0x21, 0x71, 0xB5, 0xFF}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	fill(img, roundedBox(256, 256, 236, 236, 106), blue)
	fill(img, ellipse(256, 412, 150, 42), color.NRGBA{0x6B, 0xAE, 0xD6, 0xFF})
	fill(img, ellipse(256, 412, 84, 23), color.NRGBA{0xED, 0x75, 0x51, 0xFF})
	fill(img, pin(256, 208, 140, 408), color.White)
	// The lines fall on whole pixels at 32 pixels.
	for i, width := range []float64{160, 160, 96} {
		fill(img, roundedBox(176+width/2, 160+48*float64(i), width/2, 16, 16), blue)
	}
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, img), os.WriteFile("icon.png", file.Bytes(), 0o644)); err != nil {
		log.Fatal(err)
	}
}

func roundedBox(cx, cy, halfWidth, halfHeight, radius float64) shape {
	return func(x, y float64) float64 {
		dx, dy := math.Abs(x-cx)-halfWidth+radius, math.Abs(y-cy)-halfHeight+radius
		return math.Hypot(max(dx, 0), max(dy, 0)) - radius
	}
}

// ellipse is exact near its edge, which is all that smoothing needs.
func ellipse(cx, cy, rx, ry float64) shape {
	return func(x, y float64) float64 {
		u, v := (x-cx)/rx, (y-cy)/ry
		r := math.Hypot(u, v)
		return r * (r - 1) / math.Hypot(u/rx, v/ry)
	}
}

// pin is a circle joined by tangents to a small one below it.
func pin(cx, cy, radius, tipY float64) shape {
	const tipRadius = 8
	height := tipY - cy
	sin := (radius - tipRadius) / height
	cos := math.Sqrt(1 - sin*sin)
	return func(x, y float64) float64 {
		x, y = math.Abs(x-cx), y-cy
		switch along := y*cos - x*sin; {
		case along < 0:
			return math.Hypot(x, y) - radius
		case along > height*cos:
			return math.Hypot(x, y-height) - tipRadius
		}
		return x*cos + y*sin - radius
	}
}

func fill(img draw.Image, s shape, c color.Color) {
	mask := image.NewAlpha(img.Bounds())
	for i := range mask.Pix {
		cover := 0.5 - s(float64(i%size)+0.5, float64(i/size)+0.5)
		mask.Pix[i] = uint8(255 * min(max(cover, 0), 1))
	}
	draw.DrawMask(img, img.Bounds(), image.NewUniform(c), image.Point{}, mask, image.Point{}, draw.Over)
}
