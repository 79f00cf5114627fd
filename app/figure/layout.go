package figure

import (
	"math"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// corner is a corner of a box, or any place in it, as shares of its width and height.
type corner struct{ x, y float64 }

var topLeft, topRight, bottomLeft, bottomRight = corner{0, 0}, corner{1, 0}, corner{0, 1}, corner{1, 1}

// place returns a box of the given size in this corner of another.
func (c corner) place(in paint.Box, w, h float64) paint.Box {
	return paint.Box{X: in.X + (in.W-w)*c.x, Y: in.Y + (in.H-h)*c.y, W: w, H: h}
}

// lattice returns evenly spaced places from corner to corner, row by row.
func lattice(steps int) (places []corner) {
	for i := range (steps + 1) * (steps + 1) {
		places = append(places, corner{float64(i%(steps+1)) / float64(steps), float64(i/(steps+1)) / float64(steps)})
	}
	return places
}

// stage is what the layout of a map or a cloud depends on.
type stage struct {
	body    orb.Bound // what is framed
	globe   bool      // the body is the whole world
	local   bool      // the subject is cells, tracks or specks, and not the land
	named   bool      // the subject is labelled, so that a window can do without the legends
	sizes   dotSizes
	subject []orb.Point // a sample of what a legend must not hide
	legends []Legend
}

// on returns the stage for paper, or for a window.
func (g stage) on(paper bool) *stage {
	if g.named && !paper {
		g.legends = nil
	}
	return &g
}

// sampler returns a function that keeps, as the subject, one point in each cell of a grid.
func (g *stage) sampler() func(orb.Point) {
	const cells = 128
	var taken [cells + 1][cells + 1]bool
	body := paint.Enclosing(g.body)
	return func(p orb.Point) {
		if body.Empty() || !body.Contains(p) {
			return
		}
		if cell := &taken[int((p[0]-body.X)/body.W*cells)][int((p[1]-body.Y)/body.H*cells)]; !*cell {
			*cell, g.subject = true, append(g.subject, p)
		}
	}
}

// mapLayout is where the parts of a map or a cloud go. It is settled before zooming, so that nothing jumps.
type mapLayout struct {
	frame  paint.Box
	camera camera
	legend legendBlock
	card   paint.Box // the legend's place
	fitted camera    // the camera before any zoom
	radii  dotScale
}

// shows reports whether a point is in the frame and not under the legend.
func (l *mapLayout) shows(p orb.Point) bool {
	return l.frame.Contains(p) && (l.card.Empty() || !l.card.Contains(p))
}

// cardMargin is the space between the frame and what sits in its corners.
func cardMargin(frame paint.Box) float64 { return min(14, frame.W/60) }

// layout puts the legend in a corner or under the map, whichever leaves the map larger.
// Given a foot, it leaves that much room under the map and puts the legend there.
func (g *stage) layout(box paint.Box, foot float64) mapLayout {
	l := mapLayout{frame: box, camera: fit(g.body, g.room(box))}
	l.radii = g.sizes.scale(l.camera.box(g.body), box)
	if strip := legendStrip(g.legends, l.radii, box.W); max(strip.size.H, foot) > 0 {
		least := 0.5 * l.camera.scale
		under := l
		if height := max(strip.size.H, foot); height < box.H*0.55 {
			under.legend, under.card = strip, under.frame.CutBottom(height)
			under.camera = fit(g.body, g.room(under.frame))
			least = 0.94 * under.camera.scale
		}
		if foot > 0 || !l.tuck(g, legendCard(g.legends, l.radii, box.W), least) {
			l = under
		}
	}
	l.fitted = l.camera
	return l
}

// room is the part of a frame that the body may fill.
func (g *stage) room(frame paint.Box) paint.Box {
	margin := 0.03 * min(frame.W, frame.H)
	if g.globe {
		margin /= 2
	}
	return frame.Inset(margin, margin)
}

// tuck finds a corner where the legend hides nothing, sliding the map away from it,
// and then shrinking the map as far as the least scale.
func (l *mapLayout) tuck(g *stage, legend legendBlock, least float64) bool {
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

func (g *stage) hiddenBy(box paint.Box, c camera) bool {
	const clearance = 9
	return slices.ContainsFunc(g.subject, c.sees(box.Inset(-clearance, -clearance)).Contains)
}

// viewed applies the scene's view. Paper has another shape than the window, so there it fits what the window showed.
func (g *stage) viewed(s *scene, l mapLayout, box paint.Box) camera {
	if !s.printing || s.View == (View{}) {
		return l.fitted.through(s.View, box)
	}
	window := paint.Box{W: s.View.window[0], H: s.View.window[1]}
	shown := g.on(false).layout(window, 0)
	return fit(shown.camera.through(s.View, window).sees(shown.frame), l.frame)
}

// frameHeight is the height that suits a width, less the legend.
func (g *stage) frameHeight(width float64) float64 {
	body, least, most := paint.Enclosing(g.body), 0.45, 1.05
	if g.local {
		least, most = 0.6, min(max(560/width, 0.8), 1.05)
	}
	if body.Empty() {
		return width * least
	}
	return math.Ceil(width * min(max(body.H/body.W, least), most))
}

func (g *stage) height(width float64) float64 {
	box := paint.Box{W: width, H: g.frameHeight(width)}
	l := g.layout(box, 0)
	if l.legend.framed && l.camera.scale > 0.9*fit(g.body, g.room(box)).scale {
		return box.H
	}
	return box.H + legendStrip(g.legends, l.radii, width).size.H
}
