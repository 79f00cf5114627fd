package paint

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/paulmach/orb"
	"gonum.org/v1/plot/vg"

	"logatlas/app/figure/raster"
	"logatlas/app/figure/typeset"
)

// plainCanvas hides the stamps, as a vector format would.
type plainCanvas struct{ vg.Canvas }

func TestAPlainCanvasGetsTheSamePicture(t *testing.T) {
	const tolerance = 70 // a stamp may sit an eighth of a pixel off each way
	quick, plain := image.NewRGBA(image.Rect(0, 0, 200, 100)), image.NewRGBA(image.Rect(0, 0, 200, 100))
	for _, canvas := range []vg.Canvas{raster.New(quick, 2), plainCanvas{raster.New(plain, 2)}} {
		pen := NewPen(canvas, 100, 50, 2)
		pen.Disc(color.Black, 1, orb.Point{80.2, 30.7}, 8)
		pen.Text("Xi'an 西安", Box{3, 3, 90, 20}, Style{Font: typeset.Font{Size: 14}, Ink: color.Black})
	}
	ink := 0
	for i, v := range quick.Pix {
		if ink += int(v); math.Abs(float64(v)-float64(plain.Pix[i])) > tolerance {
			t.Fatalf("byte %d is %d stamped and %d plain", i, v, plain.Pix[i])
		}
	}
	if ink == 0 {
		t.Error("nothing was drawn")
	}
}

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
