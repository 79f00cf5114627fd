package figure

import (
	"math"
	"sync"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
	"logatlas/geo/proj"
)

// shape is a region at two levels of detail, each projected on first use.
type shape struct{ coarse, fine func() *outline }

type outline struct {
	rings   []ring
	bound   orb.Bound
	largest float64 // the area of the largest ring
}

type ring struct {
	points orb.Ring
	edges  []orb.LineString // the ring less its cuts along longitude 180; nil if it has none
	bound  orb.Bound
	area   float64
}

func (p projection) newShape(r *atlas.Region) *shape {
	return &shape{
		coarse: sync.OnceValue(func() *outline { return p.outline(r.Outline()) }),
		fine:   sync.OnceValue(func() *outline { return p.outline(r.Shape()) }),
	}
}

func (p projection) outline(polygons orb.MultiPolygon) *outline {
	o := &outline{}
	for _, polygon := range polygons {
		middle := polygon.Bound().Center().Lon()
		for i, degrees := range polygon {
			if len(degrees) < 4 {
				continue
			}
			if (degrees.Orientation() == orb.CW) != (i > 0) { // a user's rings may run either way
				degrees = degrees.Clone()
				degrees.Reverse()
			}
			r := p.ring(degrees, proj.Near(middle, p.meridian)-middle)
			if len(o.rings) == 0 {
				o.bound = r.bound
			}
			o.rings = append(o.rings, r)
			o.bound, o.largest = o.bound.Union(r.bound), max(o.largest, r.area)
		}
	}
	return o
}

// ring projects a ring after turning it by whole circles of longitude. Long sides are divided so that they bend.
func (p projection) ring(degrees orb.Ring, turn float64) (r ring) {
	r.points = make(orb.Ring, 0, len(degrees))
	start := 0
	for i, to := range degrees {
		if p.planar {
			r.points = append(r.points, p.project(to))
			continue
		}
		from, before := degrees[max(i-1, 0)], len(r.points)
		steps := 1 + math.Floor(min(math.Abs(to[0]-from[0])+math.Abs(to[1]-from[1]), 540))
		for left := steps - 1; left >= 0; left-- {
			at := paint.Along(to, from, left/steps)
			r.points = append(r.points, p.project(orb.Point{at.Lon() + turn, at.Lat()}))
		}
		if i > 0 && onCut(from) && onCut(to) {
			r.edges, start = append(r.edges, orb.LineString(r.points[start:before])), len(r.points)-1
		}
	}
	if r.edges != nil {
		r.edges = append(r.edges, orb.LineString(r.points[start:]))
	}
	r.bound, r.area = r.points.Bound(), math.Abs(planar.Area(r.points))
	return r
}

func onCut(p orb.Point) bool { return math.Abs(math.Abs(p.Lon())-180) < 0.01 || p.Lat() < -89.9 }

// trace is an outline in pixels.
type trace struct {
	rings []orb.Ring
	edges []orb.LineString
}

// trace keeps the rings that show in a frame, less the points that are within a grain of the one before.
func (o *outline) trace(c camera, frame paint.Box, grain float64) (t trace) {
	for _, r := range o.rings {
		box := c.box(r.bound)
		if !box.Overlaps(frame) || box.W+box.H < 2*grain {
			continue
		}
		line := c.line(r.points, grain)
		t.rings = append(t.rings, orb.Ring(line))
		if r.edges == nil {
			t.edges = append(t.edges, line)
		}
		for _, edge := range r.edges {
			t.edges = append(t.edges, c.line(edge, grain))
		}
	}
	return t
}

// contains counts crossings. Unlike planar.RingContains it measures no bounds first, which labelling cannot afford.
func (t trace) contains(p orb.Point) (inside bool) {
	for _, r := range t.rings {
		for i := 1; i < len(r); i++ {
			if a, b := &r[i-1], &r[i]; (a[1] > p[1]) != (b[1] > p[1]) && p[0] < a[0]+(b[0]-a[0])*(p[1]-a[1])/(b[1]-a[1]) {
				inside = !inside
			}
		}
	}
	return inside
}
