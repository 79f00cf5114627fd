package figure

import (
	"math"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// Tick is a labelled position on an axis.
type Tick struct {
	At    float64 // for Columns, in columns from the left edge
	Label string
}

const axisLine = 17 // the room for one line of axis text

// axes is the frame of a chart. Its ticks are placed in shares of the plot, from the bottom left.
type axes struct {
	x, y           []Tick
	xLabel, yLabel string
}

// draw draws the grid and the words, and returns the room left for data, which is empty if too small.
func (a axes) draw(s *scene, box paint.Box) paint.Box {
	font, plot := plain(smallSize), box
	var xTitle, yTitle paint.Box
	if a.xLabel != "" && box.H > 90 {
		xTitle = plot.CutBottom(axisLine)
	}
	if a.yLabel != "" && box.H > 90 {
		yTitle = plot.CutLeft(axisLine + 3)
	}
	plot.CutTop(7)
	below := plot.CutBottom(axisLine + 4)
	beside := plot.CutLeft(font.Widest(labelsOf(a.y)...) + 7)
	if plot.W < 12 || plot.H < 12 {
		return paint.Box{}
	}
	s.write(a.xLabel, paint.Box{X: plot.X, Y: xTitle.Y, W: plot.W, H: xTitle.H}, font, s.Theme.Muted, paint.Centre)
	if !yTitle.Empty() {
		s.pen.TextUp(a.yLabel, paint.Box{X: yTitle.X, Y: box.Y, W: 13, H: plot.H + 14}, paint.Style{Font: font, Ink: s.Theme.Muted})
	}
	a.drawGrid(s, plot, beside)
	rule := s.Theme.rule()
	s.pen.Rect(rule, paint.Box{X: plot.X, Y: plot.Bottom(), W: plot.W, H: 0.8}, 0)
	below.CutTop(4)
	for _, x := range s.writeTicks(a.x, plot, below) {
		s.pen.Rect(rule, paint.Box{X: min(x, plot.Right()-1), Y: plot.Bottom(), W: 0.8, H: 4}, 0)
	}
	return plot
}

// plotting takes values to pixels, given the share of each axis that a value lies at.
func plotting(plot paint.Box, x, y func(float64) float64) orb.Projection {
	return func(p orb.Point) orb.Point { return orb.Point{plot.X + x(p[0])*plot.W, plot.Bottom() - y(p[1])*plot.H} }
}

// drawGrid rules and labels the y ticks that have room.
func (a axes) drawGrid(s *scene, plot, beside paint.Box) {
	last := math.Inf(1)
	for _, tick := range a.y {
		if y := plot.Bottom() - tick.At*plot.H; last-y >= 14 {
			s.pen.Rect(faded(s.Theme.Line, 0.7), paint.Box{X: plot.X, Y: y, W: plot.W, H: 0.7}, 0)
			s.write(tick.Label, paint.Box{X: beside.X, Y: y - 7, W: beside.W - 7, H: 14}, plain(smallSize), s.Theme.Muted, paint.Right)
			last = y
		}
	}
}

func labelsOf(ticks []Tick) []string {
	labels := make([]string, len(ticks))
	for i, tick := range ticks {
		labels[i] = tick.Label
	}
	return labels
}

// writeTicks labels every nth tick of a plot within a strip, for the least n at which
// none collide, and returns the x of each.
func (s *scene) writeTicks(ticks []Tick, plot, strip paint.Box) (xs []float64) {
	font := plain(smallSize)
	var shown []Tick
	var boxes []paint.Box
	for _, tick := range ticks {
		if width := font.Width(tick.Label); tick.At >= 0 && tick.At <= 1 && width > 0 && width <= strip.W {
			tick.At = plot.X + tick.At*plot.W
			left := min(max(tick.At-width/2, strip.X), strip.Right()-width)
			shown, boxes = append(shown, tick), append(boxes, paint.Box{X: left, Y: strip.Y, W: width, H: strip.H})
		}
	}
	for i, n := 0, clearStride(boxes); i < len(shown); i += n {
		s.write(shown[i].Label, boxes[i], font, s.Theme.Muted, paint.Left)
		xs = append(xs, shown[i].At)
	}
	return xs
}

// clearStride returns the least n at which every nth box is clear of the one before.
func clearStride(boxes []paint.Box) int {
	n := 1
	for i := n; i < len(boxes); i += n {
		if boxes[i].Inset(-9, 0).Overlaps(boxes[i-n]) {
			n, i = n+1, 0 // start again
		}
	}
	return n
}
