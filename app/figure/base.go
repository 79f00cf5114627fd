package figure

import (
	"math"
	"slices"
	"sync"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
	"logatlas/geo/proj"
)

// base is how a map is projected and framed. Maps that differ only in their data can share one.
type base struct {
	projection
	extent orb.Bound       // what is framed, projected
	world  bool            // that is the whole world
	units  []*atlas.Region // plain land, unless they are among the areas
	insets []*inset
	shapes sync.Map // *atlas.Region to *shape
}

// local reports whether the land is only a background.
func (m *Map) local() bool { return len(m.Cells)+len(m.Tracks)+len(m.Towns) > 0 }

// alone reports whether nothing of the atlas is drawn.
func (m *Map) alone() bool { return m.Own || m.Planar }

func (a Area) custom() bool { return a.Region != nil && a.Region.Country == "" }

// fitsAreas reports whether the areas, and not the atlas, say what to frame.
func (m *Map) fitsAreas() bool {
	return m.Extent == nil && (m.alone() || slices.ContainsFunc(m.Areas, Area.custom))
}

func (m *Map) framedLike(other *Map) bool {
	return m.Within == other.Within && m.Own == other.Own && m.Planar == other.Planar && m.local() == other.local() &&
		(m.Extent == other.Extent || m.Extent != nil && other.Extent != nil && *m.Extent == *other.Extent) &&
		m.fitsAreas() == other.fitsAreas() &&
		(!m.fitsAreas() || slices.EqualFunc(m.Areas, other.Areas, func(a, b Area) bool { return a.Region == b.Region }))
}

func newBase(m *Map) *base {
	b := &base{}
	if !m.alone() && (m.Within != "" || !m.fitsAreas()) {
		b.units = atlas.Units(m.Within)
	}
	switch {
	case m.Planar:
		b.projection, b.extent = framePlane(m.span())
	case m.Extent != nil:
		b.projection, b.extent = frameExtent(*m.Extent, m.local())
	case m.fitsAreas():
		b.projection, b.extent = frameExtent(m.span(), true)
	case m.Within != "" && len(b.units) > 0:
		b.frameCountry(m.Within)
	}
	if b.project == nil {
		b.world = true
		b.projection = projection{project: proj.EqualEarth}
		b.extent = b.bound(wholeWorld())
	}
	return b
}

// span returns the extent or else the box round the areas and dots, across longitude 180 if that is narrower.
func (m *Map) span() orb.Bound {
	if m.Extent != nil {
		return *m.Extent
	}
	var plain, pacific orb.MultiPoint
	add := func(b orb.Bound) {
		if !b.IsEmpty() && finite(b.Min[0]+b.Min[1]+b.Max[0]+b.Max[1]) {
			turned := turnedTo(b, 180)
			plain, pacific = append(plain, b.Min, b.Max), append(pacific, turned.Min, turned.Max)
		}
	}
	for _, a := range m.Areas {
		if a.Region != nil {
			for _, polygon := range a.Region.Shape() {
				add(polygon.Bound())
			}
		}
	}
	if len(m.Areas) == 0 {
		for i := range m.Dots {
			add(m.Dots[i].At.Bound())
		}
	}
	if !m.Planar && paint.Enclosing(pacific.Bound()).W < paint.Enclosing(plain.Bound()).W-1 {
		return pacific.Bound()
	}
	return plain.Bound()
}

// framePlane scales unknown units so that the map is drawn as a country of middling size would be.
func framePlane(b orb.Bound) (projection, orb.Bound) {
	const side = 1000
	size := paint.Enclosing(b)
	scale, middle := side/math.Max(size.W, size.H), b.Center()
	if amount(scale) == 0 {
		scale = 1
	}
	p := projection{albers: true, planar: true, project: func(at orb.Point) orb.Point {
		return orb.Point{(at[0] - middle[0]) * scale, (at[1] - middle[1]) * scale}
	}}
	return p, paint.Around(orb.Point{}, amount(size.W)*scale, amount(size.H)*scale).Bound().Pad(side / 50)
}

func (b *base) shape(r *atlas.Region) *shape {
	s, found := b.shapes.Load(r)
	if !found {
		s, _ = b.shapes.LoadOrStore(r, b.newShape(r))
	}
	return s.(*shape)
}
