package figure

import (
	"math"

	"logatlas/app/figure/paint"
)

// MaxMultiples is the most maps that Multiples shows.
const MaxMultiples = 24

// Multiples is a grid of small maps under one legend. Their legends and all but cited labels are left out, and their dots share a scale.
type Multiples struct {
	Maps   []*Map
	Titles []string
	Legend Legend
}

const multipleGap, multipleHeading = 8, 18

// shown returns the maps to draw, having made those that are framed alike share their projected shapes.
func (m Multiples) shown() (maps []*Map, titles []string) {
	for i, each := range m.Maps[:min(len(m.Maps), MaxMultiples)] {
		if each == nil {
			continue
		}
		maps, titles = append(maps, each), append(titles, item(m.Titles, i))
		each.projectLike(maps[0])
	}
	return maps, titles
}

// sharedSizes returns sizes on whose scale the dots of every map fit.
func sharedSizes(maps []*Map) (all dotSizes) {
	for _, m := range maps {
		d := m.staged().sizes
		all = dotSizes{max(all.count, d.count), max(all.total, d.total), max(all.largest, d.largest)}
	}
	return all
}

// grid is the rows and columns of small maps, and the size of each less its heading.
type grid struct {
	columns, rows int
	w, h          float64
}

func newGrid(count, columns int, aspect float64, box paint.Box) grid {
	g := grid{columns: columns, rows: (count + columns - 1) / columns}
	g.w = min((box.W+multipleGap)/float64(columns)-multipleGap, ((box.H+multipleGap)/float64(g.rows)-multipleGap-multipleHeading)/aspect)
	g.h = g.w * aspect
	return g
}

func (g grid) size() (w, h float64) {
	return float64(g.columns)*(g.w+multipleGap) - multipleGap, float64(g.rows)*(g.h+multipleHeading+multipleGap) - multipleGap
}

// spread grows the frames into the room that the grid leaves in a box, as far as they still look like maps of one area.
func (g grid) spread(box paint.Box) grid {
	const most = 1.6
	g.w = min((box.W+multipleGap)/float64(g.columns)-multipleGap, most*g.w)
	g.h = min((box.H+multipleGap)/float64(g.rows)-multipleGap-multipleHeading, most*g.h)
	return g
}

// largestGrid returns the grid in which the maps are largest.
func largestGrid(count int, aspect float64, box paint.Box) (best grid) {
	for columns := 1; columns <= count; columns++ {
		if g := newGrid(count, columns, aspect, box); g.w > best.w {
			best = g
		}
	}
	return best
}

func aspectOf(m *Map) float64 { return m.staged().frameHeight(1000) / 1000 }

// legend keys the sizes of dots as they are in a grid.
func (m Multiples) legend(maps []*Map, g grid, width float64) legendBlock {
	sizes := sharedSizes(maps)
	radii := maps[0].layout(&scene{multiple: &sizes}, paint.Box{W: g.w, H: g.h}).radii
	return legendStrip([]Legend{m.Legend}, radii, width)
}

// height is that of a grid that fills the width, and is about as high.
func (m Multiples) height(width float64) float64 {
	maps, _ := m.shown()
	if len(maps) == 0 {
		return 0
	}
	aspect := aspectOf(maps[0])
	columns := min(int(math.Ceil(math.Sqrt(float64(len(maps))*aspect))), len(maps))
	if len(maps)%columns != 0 && len(maps)%(columns+1) == 0 {
		columns++
	}
	g := newGrid(len(maps), columns, aspect, paint.Box{W: width, H: math.Inf(1)})
	_, height := g.size()
	return height + m.legend(maps, g, width).size.H
}

func (m Multiples) draw(s *scene, box paint.Box) {
	maps, titles := m.shown()
	if len(maps) == 0 {
		return
	}
	foot := m.legend(maps, largestGrid(len(maps), aspectOf(maps[0]), box), box.W).size.H
	if foot > box.H/2 {
		foot = 0
	}
	room := paint.Box{W: box.W, H: box.H - foot}
	g := largestGrid(len(maps), aspectOf(maps[0]), room)
	if min(g.w, g.h) < 8 {
		return
	}
	g = g.spread(room)
	w, h := g.size()
	block, view, sizes := paint.Around(box.Centre(), w, h+foot), s.View, sharedSizes(maps)
	s.View, s.multiple = View{}, &sizes
	defer func() { s.View, s.multiple = view, nil }()
	for i, each := range maps {
		x, y := float64(i%g.columns)*(g.w+multipleGap), float64(i/g.columns)*(g.h+multipleHeading+multipleGap)
		cell := paint.Box{X: block.X + x, Y: block.Y + y, W: g.w, H: g.h + multipleHeading}
		s.write(titles[i], cell.CutTop(multipleHeading), bold(smallSize), s.Theme.Ink, paint.Left)
		each.draw(s, cell)
	}
	legend := m.legend(maps, g, box.W)
	if legend.size.H <= foot {
		at := block.CutBottom(foot)
		at.X = max(min(at.X, box.Right()-legend.right()), box.X)
		legend.draw(s, at)
	}
}
