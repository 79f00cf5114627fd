package atlas

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/geo/proj"
)

const (
	coastKm     = 5
	kmPerDegree = proj.Radius * math.Pi / 180
)

// A Finder tells which region holds a point. Both are in degrees.
type Finder struct{ parts strips[*part] }

// A part is one polygon of a region.
type part struct {
	region int
	bound  orb.Bound
	edges  func() strips[edge]
}

// NewFinder indexes regions. Where they overlap, the smaller is found.
func NewFinder(regions []*Region) *Finder {
	var parts []*part
	for i, region := range regions {
		for _, polygon := range region.Shape() {
			parts = append(parts, &part{i, polygon.Bound(), sync.OnceValue(func() strips[edge] {
				return newStrips(slices.Collect(edgesOf(polygon)), edge.span)
			})})
		}
	}
	size := func(p *part) float64 { return (p.bound.Right() - p.bound.Left()) * (p.bound.Top() - p.bound.Bottom()) }
	slices.SortStableFunc(parts, func(a, b *part) int { return cmp.Compare(size(a), size(b)) })
	return &Finder{newStrips(parts, func(p *part) (float64, float64) { return p.bound.Bottom(), p.bound.Top() })}
}

// At returns the index of the region that holds p, or else of the nearest within 5 km, or else -1.
func (f *Finder) At(p orb.Point) int { return f.Near(p, coastKm) }

// Near is [Finder.At] with another distance.
func (f *Finder) Near(p orb.Point, km float64) int {
	for _, part := range f.parts.at(p[1]) {
		// A user's polygon may reach past longitude 180.
		if part.contains(p) || part.contains(orb.Point{p[0] - math.Copysign(360, p[0]), p[1]}) {
			return part.region
		}
	}
	shrink := math.Cos(p[1] * math.Pi / 180)
	nearest, reach := -1, km/kmPerDegree
	for part := range f.parts.around(p[1], reach) {
		if !part.bound.Pad(reach / shrink).Contains(p) {
			continue
		}
		for e := range part.edges().around(p[1], reach) {
			if d := e.distance(p, shrink); d < reach {
				nearest, reach = part.region, d
			}
		}
	}
	return nearest
}

func (a *part) contains(p orb.Point) (inside bool) {
	if !a.bound.Contains(p) {
		return false
	}
	for _, e := range a.edges().at(p[1]) {
		if x, ok := e.crossing(p[1]); ok && x > p[0] {
			inside = !inside
		}
	}
	return inside
}

type edge struct{ a, b orb.Point }

func edgesOf(polygon orb.Polygon) iter.Seq[edge] {
	return func(yield func(edge) bool) {
		for _, ring := range polygon {
			for i := 1; i < len(ring); i++ {
				if !yield(edge{ring[i-1], ring[i]}) {
					return
				}
			}
		}
	}
}

func (e edge) span() (low, high float64) { return min(e.a[1], e.b[1]), max(e.a[1], e.b[1]) }

// crossing tells where the edge meets a level line. Its lower end counts and its upper end does not.
func (e edge) crossing(y float64) (x float64, ok bool) {
	if (e.a[1] > y) == (e.b[1] > y) {
		return 0, false
	}
	return e.a[0] + (y-e.a[1])/(e.b[1]-e.a[1])*(e.b[0]-e.a[0]), true
}

// distance is in degrees of latitude, of which a degree of longitude is the fraction shrink.
func (e edge) distance(p orb.Point, shrink float64) float64 {
	flat := func(q orb.Point) orb.Point { return orb.Point{q[0] * shrink, q[1]} }
	return planar.DistanceFromSegment(flat(e.a), flat(e.b), flat(p))
}
