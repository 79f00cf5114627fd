package figure

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// corner is a corner of a box, as shares of its width and height.
type corner struct{ x, y float64 }

var topLeft, topRight, bottomLeft, bottomRight = corner{0, 0}, corner{1, 0}, corner{0, 1}, corner{1, 1}

// place returns a box of the given size in this corner of another.
func (c corner) place(in paint.Box, w, h float64) paint.Box {
	return paint.Box{X: in.X + (in.W-w)*c.x, Y: in.Y + (in.H-h)*c.y, W: w, H: h}
}

// mapLayout is where the parts of a map go. It is settled before zooming, so that nothing jumps.
type mapLayout struct {
	frame  paint.Box
	camera camera
	legend legendBlock
	card   paint.Box // the legend's place
	fitted camera    // the camera before any zoom
	radii  dotScale
}

// cardMargin is the space between the frame and what sits in its corners.
func cardMargin(frame paint.Box) float64 { return min(14, frame.W/60) }

// layout puts the legend in a corner or under the map, whichever leaves the map larger.
func (m *Map) layout(box paint.Box) mapLayout {
	g := m.projected()
	l := mapLayout{frame: box, camera: fit(g.body, g.room(box))}
	l.radii = g.sizes.scale(l.camera.box(g.body), box)
	if strip := legendStrip(m.Legends, l.radii, box.W); strip.size.H > 0 {
		least := 0.5 * l.camera.scale
		under := l
		if strip.size.H < box.H*0.55 {
			under.legend, under.card = strip, under.frame.CutBottom(strip.size.H)
			under.camera = fit(g.body, g.room(under.frame))
			least = 0.94 * under.camera.scale
		}
		if !l.tuck(g, legendCard(m.Legends, l.radii, box.W), least) {
			l = under
		}
	}
	l.fitted = l.camera
	return l
}

// room is the part of a frame that the body may fill.
func (g *ground) room(frame paint.Box) paint.Box {
	margin := 0.03 * min(frame.W, frame.H)
	if g.globe {
		margin /= 2
	}
	return frame.Inset(margin, margin)
}

// tuck finds a corner where the legend hides nothing, sliding the map away from it,
// and then shrinking the map as far as the least scale.
func (l *mapLayout) tuck(g *ground, legend legendBlock, least float64) bool {
	margin, room := cardMargin(l.frame), g.room(l.frame)
	inner := l.frame.Inset(margin, margin)
	if w, h := legend.size.W/inner.W, legend.size.H/inner.H; inner.Empty() || w > 0.4 || h > 0.8 || w*h > 0.125 {
		return false
	}
	body, corners := paint.Enclosing(g.body), []corner{bottomLeft, bottomRight, topLeft, topRight}
	slides := []orb.Point{{0, 0}, {0.25, 0}, {0, 0.25}, {0.5, 0}, {0.25, 0.25}, {0, 0.5}, {0.5, 0.5}}
	if g.globe { // a globe looks wrong off centre
		corners, slides = corners[:2], []orb.Point{{0, 0}, {0, 0.15}, {0, 0.3}}
	}
	for scale := l.camera.scale; scale >= least; scale *= 0.98 {
		for _, slide := range slides {
			for _, c := range corners {
				away := corner{0.5 + slide[0]*(1-2*c.x), 0.5 + slide[1]*(1-2*c.y)}
				moved := aim(g.body.Center(), away.place(room, body.W*scale, body.H*scale).Centre(), scale)
				if card := c.place(inner, legend.size.W, legend.size.H); !g.hiddenBy(card, moved) {
					l.camera, l.legend, l.card = moved, legend, card
					return true
				}
			}
		}
	}
	return false
}

func (g *ground) hiddenBy(box paint.Box, c camera) bool {
	const clearance = 9
	return slices.ContainsFunc(g.subject, c.sees(box.Inset(-clearance, -clearance)).Contains)
}

func (m *Map) height(width float64) float64 {
	g := m.projected()
	body := paint.Enclosing(g.body)
	height := math.Ceil(min(max(width*body.H/body.W, width*0.45), width*1.05))
	box := paint.Box{W: width, H: height}
	l := m.layout(box)
	if l.legend.framed && l.camera.scale > 0.9*fit(g.body, g.room(box)).scale {
		return height
	}
	return height + legendStrip(m.Legends, l.radii, width).size.H
}
