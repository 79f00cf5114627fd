package figure

import (
	"image/color"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
)

// shownArrow is an arrow in pixels.
type shownArrow struct {
	Arrow
	lines []orb.LineString // the shaft, then the tails that meet at its start
	head  orb.Ring
	width float64
}

func (d *networkScene) traceArrow(a Arrow, junction orb.Point, widest float64) shownArrow {
	const gap = 2
	shown := shownArrow{Arrow: a, width: 0.75 + (widest-0.75)*a.Width}
	target, wing := d.nodes[a.To], 2.1+0.8*shown.width
	way, start, aside := ray{junction, target.centre}, 0.0, 0.0
	if len(a.From) == 1 {
		source := d.nodes[a.From[0]]
		way.from, start = source.centre, source.radius+gap
		if slices.ContainsFunc(d.graph.arrows, func(b Arrow) bool { return len(b.From) == 1 && b.From[0] == a.To && b.To == a.From[0] }) {
			aside = 1.4 + 0.7*widest
		}
	}
	ring := min(float64(d.heads[a.To])*widest*0.3, way.length()/3) // many heads need a wider ring than the node
	tip := max(way.length()-max(target.radius+gap, ring), start)
	neck := max(tip-2.3*wing, start)
	shown.head = orb.Ring{way.at(tip, aside), way.at(neck, aside+wing), way.at(neck, aside-wing), way.at(tip, aside)}
	shown.lines = []orb.LineString{{way.at(start, aside), way.at(min(neck+1, tip), aside)}}
	if len(a.From) > 1 {
		for _, from := range a.From {
			source := d.nodes[from].centre
			bend := way.at(-0.24*planar.Distance(source, junction), 0)
			shown.lines = append(shown.lines, curve(source, paint.Along(source, bend, 0.6), bend, junction))
		}
	}
	return shown
}

func (d *networkScene) drawArrows() {
	strong := mix(d.Theme.Muted, d.Theme.Ink, 0.15)
	if len(d.arrows) > 60 { // many dark lines would drown the labels
		strong = mix(d.Theme.Muted, d.backdrop, 0.15)
	}
	for _, a := range d.arrows {
		ink := mix(d.Theme.Muted, d.backdrop, 0.55)
		if a.Strong {
			ink = strong
		}
		d.drawArrow(a, ink)
	}
	for _, a := range d.arrows {
		if d.selected(a.Mark) {
			d.pen.Stroke(d.backdrop, a.width+4, a.lines...)
			d.pen.Stroke(d.Theme.Selection, 1.5, orb.LineString(a.head))
			a.width++
			d.drawArrow(a, d.Theme.Selection)
		}
	}
}

func (d *networkScene) drawArrow(a shownArrow, ink color.Color) {
	d.pen.Stroke(ink, a.width, a.lines[0])
	d.pen.Fill(ink, a.head)
	if tails := a.lines[1:]; len(tails) > 0 {
		junction, radius := a.lines[0][0], 1.5+0.55*a.width
		d.pen.Stroke(ink, max(a.width*0.6, 0.6), tails...)
		d.pen.Disc(d.backdrop, 0, junction, radius)
		d.pen.Disc(ink, 1.1, junction, radius)
	}
}
