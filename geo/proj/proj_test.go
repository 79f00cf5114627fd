package proj

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
)

func TestPublishedValues(t *testing.T) {
	const authalic = 6371007.181 // metres: the sphere with the area of WGS 84
	for _, c := range []struct {
		name      string
		got, want orb.Point // on the unit sphere
		tolerance float64
	}{
		{"Snyder's worked example", Albers(orb.Point{-96, 23}, 29.5, 45.5)(orb.Point{-75, 35}), orb.Point{0.2952720, 0.2416774}, 1e-7},
		{"PROJ's end of the equator", EqualEarth(orb.Point{180, 0}), orb.Point{17243959.06 / authalic, 0}, 1e-8},
		{"PROJ's pole", EqualEarth(orb.Point{0, 90}), orb.Point{0, 8392927.6 / authalic}, 1e-8},
		{"PROJ's two-digit example", EqualEarth(orb.Point{122, 47}), orb.Point{1.55, 0.89}, 0.007},
	} {
		if got := (orb.Point{c.got[0] / Radius, c.got[1] / Radius}); !(planar.Distance(got, c.want) <= c.tolerance) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestAreaIsKept(t *testing.T) {
	const step, tolerance = 1e-3, 1e-5
	random := rand.New(rand.NewPCG(1, 2))
	for name, project := range map[string]orb.Projection{
		"Equal Earth": EqualEarth,
		"north":       Albers(orb.Point{105, 0}, 25, 47),
		"south":       AlbersBetween(134, -44, -10),
		"equator":     AlbersBetween(118, -9, 9),
	} {
		for range 500 {
			lon, lat := random.Float64()*360-180, random.Float64()*170-85
			west, east := project(orb.Point{lon - step, lat}), project(orb.Point{lon + step, lat})
			south, north := project(orb.Point{lon, lat - step}), project(orb.Point{lon, lat + step})
			got := (east[0]-west[0])*(north[1]-south[1]) - (east[1]-west[1])*(north[0]-south[0])
			side := 2 * step * radians * Radius
			want := side * side * math.Cos(lat*radians)
			if !(math.Abs(got/want-1) < tolerance) {
				t.Fatalf("%s scales area by %g at %g, %g", name, got/want, lon, lat)
			}
		}
	}
}

func TestNear(t *testing.T) {
	for _, c := range [][3]float64{{-170, 100, 190}, {175, -100, -185}, {180, 0, 180}, {-180, 0, -180}, {730, 0, 10}} {
		if got := Near(c[0], c[1]); got != c[2] {
			t.Errorf("Near(%g, %g) = %g, want %g", c[0], c[1], got, c[2])
		}
	}
}
