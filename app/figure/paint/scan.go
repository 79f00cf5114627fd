package paint

import (
	"image/color"
	"math"
	"slices"

	"github.com/paulmach/orb"
)

// Spans visits the stretches inside closed rings, along the lines y = row·step that cross a window.
func Spans(rings []orb.Ring, window Box, step float64, visit func(row int, left, right float64)) {
	first, end := int(math.Ceil(window.Y/step)), int(math.Ceil(window.Bottom()/step))
	crossings := make([][]float64, max(end-first, 0))
	for _, ring := range rings {
		for i := 1; i < len(ring); i++ {
			a, b := ring[i-1], ring[i]
			if a[1] > b[1] {
				a, b = b, a
			}
			for row := max(int(math.Ceil(a[1]/step)), first); row < min(int(math.Ceil(b[1]/step)), end); row++ {
				x := a[0] + (b[0]-a[0])*(float64(row)*step-a[1])/(b[1]-a[1])
				crossings[row-first] = append(crossings[row-first], x)
			}
		}
	}
	for i, xs := range crossings {
		slices.Sort(xs)
		for ; len(xs) >= 2; xs = xs[2:] {
			if left, right := max(xs[0], window.X), min(xs[1], window.Right()); left < right {
				visit(first+i, left, right)
			}
		}
	}
}

// Hatch rules rising diagonal lines across closed rings.
func (p *Pen) Hatch(ink color.Color, rings ...orb.Ring) {
	const spacing = 6
	sheared := make([]orb.Ring, len(rings)) // so that the diagonals lie level
	for i, ring := range rings {
		for _, at := range ring {
			sheared[i] = append(sheared[i], orb.Point{at[0], at[0] + at[1]})
		}
	}
	var lines []orb.LineString
	window := Box{p.Clip.X, p.Clip.X + p.Clip.Y, p.Clip.W, p.Clip.W + p.Clip.H}
	Spans(sheared, window, spacing, func(row int, left, right float64) {
		sum := float64(row) * spacing
		lines = append(lines, orb.LineString{{left, sum - left}, {right, sum - right}})
	})
	p.Stroke(ink, 0.7, lines...)
}
