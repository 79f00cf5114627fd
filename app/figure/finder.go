package figure

import (
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

// finder knows where the marks of a drawn map are.
type finder struct {
	mapLayout
	areas []shownArea
	dots  []shownDot
}

// find prefers a dot, then a tiny area, then the area under the point, then a coast close by.
func (f finder) find(p orb.Point) (Mark, bool) {
	if !f.shows(p) {
		return Mark{}, false
	}
	if mark, found := f.dotAt(p); found {
		return mark, true
	}
	under := areaAt(f.areas, p)
	best, nearest := under, reach
	for i := range f.areas {
		if a := &f.areas[i]; a.Mark != (Mark{}) {
			if d := a.distance(p, under == nil); d < nearest {
				best, nearest = a, d
			}
		}
	}
	if best == nil || best.Mark == (Mark{}) {
		return Mark{}, false
	}
	return best.Mark, true
}

// areaAt returns the topmost area that contains p, or nil.
func areaAt(areas []shownArea, p orb.Point) *shownArea {
	for i := len(areas) - 1; i >= 0; i-- {
		if a := &areas[i]; a.box.Contains(p) && a.contains(p) {
			return a
		}
	}
	return nil
}

// distance is how far off the area is, or at least reach if it should not draw the pointer.
func (a *shownArea) distance(p orb.Point, atSea bool) float64 {
	switch {
	case a.tiny && atSea:
		return planar.Distance(a.anchor, p)
	case a.marker:
		return planar.Distance(a.anchor, p) * 1.7 // on land, only the marker itself
	case a.tiny:
		return planar.Distance(a.anchor, p) * 3 // unseen, it takes little from the area round it
	}
	nearest := reach
	if atSea && a.box.Inset(-reach, -reach).Contains(p) {
		for _, edge := range a.edges {
			nearest = min(nearest, planar.DistanceFrom(edge, p)+2)
		}
	}
	return nearest
}

// dotAt returns the topmost dot that covers p, or else the nearest small one.
func (f finder) dotAt(p orb.Point) (mark Mark, found bool) {
	nearest := reach * reach
	for _, dot := range slices.Backward(f.dots) {
		squared := planar.DistanceSquared(dot.centre, p)
		if dot.radius == 0 || squared > max(nearest, dot.radius*dot.radius) || dot.Mark == (Mark{}) {
			continue
		}
		if squared <= dot.radius*dot.radius {
			return dot.Mark, true
		}
		nearest, mark, found = squared, dot.Mark, true
	}
	return mark, found
}

// reach is how far from a tiny mark the pointer may be.
const reach = 6.0

// nearestOf finds the nearest of some points, and of equally near ones the last.
func nearestOf(pixels []orb.Point, radius float64, markOf func(int) Mark) probe {
	return func(at orb.Point) (mark Mark, found bool) {
		nearest := (radius + reach) * (radius + reach)
		for i, p := range pixels {
			if d := planar.DistanceSquared(p, at); d <= nearest {
				nearest, mark, found = d, markOf(i), true
			}
		}
		return mark, found
	}
}

// nearestLine finds, among the lines within reach, the one whose middle is nearest.
func nearestLine(lines []orb.LineString, describe func(int) (mark Mark, width float64)) probe {
	return func(at orb.Point) (best Mark, found bool) {
		var nearest float64
		for i, line := range lines {
			mark, width := describe(i)
			if d := planar.DistanceFrom(line, at); d <= max(width/2, reach) && (!found || d <= nearest) {
				nearest, best, found = d, mark, true
			}
		}
		return best, found
	}
}
