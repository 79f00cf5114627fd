// Package proj holds equal-area map projections of the sphere, and turns the systems of GIS files into degrees.
//
// A projection takes longitude and latitude in degrees, and gives kilometres east and north.
// Longitudes are not wrapped, so that a shape which crosses longitude 180 stays whole: see [Near].
package proj

import (
	"math"

	"github.com/paulmach/orb"
)

// Radius is the Earth's mean radius in kilometres.
const Radius = 6371.0088

const radians = math.Pi / 180

// Near returns the longitude, equal to lon modulo 360, that is closest to meridian.
func Near(lon, meridian float64) float64 {
	if math.Abs(lon-meridian) <= 180 {
		return lon
	}
	return meridian + math.Remainder(lon-meridian, 360)
}

// Albers returns the conic projection that is true to scale along two parallels
// (Snyder 1987, Map Projections: A Working Manual, equations 14-1 to 14-6).
// Parallels that mirror each other about the equator give its limit, a cylinder.
func Albers(origin orb.Point, parallel1, parallel2 float64) orb.Projection {
	sin1, cos1 := math.Sincos(parallel1 * radians)
	n := (sin1 + math.Sin(parallel2*radians)) / 2
	if math.Abs(n) < 1e-6 {
		return cylinder(origin, cos1)
	}
	c := cos1*cos1 + 2*n*sin1
	rho := func(lat float64) float64 { return Radius * math.Sqrt(max(0, c-2*n*math.Sin(lat*radians))) / n }
	rho0 := rho(origin.Lat())
	return func(p orb.Point) orb.Point {
		sin, cos := math.Sincos(n * (p.Lon() - origin.Lon()) * radians)
		r := rho(p.Lat())
		return orb.Point{r * sin, rho0 - r*cos}
	}
}

func cylinder(origin orb.Point, stretch float64) orb.Projection {
	return func(p orb.Point) orb.Point {
		rise := math.Sin(p.Lat()*radians) - math.Sin(origin.Lat()*radians)
		return orb.Point{Radius * (p.Lon() - origin.Lon()) * radians * stretch, Radius * rise / stretch}
	}
}

// AlbersBetween returns an Albers projection that suits the latitudes from south to north:
// its standard parallels lie a sixth of the way in from each.
func AlbersBetween(meridian, south, north float64) orb.Projection {
	sixth := (north - south) / 6
	return Albers(orb.Point{meridian, (south + north) / 2}, south+sixth, north-sixth)
}

// EqualEarth is the world projection of Šavrič, Patterson and Jenny (2018), centred on Greenwich.
func EqualEarth(p orb.Point) orb.Point {
	const a1, a2, a3, a4 = 1.340264, -0.081106, 0.000893, 0.003796
	m := math.Sqrt(3) / 2
	sin := m * math.Sin(p.Lat()*radians)
	t := math.Asin(sin)
	t2 := t * t
	t6 := t2 * t2 * t2
	slope := a1 + 3*a2*t2 + t6*(7*a3+9*a4*t2)
	return orb.Point{
		Radius * p.Lon() * radians * math.Sqrt(1-sin*sin) / (m * slope),
		Radius * t * (a1 + a2*t2 + t6*(a3+a4*t2)),
	}
}
