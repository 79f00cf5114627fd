package figure

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"

	"logatlas/app/figure/paint"
)

// LogLog is a scatter plot on logarithmic axes, with a fitted power law.
type LogLog struct {
	Points                                []Point // those that are not positive are left out
	A, B                                  float64 // the fit y = A·x^-B; none when A is 0
	PointsLabel, FitLabel, XLabel, YLabel string
}

// Point is one point of a LogLog.
type Point struct {
	X, Y float64
	Mark Mark
}

const pointRadius = 3

func (l LogLog) height(width float64) float64 { return max(200, width*0.6) }

func (l LogLog) draw(s *scene, box paint.Box) {
	points := slices.DeleteFunc(slices.Clone(l.Points), func(p Point) bool { return amount(p.X) == 0 || amount(p.Y) == 0 })
	logs := make(orb.MultiPoint, len(points))
	for i, p := range points {
		logs[i] = orb.Point{math.Log10(p.X), math.Log10(p.Y)}
	}
	var data orb.Bound
	if len(logs) > 0 {
		data = logs.Bound()
	}
	x, y := newLogAxis(data.Min[0], data.Max[0]), newLogAxis(data.Min[1], data.Max[1])
	plot := axes{x.ticks(), y.ticks(), l.XLabel, l.YLabel}.draw(s, box)
	if plot.Empty() || len(points) == 0 {
		return
	}
	pixel := plotting(plot, x.share, y.share)
	for i, p := range points {
		logs[i] = pixel(logs[i])
		s.pen.Disc(faded(s.Theme.Accent, 0.85), 0, logs[i], pointRadius)
		if s.selected(p.Mark) {
			s.ringSelected(logs[i], pointRadius)
		}
	}
	if l.fitted() {
		fit := func(x float64) orb.Point { return pixel(orb.Point{x, math.Log10(l.A) - l.B*x}) }
		s.pen.Stroke(HotspotColor(3), 1.4, clip.LineString(plot.Bound(), orb.LineString{fit(data.Min[0]), fit(data.Max[0])})...)
	}
	l.drawKey(s, plot, logs)
	s.probes = append(s.probes, nearestOf(logs, pointRadius, func(i int) Mark { return points[i].Mark }))
}

func (l LogLog) fitted() bool { return amount(l.A) > 0 && finite(l.B) }

// drawKey names the points and the line, in the first corner that holds no point.
func (l LogLog) drawKey(s *scene, plot paint.Box, points []orb.Point) {
	const symbol = 24
	font := plain(smallSize)
	width := min(font.Widest(l.PointsLabel, l.FitLabel)+symbol+6, plot.W-8)
	for _, c := range []corner{topRight, bottomLeft, topLeft, bottomRight} {
		key := c.place(plot.Inset(4, 4), width, 2*axisLine)
		if plot.H < 3*axisLine || width < 2*symbol || slices.ContainsFunc(points, key.Inset(-pointRadius, -pointRadius).Contains) {
			continue
		}
		if l.PointsLabel != "" {
			row := key.CutTop(axisLine)
			s.pen.Rect(s.Theme.Background, row, 0)
			s.pen.Disc(s.Theme.Accent, 0, row.CutLeft(symbol).Centre(), pointRadius)
			s.write(l.PointsLabel, row, font, s.Theme.Ink, paint.Left)
		}
		if l.FitLabel != "" && l.fitted() {
			row := key.CutTop(axisLine)
			s.pen.Rect(s.Theme.Background, row, 0)
			s.pen.Rect(HotspotColor(3), paint.Around(row.CutLeft(symbol).Centre(), 14, 1.4), 0)
			s.write(l.FitLabel, row, font, s.Theme.Ink, paint.Left)
		}
		return
	}
}

// logAxis is a range of base-ten logarithms.
type logAxis struct{ low, high float64 }

// newLogAxis leaves a margin round the data, and spans at least a power of ten.
func newLogAxis(low, high float64) logAxis {
	high = max(high, low+1)
	margin := (high - low) * 0.05
	return logAxis{low - margin, high + margin}
}

func (a logAxis) share(log float64) float64 { return (log - a.low) / (a.high - a.low) }

// ticks marks the powers of ten, and on a short axis their doubles and halves too.
func (a logAxis) ticks() (ticks []Tick) {
	digits := []float64{1}
	if a.high-a.low < 2.6 {
		digits = []float64{1, 2, 5}
	}
	for power := math.Floor(a.low); power <= a.high; power++ {
		for _, digit := range digits {
			if at := a.share(power + math.Log10(digit)); at >= 0 && at <= 1 {
				ticks = append(ticks, Tick{at, number(digit * math.Pow(10, power))})
			}
		}
	}
	return ticks
}
