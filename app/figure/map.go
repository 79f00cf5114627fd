package figure

import (
	"image/color"
	"slices"
	"sync"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
	"logatlas/geo/atlas"
)

// Map is a choropleth, a dot map or both. It keeps its projected shapes, so use one by pointer.
type Map struct {
	Within string // a country's code, or "" for the world; its units that are not in Areas are plain land

	// Extent, if set, is the degrees to fit instead. Across longitude 180, either
	// Min.Lon > Max.Lon or Max.Lon > 180 will do.
	Extent *orb.Bound

	Own    bool // draw only the Areas, and nothing of the atlas
	Planar bool // coordinates are in unknown units: as Own, and with no projection or scale bar

	Areas   []Area // if they are from atlas.Custom and there is no Extent, the map fits them
	Dots    []Dot
	Legends []Legend

	// A map with cells or tracks may be as small as a walk, and its land is only a quiet background.
	Cells     []Cell
	CellMark  func(i int) Mark
	Highlight Highlight // over Cells
	Tracks    []Track
	Towns     []Tag // as many are shown as suit the frame
	Tags      []Tag // the names of clusters

	once   sync.Once
	ground *ground
}

// Area is a region and how to show it.
type Area struct {
	Region   *atlas.Region
	Fill     color.Color // nil for plain land
	Hatched  bool        // no data
	Label    string
	Priority float64 // higher is labelled first; above 0, a filled area too small for its label gets a leader line
	Cited    bool    // the words around the map name it, so it is labelled however crowded, and on a small multiple too
	Mark     Mark
}

// Dot is a circle at a place.
type Dot struct {
	At       orb.Point
	Size     float64     // its area is in proportion, down to a visible minimum
	Fill     color.Color // nil for the theme's
	Hollow   bool        // no class
	Label    string
	Priority float64 // higher is labelled first
	Cited    bool    // as for an Area
	Layer    int     // higher on top; within a layer, small on top of large
	Mark     Mark
}

// Albers reports whether the map is in an Albers projection, and not in Equal Earth.
func (m *Map) Albers() bool { return m.projected().albers && !m.Planar }

// OutOfFrame returns the areas that lie wholly beyond the frame and are in no inset, so that a caption can say so.
func (m *Map) OutOfFrame() (far []Area) {
	g := m.projected()
	for _, a := range g.areas {
		holds := func(in *inset) bool { return slices.Contains(in.units, a.Region) }
		if a.listed && g.albers && !a.shape.fine().bound.Intersects(g.body) && !slices.ContainsFunc(g.insets, holds) {
			far = append(far, a.Area)
		}
	}
	return far
}

func (m *Map) projected() *ground {
	m.once.Do(func() { m.ground = newGround(m, newBase(m)) })
	return m.ground
}

// projectLike spares a map that is framed like another the work of projecting the same shapes.
func (m *Map) projectLike(other *Map) {
	if m.framedLike(other) {
		shared := other.projected().base
		m.once.Do(func() { m.ground = newGround(m, shared) })
	}
}

func (m *Map) staged() *stage { return &m.projected().stage }

func (m *Map) height(width float64) float64 { return m.staged().height(width) }

// layout leaves out the legends of a small multiple.
func (m *Map) layout(s *scene, box paint.Box) mapLayout {
	if s.multiple == nil {
		return m.staged().layout(box, s.foot)
	}
	bare := *m.staged()
	bare.legends, bare.sizes = nil, *s.multiple
	return bare.layout(box, 0)
}

// mapScene is one drawing of a map.
type mapScene struct {
	*scene
	mapLayout
	Theme  Theme // the scene's, with quieter land on a local map
	ground *ground
	areas  []shownArea
	dots   []shownDot
	picked picks // of the cells
}

func (m *Map) draw(s *scene, box paint.Box) {
	d := &mapScene{scene: s, mapLayout: m.layout(s, box), Theme: s.Theme, ground: m.projected()}
	d.frame = s.pen.Snap(d.frame)
	if min(d.frame.W, d.frame.H) < 8 {
		return
	}
	if d.ground.local {
		d.Theme = s.Theme.local()
	}
	d.camera = d.ground.viewed(s, d.mapLayout, box)
	d.picked = m.Highlight.picks(s.Selected, len(m.Cells), m.CellMark)
	outer := s.pen.Clip
	s.pen.Clip = d.frame
	d.drawSea()
	d.drawAbroad()
	d.drawAreas()
	d.drawProvinces()
	d.drawFaintTracks()
	d.drawCells(m.CellMark)
	d.drawRoutes()
	d.drawDots()
	s.probes = append(s.probes, finder{d.mapLayout, d.areas, d.dots}.find)
	d.drawSelection()
	insets := d.drawInsets()
	if s.multiple == nil {
		d.drawLabels(append(insets, d.card, d.drawScaleBar())...)
	} else {
		d.labelMultiple(insets...)
	}
	d.drawFrame()
	s.pen.Clip = outer
	d.legend.draw(s, d.card)
}
