package main

import (
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"github.com/paulmach/orb/project"
)

// labelPoint searches ever finer grids for the point of the largest polygon that is farthest from its border.
// A slight pull to the centroid settles near ties in long shapes.
func labelPoint(shape orb.MultiPolygon) orb.Point {
	const half, rounds, pull = 12, 3, 0.15
	polygon := largest(shape).Clone()
	shrink := math.Cos(polygon.Bound().Center().Lat() * math.Pi / 180)
	project.Polygon(polygon, func(p orb.Point) orb.Point { return orb.Point{p[0] * shrink, p[1]} })
	centroid, _ := planar.CentroidArea(polygon)

	bound := polygon.Bound()
	best, score := bound.Center(), math.Inf(-1)
	dx, dy := (bound.Right()-bound.Left())/(2*half+1), (bound.Top()-bound.Bottom())/(2*half+1)
	for range rounds {
		centre := best
		for i := -half; i <= half; i++ {
			for j := -half; j <= half; j++ {
				p := orb.Point{centre[0] + float64(i)*dx, centre[1] + float64(j)*dy}
				if !planar.PolygonContains(polygon, p) {
					continue
				}
				depth := planar.DistanceFrom(polygon, p)
				if s := depth * depth / (depth + pull*planar.Distance(p, centroid)); s > score {
					best, score = p, s
				}
			}
		}
		dx, dy = dx/half, dy/half
	}
	return orb.Point{best[0] / shrink, best[1]}
}
