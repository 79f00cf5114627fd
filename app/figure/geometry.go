package figure

import (
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
)

// ray is a line with a direction.
type ray struct{ from, to orb.Point }

func (r ray) length() float64 { return max(planar.Distance(r.from, r.to), 1e-9) }

// at returns the point some way ahead of the start, and some way to the right.
func (r ray) at(ahead, right float64) orb.Point {
	x, y := (r.to[0]-r.from[0])/r.length(), (r.to[1]-r.from[1])/r.length()
	return orb.Point{r.from[0] + x*ahead - y*right, r.from[1] + y*ahead + x*right}
}

// curve returns a cubic Bézier curve.
func curve(from, pull, push, to orb.Point) orb.LineString {
	const steps = 24
	line := make(orb.LineString, steps+1)
	for i := range line {
		t := float64(i) / steps
		middle := paint.Along(pull, push, t)
		first, last := paint.Along(from, pull, t), paint.Along(push, to, t)
		line[i] = paint.Along(paint.Along(first, middle, t), paint.Along(middle, last, t), t)
	}
	return line
}

func dashes(line orb.LineString) (pieces []orb.LineString) {
	const dash, period = 5, 8.5
	start := 0.0 // of the next dash, from the start of the segment
	for i := 1; i < len(line); i++ {
		way := ray{line[i-1], line[i]}
		for ; start < way.length(); start += period {
			if start+dash > 0 {
				pieces = append(pieces, orb.LineString{way.at(max(start, 0), 0), way.at(min(start+dash, way.length()), 0)})
			}
		}
		start -= way.length() + period // the last dash may run on round the corner
		start = math.Mod(start, period)
	}
	return pieces
}
