package proj

import (
	"math"
	"math/cmplx"

	"github.com/paulmach/orb"
)

// An ellipsoid has a major semi-axis in metres, and an eccentricity.
type ellipsoid struct{ a, e float64 }

func newEllipsoid(a, inverseFlattening float64) ellipsoid {
	if inverseFlattening == 0 {
		return ellipsoid{a, 0}
	}
	f := 1 / inverseFlattening
	return ellipsoid{a, math.Sqrt(f * (2 - f))}
}

// parallel is the radius of a parallel, Snyder's m.
func (s ellipsoid) parallel(lat float64) float64 {
	sin, cos := math.Sincos(lat)
	return cos / math.Sqrt(1-s.e*s.e*sin*sin)
}

func (s ellipsoid) isometric(lat float64) float64 {
	return math.Asinh(math.Tan(lat)) - s.e*math.Atanh(s.e*math.Sin(lat))
}

func (s ellipsoid) fromIsometric(psi float64) float64 {
	sin := math.Tanh(psi)
	for range 6 { // each round gains two digits
		sin = math.Tanh(psi + s.e*math.Atanh(s.e*sin))
	}
	return math.Asin(sin)
}

// zone measures the area from the equator to the latitude with a sine, Snyder's q.
func (s ellipsoid) zone(sin float64) float64 {
	if s.e == 0 {
		return 2 * sin
	}
	return (1 - s.e*s.e) * (sin/(1-s.e*s.e*sin*sin) + math.Atanh(s.e*sin)/s.e)
}

func (s ellipsoid) fromZone(q float64) float64 {
	sin := q / 2
	for range 4 { // Newton's method
		w := 1 - s.e*s.e*sin*sin
		sin += (q - s.zone(sin)) * w * w / (2 * (1 - s.e*s.e))
	}
	if math.Abs(math.Abs(sin)-1) < 1e-9 {
		sin = math.Round(sin)
	}
	return math.Asin(sin)
}

// A grid holds the parameters of a projected system, in metres and radians.
// Its formulas are from Snyder 1987, Map Projections: A Working Manual.
type grid struct {
	ellipsoid
	lon0, lat0, lat1, lat2   float64
	unit, scale, east, north float64
}

// An inverse takes a point of the unit ellipsoid's map to radians from the central meridian and the equator.
type inverse func(x, y float64) (lon, lat float64)

func (g grid) toDegrees(invert inverse) orb.Projection {
	return func(p orb.Point) orb.Point {
		lon, lat := invert((p[0]*g.unit-g.east)/(g.a*g.scale), (p[1]*g.unit-g.north)/(g.a*g.scale))
		return orb.Point{(g.lon0 + lon) / radians, lat / radians}
	}
}

// mercator is chapter 7.
func (g grid) mercator() inverse {
	m := g.parallel(g.lat1)
	return func(x, y float64) (float64, float64) { return x / m, g.fromIsometric(y / m) }
}

// albers is chapter 14.
func (g grid) albers() inverse {
	m1, m2, q1 := g.parallel(g.lat1), g.parallel(g.lat2), g.zone(math.Sin(g.lat1))
	n := math.Sin(g.lat1)
	if g.lat1 != g.lat2 {
		n = (m1*m1 - m2*m2) / (g.zone(math.Sin(g.lat2)) - q1)
	}
	c := m1*m1 + n*q1
	rho0 := math.Sqrt(c-n*g.zone(math.Sin(g.lat0))) / n
	return func(x, y float64) (float64, float64) {
		x, y = n*x, n*(rho0-y)
		return math.Atan2(x, y) / n, g.fromZone((c - x*x - y*y) / n)
	}
}

// lambertConic is chapter 15.
func (g grid) lambertConic() inverse {
	m1, psi1 := g.parallel(g.lat1), g.isometric(g.lat1)
	n := math.Sin(g.lat1)
	if g.lat1 != g.lat2 {
		n = math.Log(m1/g.parallel(g.lat2)) / (g.isometric(g.lat2) - psi1)
	}
	rho0 := m1 / n * math.Exp(n*(psi1-g.isometric(g.lat0)))
	return func(x, y float64) (float64, float64) {
		x, y = n*x, n*(rho0-y)
		return math.Atan2(x, y) / n, g.fromIsometric(psi1 - math.Log(math.Hypot(x, y)/m1)/n)
	}
}

// lambertAzimuthal is chapter 24.
func (g grid) lambertAzimuthal() inverse {
	pole := g.zone(1)
	radius, sin0 := math.Sqrt(pole/2), g.zone(math.Sin(g.lat0))/pole
	cos0, d := math.Sqrt(1-sin0*sin0), 1.0
	if cos0 > 1e-7 {
		d = g.parallel(g.lat0) / (radius * cos0)
	}
	return func(x, y float64) (float64, float64) {
		x, y = x/d, y*d
		rho := max(math.Hypot(x, y), 1e-300)
		sin, cos := math.Sincos(2 * math.Asin(rho/(2*radius)))
		return math.Atan2(x*sin, rho*cos0*cos-y*sin0*sin), g.fromZone(pole * (cos*sin0 + y*sin*cos0/rho))
	}
}

// transverseMercator is Krüger's series to the third order (Karney 2011, Journal of Geodesy 85, equations 35 and 36).
func (g grid) transverseMercator() inverse {
	b := math.Sqrt(1 - g.e*g.e)
	n := (1 - b) / (1 + b)
	n2, n3 := n*n, n*n*n
	radius := (1 + n2/4 + n2*n2/64) / (1 + n)
	series := func(z complex128, c1, c2, c3 float64) complex128 {
		return complex(c1, 0)*cmplx.Sin(2*z) + complex(c2, 0)*cmplx.Sin(4*z) + complex(c3, 0)*cmplx.Sin(6*z)
	}
	origin := complex(math.Atan(math.Sinh(g.isometric(g.lat0))), 0)
	origin += series(origin, n/2-2*n2/3+5*n3/16, 13*n2/48-3*n3/5, 61*n3/240)
	return func(x, y float64) (float64, float64) {
		z := origin + complex(y/radius, x/radius)
		z -= series(z, n/2-2*n2/3+37*n3/96, n2/48+n3/15, 17*n3/480)
		sin, cos := math.Sincos(real(z))
		return math.Atan2(math.Sinh(imag(z)), cos), g.fromIsometric(math.Atanh(sin / math.Cosh(imag(z))))
	}
}
