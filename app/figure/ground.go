package figure

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
)

// ground is all of a map that does not depend on its size or view, in projected kilometres.
type ground struct {
	*base
	stage
	insetMaps []groundInset
	areas     []groundArea
	abroad    []*shape
	dots      []groundDot // from the bottom up
	named     []int       // the dots with labels: the cited, then by falling priority

	provinces     []*shape
	cells         []Cell
	faint, routes []Track // without and with a colour
	faintKM       float64
	routePoints   int
	towns, tags   []Tag // by falling priority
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

func newGround(m *Map, b *base) *ground {
	g := &ground{base: b, stage: stage{body: b.extent, globe: b.world, local: m.local(), legends: m.Legends}}
	g.addAreas(m.Areas)
	if !m.alone() {
		g.addAbroad()
	}
	for _, in := range b.insets {
		g.insetMaps = append(g.insetMaps, in.filled(m))
	}
	g.addDots(m.Dots)
	g.addCells(m.Cells)
	g.addTracks(m.Tracks)
	g.towns, g.tags = rankTags(m.Towns, g.point), rankTags(m.Tags, g.point)
	if g.local && g.albers && m.Extent != nil && !m.alone() {
		g.addProvinces(*m.Extent, m.Within)
	}
	g.sampleSubject(m.Extent == nil)
	return g
}

func (g *ground) addAreas(areas []Area) {
	listed := map[*atlas.Region]bool{}
	add := func(a Area) {
		g.areas = append(g.areas, groundArea{a, listed[a.Region], g.shape(a.Region), g.point(a.Region.Label)})
	}
	for _, a := range areas {
		listed[a.Region] = true
	}
	for _, unit := range g.units {
		if !listed[unit] {
			add(Area{Region: unit})
		}
	}
	for _, a := range areas {
		if a.Region != nil {
			add(a)
		}
	}
}

func (g *ground) addAbroad() {
	for _, country := range atlas.Countries() {
		if !slices.ContainsFunc(g.units, func(unit *atlas.Region) bool { return unit.Country == country.Code }) {
			g.abroad = append(g.abroad, g.shape(country))
		}
	}
}

func (g *ground) addDots(dots []Dot) {
	var drawable []*Dot
	for i := range dots {
		if d := &dots[i]; finite(d.At[0]+d.At[1]) && (g.planar || math.Abs(d.At.Lat()) <= 90) {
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
	slices.SortStableFunc(g.named, func(a, b int) int { return cmp.Compare(g.dots[b].precedence(), g.dots[a].precedence()) })
}

func (d *Dot) precedence() float64 {
	if d.Cited {
		return math.Inf(1)
	}
	return d.Priority
}

// sampleSubject samples the dots, cells, coloured tracks and, if wanted, borders.
// On the world, small islands count only when they are coloured.
func (g *ground) sampleSubject(borders bool) {
	add := g.sampler()
	for _, in := range g.insets {
		for _, c := range lattice(12) {
			add(c.place(paint.Enclosing(in.place), 0, 0).Centre())
		}
	}
	for _, c := range g.cells {
		add(c.Bound.Center())
	}
	for _, t := range g.routes {
		for _, p := range t.Line {
			add(p)
		}
	}
	for _, d := range g.dots {
		add(d.at)
	}
	for _, a := range g.areas {
		if !borders || g.globe && a.Region.Code == "AQ" && !a.coloured() {
			continue
		}
		detail := a.shape.fine
		if g.globe {
			detail = a.shape.coarse
		}
		for _, r := range detail().rings {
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

// addProvinces keeps the provinces round an extent that are not areas of the map already.
func (g *ground) addProvinces(extent orb.Bound, within string) {
	size := paint.Enclosing(extent)
	near := extent.Pad(max(size.W, size.H, 0.1))
	for _, country := range atlas.Countries() {
		if country.Code == within || !country.Bound().Intersects(near) {
			continue
		}
		for _, province := range atlas.Provinces(country.Code) {
			if province.Bound().Intersects(near) {
				g.provinces = append(g.provinces, g.shape(province))
			}
		}
	}
}
