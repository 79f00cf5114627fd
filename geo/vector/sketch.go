package vector

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/data/fault"
)

// A sketch is a feature's geometry as its file has it.
type sketch struct {
	polygons orb.MultiPolygon // each an outer ring and its holes, wound in any way
	rings    []orb.Ring       // or loose rings, which their winding tells apart
	points   []orb.Point
	other    bool // has lines or curves
}

// add repairs a sketch, and makes it the layer's next feature.
func (l *Layer) add(s sketch, values []string) error {
	if !s.finite() {
		return l.atNext(ErrDamaged)
	}
	shape := l.assemble(s.rings)
	for _, polygon := range s.polygons {
		if repaired := l.repair(polygon); repaired != nil {
			shape = append(shape, repaired)
		}
	}
	feature := Feature{Values: values}
	switch {
	case len(shape) > 0 && l.Kind != Points:
		feature.Geometry, l.Kind = shape, Areas
	case len(shape) > 0, s.other, len(s.points) > 1, len(s.points) == 1 && l.Kind == Areas:
		return l.atNext(ErrShapes)
	case len(s.points) == 1:
		feature.Geometry, l.Kind = s.points[0], Points
	}
	l.Features = append(l.Features, feature)
	return nil
}

func (l *Layer) atNext(err error) error { return fault.New("feature %d: %w", len(l.Features)+1, err) }

func (s sketch) finite() bool {
	bad := func(p orb.Point) bool { return !(math.Abs(p[0])+math.Abs(p[1]) < 1e30) }
	badRing := func(ring orb.Ring) bool { return slices.ContainsFunc(ring, bad) }
	return !badRing(s.points) && !slices.ContainsFunc(s.rings, badRing) && !slices.ContainsFunc(slices.Concat(s.polygons...), badRing)
}

// close returns a closed ring, or nil for one without area.
func (l *Layer) close(ring orb.Ring) orb.Ring {
	if len(ring) == 0 {
		return nil
	}
	open := ring[0] != ring[len(ring)-1]
	if open {
		ring = append(ring, ring[0])
	}
	if len(ring) < 4 || ring.Orientation() == 0 {
		ring = nil
	}
	if open || ring == nil {
		l.Repaired++
	}
	return ring
}

// repair does not count rewinding: where holes are listed as such, either winding is valid.
func (l *Layer) repair(polygon orb.Polygon) (kept orb.Polygon) {
	for i, ring := range polygon {
		ring = l.close(ring)
		switch {
		case ring == nil && i == 0:
			return nil
		case ring == nil:
			continue
		case (ring.Orientation() == orb.CCW) != (i == 0):
			ring.Reverse()
		}
		kept = append(kept, ring)
	}
	return kept
}

func (l *Layer) assemble(loose []orb.Ring) orb.MultiPolygon {
	var rings []orb.Ring
	var windings []orb.Orientation
	backwards, largest := false, 0.0
	for _, ring := range loose {
		ring = l.close(ring)
		if ring == nil {
			continue
		}
		rings, windings = append(rings, ring), append(windings, ring.Orientation())
		if area := math.Abs(planar.Area(ring)); area > largest {
			backwards, largest = ring.Orientation() == orb.CW, area
		}
	}
	if backwards { // the largest ring cannot be a hole
		for _, ring := range rings {
			ring.Reverse()
		}
	}
	shape := Assemble(rings)
	for i, ring := range rings {
		if ring.Orientation() != windings[i] {
			l.Repaired++
		}
	}
	return shape
}
