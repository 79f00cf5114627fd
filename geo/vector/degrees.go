package vector

import (
	"fmt"
	"math"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/project"

	"logatlas/geo/atlas"
	"logatlas/geo/proj"
)

// convert turns the layer into degrees, if its system is known.
func (l *Layer) convert(system proj.System) error {
	l.Planar = system.ToDegrees == nil
	if l.Planar {
		return nil
	}
	fits := true
	toDegrees := func(p orb.Point) orb.Point {
		p = system.ToDegrees(p)
		fits = fits && onGlobe(p)
		return p
	}
	for i, f := range l.Features {
		if f.Geometry != nil {
			l.Features[i].Geometry = wrapped(project.Geometry(f.Geometry, toDegrees))
		}
	}
	if !fits {
		return fmt.Errorf("%w, %q", ErrSystem, system.Name)
	}
	return nil
}

// onGlobe allows for longitudes from 0 to 360, and for rounding at the poles.
func onGlobe(p orb.Point) bool { return math.Abs(p[0]) <= 360.001 && math.Abs(p[1]) <= 90.001 }

// wrapped brings a point, or the middle of each polygon, between longitudes -180 and 180.
func wrapped(g orb.Geometry) orb.Geometry {
	if p, ok := g.(orb.Point); ok {
		return orb.Point{proj.Near(p[0], 0), p[1]}
	}
	for _, polygon := range g.(orb.MultiPolygon) {
		if middle := polygon.Bound().Center()[0]; math.Abs(middle) > 180 {
			project.Polygon(polygon, func(p orb.Point) orb.Point { return orb.Point{p[0] - math.Copysign(360, middle), p[1]} })
		}
	}
	return g
}

// assume takes a layer that declares no system to be in degrees if it plausibly is, and else to be planar.
func (l *Layer) assume(plausible bool) error {
	if !plausible {
		return l.convert(proj.System{})
	}
	return l.convert(proj.System{ToDegrees: func(p orb.Point) orb.Point { return p }})
}

func (l *Layer) bound() orb.Bound {
	all := make(orb.Collection, len(l.Features))
	for i, f := range l.Features {
		all[i] = f.Geometry
	}
	return all.Bound()
}

func (l *Layer) fitsGlobe() bool {
	b := l.bound()
	return onGlobe(b.Min) && onGlobe(b.Max)
}

// looksLikeDegrees asks that the layer fit the globe, with most of its features on land. Small positive numbers
// are as typical of a digitiser's units, so a layer of those must also keep to one country.
func (l *Layer) looksLikeDegrees() bool {
	const samples, coastKm, small, oneCountry = 200, 25, 30, 0.95
	if !l.fitsGlobe() {
		return false
	}
	world := atlas.NewFinder(atlas.Countries())
	counts, total, most := map[int]int{}, 0, 0
	for i := 0; i < len(l.Features); i += 1 + len(l.Features)/samples {
		g := l.Features[i].Geometry
		if g == nil {
			continue
		}
		p := g.Bound().Center()
		country := world.Near(orb.Point{proj.Near(p[0], 0), p[1]}, coastKm)
		counts[country]++
		total++
		if country >= 0 {
			most = max(most, counts[country])
		}
	}
	if b := l.bound(); min(b.Min[0], b.Min[1]) >= 0 && max(b.Max[0], b.Max[1]) <= small {
		return float64(most) >= oneCountry*float64(total)
	}
	return 2*counts[-1] < total
}
