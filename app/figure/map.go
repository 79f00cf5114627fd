package figure

import (
	"image/color"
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

	Areas   []Area
	Dots    []Dot
	Legends []Legend

	// A map with cells or tracks may be as small as a walk, and its land is only a quiet background.
	Cells     []Cell
	CellMark  func(i int) Mark // asked only for the cell under the pointer
	Highlight Highlight        // over Cells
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
	Mark     Mark
}

// Dot is a circle at a place.
type Dot struct {
	At       orb.Point
	Size     float64     // its area is in proportion, down to a visible minimum
	Fill     color.Color // nil for the theme's
	Hollow   bool        // no class
	Label    string
	Priority float64 // on the same scale as an Area's
	Layer    int     // higher on top; within a layer, small on top of large
	Mark     Mark
}

// Cell is a square of a grid, in degrees.
type Cell struct {
	Bound orb.Bound
	Fill  color.Color
}

// Track is a path in degrees.
type Track struct {
	Line   orb.LineString
	Colour color.Color // nil for a faint ink under the cells, which gives bearings as roads would
	Width  float64     // 0 for the usual
}

// Albers reports whether the map is in an Albers projection, and not in Equal Earth.
func (m *Map) Albers() bool { return m.projected().albers }

// OutOfFrame returns the areas that lie wholly beyond the framed main body of the country,
// such as France's overseas regions, so that a caption can say so.
func (m *Map) OutOfFrame() (far []Area) {
	g := m.projected()
	for _, a := range g.areas {
		if a.listed && g.albers && !a.shape.fine().bound.Intersects(g.body) {
			far = append(far, a.Area)
		}
	}
	return far
}

func (m *Map) projected() *ground {
	m.once.Do(func() { m.ground = newGround(m) })
	return m.ground
}

// mapScene is one drawing of a map.
type mapScene struct {
	*scene
	mapLayout
	ground *ground
	areas  []shownArea
	dots   []shownDot
}

// reach is how far from a tiny mark the pointer may be.
const reach = 6.0

func (m *Map) draw(s *scene, box paint.Box) {
	d := &mapScene{scene: s, mapLayout: m.layout(box), ground: m.projected()}
	if d.frame = s.pen.Snap(d.frame); min(d.frame.W, d.frame.H) < 8 {
		return
	}
	d.camera = m.viewed(s, d.camera, box)
	outer := s.pen.Clip
	s.pen.Clip = d.frame
	d.drawSea()
	d.drawAbroad()
	d.drawAreas()
	d.drawDots()
	d.drawSelection()
	scaleBar := d.drawScaleBar()
	d.drawLabels(d.card, scaleBar)
	d.drawFrame()
	s.pen.Clip = outer
	d.legend.draw(s, d.card)
	s.probes = append(s.probes, finder{d.frame, d.card, d.areas, d.dots}.find)
}

// viewed applies the scene's view. Paper has another shape than the window, so there it fits what the window showed.
func (m *Map) viewed(s *scene, fitted camera, box paint.Box) camera {
	if !s.printing || s.View == (View{}) {
		return fitted.through(s.View, box)
	}
	window := paint.Box{W: s.View.window[0], H: s.View.window[1]}
	shown := m.layout(window)
	return fit(shown.camera.through(s.View, window).sees(shown.frame), m.layout(box).frame)
}
