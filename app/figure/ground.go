package figure

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
	"logatlas/geo/proj"
)

// ground is all of a map that does not depend on its size or view, in projected kilometres.
type ground struct {
	projection
	body    orb.Bound // what the map frames
	globe   bool      // the body is the whole world
	areas   []groundArea
	abroad  []*shape
	dots    []groundDot // from the bottom up
	named   []int       // the dots with labels, by falling priority
	sizes   dotSizes
	subject []orb.Point // a sample of what a legend must not hide
}

type groundArea struct {
	Area
	listed bool // in Map.Areas
	shape  *shape
	anchor orb.Point
}

type groundDot struct {
	Dot // a copy, so that drawing reads memory in order
	at  orb.Point
}

func newGround(m *Map) *ground {
	g, units := &ground{}, atlas.Units(m.Within)
	switch {
	case m.Extent != nil:
		g.projection, g.body = frameExtent(*m.Extent)
	case m.Within != "" && len(units) > 0:
		g.projection, g.body = frameCountry(m.Within, units)
	}
	if g.globe = g.project == nil; g.globe {
		g.projection = projection{project: proj.EqualEarth}
		g.body = g.bound(wholeWorld())
	}
	g.addAreas(m.Areas, units)
	g.addDots(m.Dots)
	g.sampleSubject(m.Extent == nil)
	return g
}

func (g *ground) addAreas(areas []Area, units []*atlas.Region) {
	listed, mapped := map[*atlas.Region]bool{}, map[string]bool{}
	add := func(a Area) {
		g.areas = append(g.areas, groundArea{a, listed[a.Region], g.shape(a.Region), g.point(a.Region.Label)})
	}
	for _, a := range areas {
		listed[a.Region] = true
	}
	for _, unit := range units {
		if mapped[unit.Country] = true; !listed[unit] {
			add(Area{Region: unit})
		}
	}
	for _, a := range areas {
		if a.Region != nil {
			add(a)
		}
	}
	for _, country := range atlas.Countries() {
		if !mapped[country.Code] {
			g.abroad = append(g.abroad, g.shape(country))
		}
	}
}

func (g *ground) addDots(dots []Dot) {
	var drawable []*Dot
	for i := range dots {
		if d := &dots[i]; finite(d.At.Lon()) && math.Abs(d.At.Lat()) <= 90 {
			drawable = append(drawable, d)
		}
	}
	slices.SortFunc(drawable, func(a, b *Dot) int { return cmp.Or(cmp.Compare(a.Layer, b.Layer), cmp.Compare(b.Size, a.Size)) })
	g.dots = make([]groundDot, len(drawable))
	for i, d := range drawable {
		g.dots[i] = groundDot{*d, g.point(d.At)}
		g.sizes.add(d.Size)
		if d.Label != "" {
			g.named = append(g.named, i)
		}
	}
	slices.SortStableFunc(g.named, func(a, b int) int { return cmp.Compare(g.dots[b].Priority, g.dots[a].Priority) })
}

// sampleSubject keeps one point in each cell of a grid that holds a dot or, if wanted, a border.
// On the world, small islands count only when they are coloured.
func (g *ground) sampleSubject(borders bool) {
	const cells = 128
	var taken [cells + 1][cells + 1]bool
	body := paint.Enclosing(g.body)
	add := func(p orb.Point) {
		if !body.Contains(p) {
			return
		}
		if cell := &taken[int((p[0]-body.X)/body.W*cells)][int((p[1]-body.Y)/body.H*cells)]; !*cell {
			*cell, g.subject = true, append(g.subject, p)
		}
	}
	for _, d := range g.dots {
		add(d.at)
	}
	for _, a := range g.areas {
		if !borders || g.globe && a.Region.Code == "AQ" && !a.coloured() {
			continue
		}
		for _, r := range a.shape.detail(!g.globe).rings {
			if !g.globe || a.coloured() || r.area > 20_000 {
				for _, p := range r.points {
					add(p)
				}
			}
		}
	}
}

// coloured reports whether an area has more to show than no data, zero or no significance.
func (a Area) coloured() bool {
	return a.Fill != nil && nrgba(a.Fill) != rgb(0xFFFFFF) && nrgba(a.Fill) != HotspotColor(0)
}
