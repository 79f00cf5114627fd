package figure

import (
	"math"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
	"logatlas/geo/proj"
)

type projection struct {
	project  orb.Projection
	meridian float64
	albers   bool
	planar   bool // it only scales, and is otherwise drawn as Albers is
}

func wholeWorld() orb.Bound { return orb.Bound{Min: orb.Point{-180, -90}, Max: orb.Point{180, 90}} }

func (p projection) point(degrees orb.Point) orb.Point {
	if p.planar {
		return p.project(degrees)
	}
	return p.project(orb.Point{proj.Near(degrees.Lon(), p.meridian), degrees.Lat()})
}

// line projects a straight line in degrees.
func (p projection) line(from, to orb.Point) orb.LineString {
	const steps = 90
	line := make(orb.LineString, steps+1)
	for i := range line {
		line[i] = p.project(paint.Along(from, to, float64(i)/steps))
	}
	return line
}

// border projects the sides of a box in degrees.
func (p projection) border(degrees orb.Bound) (ring orb.Ring) {
	corners := degrees.ToRing()
	for i := range 4 {
		ring = append(ring, p.line(corners[i], corners[i+1])...)
	}
	return append(ring, ring[0])
}

func (p projection) bound(degrees orb.Bound) orb.Bound { return p.border(degrees).Bound() }

func albersFor(meridian float64, degrees orb.Bound) projection {
	return projection{project: proj.AlbersBetween(meridian, degrees.Min.Lat(), degrees.Max.Lat()), meridian: meridian, albers: true}
}

// frameExtent frames a box in degrees. It returns no projection where only the whole world will do.
// A small local map takes the cylindrical limit of Albers, in which the cells of a grid are upright.
func frameExtent(b orb.Bound, local bool) (projection, orb.Bound) {
	leastKM := 10.0 // round a single point
	if local {
		leastKM = 0.2
	}
	if b.Max[0] < b.Min[0] {
		b.Max[0] += 360
	}
	var p projection
	switch size := paint.Enclosing(b); {
	case !finite(size.W+size.H) || size.H < 0:
		return p, b
	case local && size.W <= 12 && size.H <= 6 && math.Abs(b.Center().Lat()) < 80:
		middle := b.Center()
		p = projection{project: proj.Albers(middle, middle.Lat(), -middle.Lat()), meridian: middle.Lon(), albers: true}
	case size.W <= 120 && size.H <= 75:
		p = albersFor(b.Center().Lon(), b)
	case size.W <= 200 && b.Max.Lon() <= 180:
		p.project = proj.EqualEarth
	default:
		return p, b
	}
	body := p.bound(b)
	size := paint.Enclosing(body)
	return p, body.Pad(max(size.W*0.04, size.H*0.04, leastKM/2))
}

func chinaAlbers() projection {
	return projection{project: proj.Albers(orb.Point{105, 0}, 25, 47), meridian: 105, albers: true}
}

// albersOver fits an Albers projection to some land.
func albersOver(land []landmass) projection {
	degrees, meridian, area := land[0].degrees, 0.0, 0.0
	for _, l := range land {
		degrees = degrees.Union(l.degrees)
		meridian, area = meridian+l.degrees.Center().Lon()*l.area, area+l.area
	}
	return albersFor(meridian/area, degrees)
}

func (p projection) boundOf(land []landmass) orb.Bound {
	body := p.point(land[0].ring[0]).Bound()
	for _, l := range land {
		for _, at := range l.ring {
			body = body.Extend(p.point(at))
		}
	}
	return body.Pad(0.1)
}

// turnedTo moves a box by whole circles of longitude, to be near a meridian.
func turnedTo(b orb.Bound, meridian float64) orb.Bound {
	turn := proj.Near(b.Center().Lon(), meridian) - b.Center().Lon()
	b.Min[0], b.Max[0] = b.Min[0]+turn, b.Max[0]+turn
	return b
}
