package trace

import (
	"math"

	"github.com/paulmach/orb"
)

// The Krasovsky 1940 ellipsoid, on which GCJ-02 measures its shift.
const (
	semiMajorAxis = 6378245
	eccentricity2 = 0.00669342162296594323
)

// fromGCJ02 undoes the shift to within centimetres. The shift varies slowly, so repeating its subtraction converges.
// Points outside the box around China were never shifted.
func fromGCJ02(p orb.Point) orb.Point {
	china := orb.Bound{Min: orb.Point{72.004, 0.8293}, Max: orb.Point{137.8347, 55.8271}}
	if !china.Contains(p) {
		return p
	}
	wgs := p
	for range 3 {
		lon, lat := shift(wgs)
		wgs = orb.Point{p.Lon() - lon, p.Lat() - lat}
	}
	return wgs
}

// shift is the degrees that GCJ-02 adds to a point of WGS 84.
func shift(p orb.Point) (lon, lat float64) {
	wave := func(metres, halfTurns float64) float64 { return metres * math.Sin(halfTurns*math.Pi) * 2 / 3 }
	x, y := p.Lon()-105, p.Lat()-35
	ripple, root := wave(20, 6*x)+wave(20, 2*x), math.Sqrt(math.Abs(x))
	east := 300 + x + 2*y + 0.1*x*x + 0.1*x*y + 0.1*root + ripple +
		wave(20, x) + wave(40, x/3) + wave(150, x/12) + wave(300, x/30)
	north := -100 + 2*x + 3*y + 0.2*y*y + 0.1*x*y + 0.2*root + ripple +
		wave(20, y) + wave(40, y/3) + wave(160, y/12) + wave(320, y/30)

	sin, cos := math.Sincos(p.Lat() * radiansPerDegree)
	w := 1 - eccentricity2*sin*sin
	parallelRadius := semiMajorAxis / math.Sqrt(w) * cos
	meridianRadius := semiMajorAxis * (1 - eccentricity2) / (w * math.Sqrt(w))
	return east / parallelRadius / radiansPerDegree, north / meridianRadius / radiansPerDegree
}
