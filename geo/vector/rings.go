package vector

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// Assemble makes polygons of closed rings. An anticlockwise ring is an outer one. A clockwise ring is a hole
// in the smallest outer ring around it; with none around it, it is reversed in place and becomes one.
// Rings without area are left out.
func Assemble(rings []orb.Ring) orb.MultiPolygon {
	var shape orb.MultiPolygon
	var bounds []orb.Bound
	var holes []orb.Ring
	for _, ring := range rings {
		if len(ring) < 4 {
			continue
		}
		switch ring.Orientation() {
		case orb.CCW:
			shape, bounds = append(shape, orb.Polygon{ring}), append(bounds, ring.Bound())
		case orb.CW:
			holes = append(holes, ring)
		}
	}
	for _, hole := range holes {
		if i := smallestAround(hole, shape, bounds); i >= 0 {
			shape[i] = append(shape[i], hole)
		} else {
			hole.Reverse()
			shape = append(shape, orb.Polygon{hole})
		}
	}
	return shape
}

func smallestAround(hole orb.Ring, shape orb.MultiPolygon, bounds []orb.Bound) int {
	best, least, inner := -1, math.Inf(1), hole.Bound()
	for i, bound := range bounds {
		if !bound.Contains(inner.Min) || !bound.Contains(inner.Max) {
			continue
		}
		// A hole may touch its outer ring, so one vertex does not decide.
		outside := func(p orb.Point) bool { return !planar.RingContains(shape[i][0], p) }
		if area := planar.Area(bound); area < least && !slices.ContainsFunc(hole[:3], outside) {
			best, least = i, area
		}
	}
	return best
}
