package figure

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
)

// landmass is one polygon of a country.
type landmass struct {
	ring    orb.Ring
	degrees orb.Bound // with longitudes near those of the largest landmass
	area    float64   // km²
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

// farKM is the crossing beyond which land is another part of its country.
const farKM = 450

// part is some units of a country that lie together.
type part struct {
	units []*atlas.Region
	land  []landmass
	area  float64 // km²
}

func (p part) near(other part) bool {
	return slices.ContainsFunc(p.land, func(a landmass) bool {
		return slices.ContainsFunc(other.land, func(b landmass) bool {
			return gapKM(a.degrees, turnedTo(b.degrees, a.degrees.Center().Lon())) < farKM
		})
	})
}

func (p part) joined(other part) part {
	return part{append(p.units, other.units...), append(p.land, other.land...), p.area + other.area}
}

// partsOf groups the units that are within a short crossing of each other, largest group first.
func partsOf(units []*atlas.Region) (parts []part) {
	for _, unit := range units {
		p := part{units: []*atlas.Region{unit}, land: mainBody(landmasses(unit), 0)}
		for _, l := range p.land {
			p.area += l.area
		}
		alone := p
		parts = slices.DeleteFunc(parts, func(other part) bool {
			near := alone.near(other)
			if near {
				p = other.joined(p)
			}
			return near
		})
		parts = append(parts, p)
	}
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(b.area, a.area) })
	return parts
}

// farParts splits off the parts that get an inset: those much smaller than the main one, but more than rocks.
func farParts(units []*atlas.Region) (home []*atlas.Region, far []part) {
	const most, leastKM2, greatestShare = 6, 150, 0.3
	parts := partsOf(units)
	for _, p := range parts {
		if p.area >= leastKM2 && p.area < greatestShare*parts[0].area && len(far) < most {
			far = append(far, p)
		} else {
			home = append(home, p.units...)
		}
	}
	return home, far
}
