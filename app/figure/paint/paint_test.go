package paint

import (
	"image"
	"image/color"
	"testing"

	"github.com/paulmach/orb"

	"logatlas/app/figure/raster"
)

func TestShapesAreClipped(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 60, 60))
	pen := NewPen(raster.New(img, 1), 60, 60, 1)
	pen.Clip = Box{10, 20, 30, 25}
	pen.Fill(color.Black, Box{-1e6, -1e6, 2e6, 2e6}.Ring(0))
	pen.Disc(color.Black, 0, orb.Point{10, 20}, 8)
	for i := range 60 * 60 {
		x, y := i%60, i/60
		if inside := pen.Clip.Contains(orb.Point{float64(x) + 0.5, float64(y) + 0.5}); inside != (img.RGBAAt(x, y).A > 0) {
			t.Fatalf("pixel %d, %d is %v", x, y, img.RGBAAt(x, y))
		}
	}
}
