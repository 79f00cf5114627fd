package raster

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/plot/vg"
)

const side = 100

func drawn(draw func(*Canvas)) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	draw(New(img, 1))
	return img
}

func inked(img *image.RGBA) (pixels float64) {
	for i := 3; i < len(img.Pix); i += 4 {
		pixels += float64(img.Pix[i]) / 255
	}
	return pixels
}

func line(points ...vg.Point) (path vg.Path) {
	path.Move(points[0])
	for _, p := range points[1:] {
		path.Line(p)
	}
	return path
}

type disc vg.Length

func (d disc) Path() (path vg.Path) {
	at := func(eighths int, radius float64) vg.Point {
		sin, cos := math.Sincos(float64(eighths) * math.Pi / 8)
		return vg.Point{X: vg.Length(cos * radius), Y: vg.Length(sin * radius)}
	}
	path.Move(at(0, float64(d)))
	for i := 1; i < 16; i += 2 {
		path.QuadTo(at(i, float64(d)/math.Cos(math.Pi/8)), at(i+1, float64(d)))
	}
	path.Close()
	return path
}

// sampled is the share of a pixel that lies in a triangle, by brute force.
func sampled(corners [3]vg.Point, x, y int) (share float64) {
	const n = 8
	for i := range n * n {
		p := vg.Point{X: vg.Length(x) + (vg.Length(i%n)+0.5)/n, Y: side - vg.Length(y) - (vg.Length(i/n)+0.5)/n}
		left := func(a, b vg.Point) bool { return (b.X-a.X)*(p.Y-a.Y) > (b.Y-a.Y)*(p.X-a.X) }
		if first := left(corners[0], corners[1]); first == left(corners[1], corners[2]) && first == left(corners[2], corners[0]) {
			share += 1.0 / (n * n)
		}
	}
	return share
}

func TestFillMatchesSamplingEvenPastTheEdges(t *testing.T) {
	const tolerance = 0.15
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		var corners [3]vg.Point
		for i := range corners {
			corners[i] = vg.Point{X: vg.Length(random.Float64()*300 - 100), Y: vg.Length(random.Float64()*300 - 100)}
		}
		img := drawn(func(c *Canvas) { c.Fill(line(corners[:]...)) })
		for i := range side * side {
			x, y := i%side, i/side
			if got, want := float64(img.RGBAAt(x, y).A)/255, sampled(corners, x, y); math.Abs(got-want) > tolerance {
				t.Fatalf("%v covers %.2f of pixel %d, %d, want %.2f", corners, got, x, y, want)
			}
		}
	}
}

func TestWideShapesHaveNoSeams(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 3*tileWidth, 3*bandHeight))
	New(img, 1).Fill(line(vg.Point{X: -9000, Y: -7}, vg.Point{X: 9000, Y: -3}, vg.Point{X: 700, Y: 900}))
	if got, want := inked(img), float64(9*tileWidth*bandHeight); got != want {
		t.Errorf("inks %g pixels, want %g", got, want)
	}
}

func TestInkedAreas(t *testing.T) {
	const tolerance = 0.02
	middle := vg.Point{X: 50.3, Y: 49.6}
	elbow := line(vg.Point{X: 10, Y: 10}, vg.Point{X: 70, Y: 10}, vg.Point{X: 70, Y: 70})
	for name, c := range map[string]struct {
		draw func(*Canvas)
		want float64
	}{
		"stamp":       {func(c *Canvas) { c.Stamp(disc(20), middle, 0) }, 400 * math.Pi},
		"corner":      {func(c *Canvas) { c.Stamp(disc(20), vg.Point{}, 0) }, 100 * math.Pi},
		"ring":        {func(c *Canvas) { c.Stamp(disc(20), middle, 4) }, 160 * math.Pi},
		"round join":  {func(c *Canvas) { c.SetLineWidth(10); c.Stroke(elbow) }, 1200 - 25 + 25*math.Pi/4},
		"translucent": {func(c *Canvas) { c.SetColor(color.NRGBA{A: 51}); c.Stamp(disc(20), middle, 0) }, 80 * math.Pi},
	} {
		if got := inked(drawn(c.draw)); math.Abs(got/c.want-1) > tolerance {
			t.Errorf("%s inks %.1f pixels, want %.1f", name, got, c.want)
		}
	}
}
