package paint

import "github.com/paulmach/orb"

// Along goes the share t of the way from one point to another.
func Along(from, to orb.Point, t float64) orb.Point {
	return orb.Point{from[0] + (to[0]-from[0])*t, from[1] + (to[1]-from[1])*t}
}

// Crosses reports whether the segments from a to b and from c to d cross. Touching does not count.
func Crosses(a, b, c, d orb.Point) bool { return straddles(a, b, c, d) && straddles(c, d, a, b) }

// straddles reports whether c and d are on opposite sides of the line through a and b.
func straddles(a, b, c, d orb.Point) bool {
	side := func(p orb.Point) float64 { return (b[0]-a[0])*(p[1]-a[1]) - (b[1]-a[1])*(p[0]-a[0]) }
	return side(c)*side(d) < -1e-9
}
