package weights

import (
	"fmt"
	"math"

	"github.com/paulmach/orb"

	"logatlas/geo/proj"
)

// vector is a point on the unit sphere, where longitude 180 and the poles are nothing special.
type vector [3]float64

func toVector(p orb.Point) vector {
	sinLon, cosLon := math.Sincos(p.Lon() * math.Pi / 180)
	sinLat, cosLat := math.Sincos(p.Lat() * math.Pi / 180)
	return vector{cosLat * cosLon, cosLat * sinLon, sinLat}
}

// chord2 returns the square of the straight line between two points, which grows with their distance.
func chord2(a, b *vector) float64 {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return x*x + y*y + z*z
}

func kilometres(chord2 float64) float64 {
	return 2 * proj.Radius * math.Asin(min(1, math.Sqrt(chord2)/2))
}

// reach returns the squared chord that spans km, and a few micrometres more,
// so that rounding never excludes a place at exactly that distance.
func reach(km float64) float64 {
	chord := 2*math.Sin(min(km/proj.Radius, math.Pi)/2) + 1e-12
	return chord * chord
}

func checkPlaces(places []orb.Point) error {
	for _, p := range places {
		if onGlobe := math.Abs(p.Lon()) <= 360 && math.Abs(p.Lat()) <= 90; !onGlobe {
			return fmt.Errorf("%w: %g, %g", ErrCoordinates, p.Lon(), p.Lat())
		}
	}
	return nil
}
