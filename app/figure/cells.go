package figure

import (
	"image/color"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
)

// Cell is a square of a grid, in degrees.
type Cell struct {
	Bound orb.Bound
	Fill  color.Color // nil is noise
}

// addCells takes each cell to the upright box round it. In a local projection that is the cell itself.
func (g *ground) addCells(cells []Cell) {
	g.cells = make([]Cell, len(cells))
	for i, c := range cells {
		b := c.Bound
		corners := orb.MultiPoint{g.point(b.Min), g.point(b.LeftTop()), g.point(b.Max), g.point(b.RightBottom())}
		g.cells[i] = Cell{corners.Bound(), or(c.Fill, Category(-1))}
	}
}

// drawCells leaves the cells a little translucent, so that the tracks under them still give bearings.
func (d *mapScene) drawCells(markOf func(int) Mark) {
	const opacity = 0.86
	picked := d.picked
	if picked.count == 0 {
		d.fillCells(opacity, func(int) bool { return true })
	} else {
		d.fillCells(fadedShare, func(i int) bool { return !picked.has(i) })
		d.fillCells(opacity, picked.has)
	}
	for i, c := range d.ground.cells {
		if picked.count == 1 && picked.has(i) {
			d.pen.Border(d.Theme.Selection, selectionWidth, d.camera.box(c.Bound).Inset(-3, -3), 1)
		}
	}
	if markOf != nil {
		d.probes = append(d.probes, d.cellFinder(d.ground.cells, markOf))
	}
}

func (d *mapScene) fillCells(opacity float64, wanted func(int) bool) {
	const least = 1.5 // pixels each way
	inks := map[color.Color]color.Color{}
	for i, c := range d.ground.cells {
		box := d.camera.box(c.Bound)
		if !box.Overlaps(d.frame) || !wanted(i) {
			continue
		}
		if inks[c.Fill] == nil {
			inks[c.Fill] = faded(d.Theme.adapt(c.Fill), opacity)
		}
		if min(box.W, box.H) < 1 {
			box = paint.Around(box.Centre(), max(box.W, least), max(box.H, least))
		}
		d.pen.Tile(inks[c.Fill], box)
	}
}

// cellFinder finds the cell under the pointer, or else the nearest within reach.
func (l mapLayout) cellFinder(cells []Cell, markOf func(int) Mark) probe {
	return func(at orb.Point) (Mark, bool) {
		if !l.shows(at) {
			return Mark{}, false
		}
		best, nearest := -1, reach*reach
		for i := range cells {
			if squared := planar.DistanceSquared(l.camera.box(cells[i].Bound).Nearest(at), at); squared <= nearest {
				best, nearest = i, squared
			}
		}
		if best < 0 {
			return Mark{}, false
		}
		return markOf(best), true
	}
}
