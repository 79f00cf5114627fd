package atlas

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/geo/proj"
)

// Custom makes a region of a user's own area, in degrees or planar units. It keeps the shape, whose rings are closed.
func Custom(code, name string, shape orb.MultiPolygon) *Region {
	r := &Region{Code: code, Name: name}
	r.shape.set(shape)
	r.outline.set(shape)
	if len(shape) > 0 {
		largest := slices.MaxFunc(shape, func(a, b orb.Polygon) int { return cmp.Compare(planar.Area(a), planar.Area(b)) })
		r.bound, r.Label = shape.Bound(), wellInside(largest)
	}
	return r
}

func (s *lazyShape) set(shape orb.MultiPolygon) { s.once.Do(func() { s.decoded = shape }) }

// Centroid is the centre of gravity of the shape, which may lie outside it. Parts across longitude 180 count as near.
func (r *Region) Centroid() orb.Point {
	west, east := r.bound.Left(), r.bound.Right()
	wraps := west > -181 && west < -170 && east > 170 && east < 181
	var offset orb.Point
	var total float64
	for _, polygon := range r.Shape() {
		centre, area := planar.CentroidArea(polygon)
		if wraps {
			centre[0] = proj.Near(centre[0], r.Label[0])
		}
		offset[0] += (centre[0] - r.Label[0]) * area
		offset[1] += (centre[1] - r.Label[1]) * area
		total += area
	}
	if total == 0 {
		return r.Label
	}
	centroid := orb.Point{r.Label[0] + offset[0]/total, r.Label[1] + offset[1]/total}
	if wraps {
		centroid[0] = proj.Near(centroid[0], 0)
	}
	return centroid
}

// wellInside takes the middle of the widest stretch of a few level lines, and returns the one farthest from the border.
func wellInside(polygon orb.Polygon) orb.Point {
	bound := polygon.Bound()
	best, deepest := bound.Center(), 0.0
	for _, share := range []float64{0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9} {
		y := bound.Bottom() + share*(bound.Top()-bound.Bottom())
		if x := widestAt(polygon, y); !math.IsNaN(x) {
			if depth := planar.DistanceFrom(polygon, orb.Point{x, y}); depth > deepest {
				best, deepest = orb.Point{x, y}, depth
			}
		}
	}
	return best
}

func widestAt(polygon orb.Polygon, y float64) (middle float64) {
	var xs []float64
	for e := range edgesOf(polygon) {
		if x, ok := e.crossing(y); ok {
			xs = append(xs, x)
		}
	}
	slices.Sort(xs)
	middle, widest := math.NaN(), 0.0
	for i := 1; i < len(xs); i += 2 {
		if width := xs[i] - xs[i-1]; width > widest {
			middle, widest = xs[i-1]+width/2, width
		}
	}
	return middle
}
