package paint

import (
	"math"

	"github.com/paulmach/orb"
)

// Box is an upright rectangle: its top left corner and its size.
type Box struct{ X, Y, W, H float64 }

// Around returns the box of a given size centred on p.
func Around(p orb.Point, w, h float64) Box { return Box{p[0] - w/2, p[1] - h/2, w, h} }

// Enclosing returns the box with the corners of b.
func Enclosing(b orb.Bound) Box {
	return Box{b.Min[0], b.Min[1], b.Max[0] - b.Min[0], b.Max[1] - b.Min[1]}
}

// Right is the x of the right side.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom is the y of the lower side.
func (b Box) Bottom() float64 { return b.Y + b.H }

// Centre is the middle of the box.
func (b Box) Centre() orb.Point { return orb.Point{b.X + b.W/2, b.Y + b.H/2} }

// Bound is the box in orb's terms.
func (b Box) Bound() orb.Bound {
	return orb.Bound{Min: orb.Point{b.X, b.Y}, Max: orb.Point{b.Right(), b.Bottom()}}
}

// Empty reports whether the box has no area.
func (b Box) Empty() bool { return !(b.W > 0 && b.H > 0) }

// Inset moves the sides inwards, or outwards by a negative amount.
func (b Box) Inset(x, y float64) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// Contains reports whether p is in the box or on its edge.
func (b Box) Contains(p orb.Point) bool {
	return p[0] >= b.X && p[0] <= b.Right() && p[1] >= b.Y && p[1] <= b.Bottom()
}

// Holds reports whether all of other is in the box.
func (b Box) Holds(other Box) bool {
	return other.X >= b.X && other.Y >= b.Y && other.Right() <= b.Right() && other.Bottom() <= b.Bottom()
}

// Overlaps reports whether the boxes share more than an edge.
func (b Box) Overlaps(other Box) bool {
	return b.X < other.Right() && other.X < b.Right() && b.Y < other.Bottom() && other.Y < b.Bottom()
}

// Nearest returns the point of the box that is closest to p.
func (b Box) Nearest(p orb.Point) orb.Point {
	return orb.Point{min(max(p[0], b.X), b.Right()), min(max(p[1], b.Y), b.Bottom())}
}

// CutTop removes a strip from the top of the box and returns it.
func (b *Box) CutTop(h float64) Box {
	b.Y, b.H = b.Y+h, b.H-h
	return Box{b.X, b.Y - h, b.W, h}
}

// CutBottom removes a strip from the bottom of the box and returns it.
func (b *Box) CutBottom(h float64) Box {
	b.H -= h
	return Box{b.X, b.Bottom(), b.W, h}
}

// CutLeft removes a strip from the left of the box and returns it.
func (b *Box) CutLeft(w float64) Box {
	b.X, b.W = b.X+w, b.W-w
	return Box{b.X - w, b.Y, w, b.H}
}

// CutRight removes a strip from the right of the box and returns it.
func (b *Box) CutRight(w float64) Box {
	b.W -= w
	return Box{b.Right(), b.Y, w, b.H}
}

// Ring returns the outline of the box, with its corners rounded to a radius.
func (b Box) Ring(radius float64) orb.Ring {
	radius = min(radius, b.W/2, b.H/2)
	steps := min(int(math.Ceil(radius*2)), 12)
	in := b.Inset(radius, radius)
	ring := make(orb.Ring, 0, 4*steps+5)
	for quarter, centre := range []orb.Point{{in.Right(), in.Bottom()}, {in.X, in.Bottom()}, {in.X, in.Y}, {in.Right(), in.Y}} {
		for i := 0; i <= steps; i++ {
			sin, cos := math.Sincos((float64(quarter) + float64(i)/float64(max(steps, 1))) * math.Pi / 2)
			ring = append(ring, orb.Point{centre[0] + radius*cos, centre[1] + radius*sin})
		}
	}
	return append(ring, ring[0])
}
