package figure

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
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
		line[i] = p.project(along(from, to, float64(i)/steps))
	}
	return line
}

// along goes the share t of the way from one point to another.
func along(from, to orb.Point, t float64) orb.Point {
	return orb.Point{from[0] + (to[0]-from[0])*t, from[1] + (to[1]-from[1])*t}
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

// landmass is one polygon of a country.
type landmass struct {
	ring    orb.Ring
	degrees orb.Bound // with longitudes near those of the largest landmass
	area    float64   // km²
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

// landmasses returns the polygons of some regions, largest first.
func landmasses(regions ...*atlas.Region) (parts []landmass) {
	for _, region := range regions {
		for _, polygon := range region.Shape() {
			if area := math.Abs(geo.Area(polygon[0])) / 1e6; area > 0 {
				parts = append(parts, landmass{polygon[0], polygon[0].Bound(), area})
			}
		}
	}
	slices.SortStableFunc(parts, func(a, b landmass) int { return cmp.Compare(b.area, a.area) })
	for i := range parts {
		parts[i].degrees = turnedTo(parts[i].degrees, parts[0].degrees.Center().Lon())
	}
	return parts
}

// mainBody grows from the largest landmass by hops. A hop may be longer to a larger island, but not
// longer than most of the mainland's span: so Corsica belongs, and Easter Island does not.
// A hop of up to reachKM is allowed however small the mainland.
func mainBody(parts []landmass, reachKM float64) []landmass {
	const shortHop = 200 // km
	if len(parts) == 0 {
		return nil
	}
	span := geo.DistanceHaversine(parts[0].degrees.Min, parts[0].degrees.Max) / 1000
	kept := 1
	for from := 0; from < kept; from++ {
		for i := kept; i < len(parts); i++ {
			if gapKM(parts[from].degrees, parts[i].degrees) < max(shortHop, min(max(0.9*span, reachKM), 40*math.Sqrt(parts[i].area))) {
				parts[kept], parts[i] = parts[i], parts[kept]
				kept++
			}
		}
	}
	return parts[:kept]
}

func gapKM(a, b orb.Bound) float64 {
	onA := paint.Enclosing(a).Nearest(b.Center())
	return geo.DistanceHaversine(onA, paint.Enclosing(b).Nearest(onA)) / 1000
}
