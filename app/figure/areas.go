package figure

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
)

// shownArea is an area in pixels.
type shownArea struct {
	Area
	trace
	box    paint.Box
	anchor orb.Point
	tiny   bool // too small to see
	marker bool // shown by a circle at its anchor
}

// manyAreas is more than any map of the atlas has.
const manyAreas = 300

// detailed reports whether the coarse outlines of countries would look angular.
func (d *mapScene) detailed() bool { return d.camera.scale*math.Sqrt(d.Scale) > 0.085 }

// crowded reports whether much of the world is in view, so that all is small.
func (d *mapScene) crowded() bool { return !d.ground.albers && d.camera.scale < 0.07 }

// grain is the least step of a line that is worth drawing.
func (d *mapScene) grain() float64 {
	scale := d.Scale
	if d.multiple != nil {
		scale = min(scale, 2)
	}
	return 1.1 / math.Sqrt(scale*max(scale/2, 1))
}

// traced returns a shape in pixels. Its fine outline is not even projected unless it is near.
func (d *mapScene) traced(s *shape) (trace, *outline) {
	const isletKM = 300 // a coarse outline lacks the islets round it
	o := s.coarse()
	if d.detailed() && d.camera.box(o.bound.Pad(isletKM)).Overlaps(d.frame) {
		o = s.fine()
	}
	return o.trace(d.camera, d.frame, d.grain()), o
}

func (d *mapScene) drawAbroad() {
	var borders [][]orb.LineString
	for _, s := range d.ground.abroad {
		if t, _ := d.traced(s); len(t.rings) > 0 {
			d.pen.Fill(d.Theme.Abroad, t.rings...)
			borders = append(borders, t.edges)
		}
	}
	for _, edges := range borders {
		d.pen.Stroke(d.Theme.Sea, 0.6, edges...)
	}
}

func (d *mapScene) traceAreas() {
	tiny := 2 * d.markerRadius() * d.markerRadius() // square pixels: well under a marker
	for i := range d.ground.areas {
		a := &d.ground.areas[i]
		t, o := d.traced(a.shape)
		shown := shownArea{Area: a.Area, trace: t, box: d.camera.box(o.bound), anchor: d.camera.pixel(a.anchor)}
		shown.tiny = o.largest*d.camera.scale*d.camera.scale < tiny && d.frame.Contains(shown.anchor)
		shown.marker = shown.tiny && (a.coloured() || d.ground.albers && a.listed && (a.Fill != nil || len(d.ground.dots) == 0))
		shown.Fill = d.Theme.adapt(a.Fill)
		if len(t.rings) > 0 || shown.tiny {
			d.areas = append(d.areas, shown)
		}
	}
	d.thinMarkers()
}

// thinMarkers drops the markers of a user's areas, or of a small multiple, where they would smother the map.
func (d *mapScene) thinMarkers() {
	const most = 12
	var marked []*shownArea
	for i := range d.areas {
		if a := &d.areas[i]; a.marker && (a.custom() || d.multiple != nil) {
			marked = append(marked, a)
		}
	}
	if len(marked) > most {
		for _, a := range marked {
			a.marker, a.tiny = false, len(a.rings) == 0
		}
	}
}

func (d *mapScene) drawAreas() {
	d.traceAreas()
	for _, a := range d.areas {
		fill := or(a.Fill, d.Theme.Land)
		d.pen.Fill(fill, a.rings...)
		if a.Hatched {
			d.pen.Hatch(hatchOn(fill), a.rings...)
		}
	}
	d.drawBorders()
	d.drawMarkers()
}

// drawBorders goes from pale areas to deep ones, so that a shared border takes the deeper one's colour.
func (d *mapScene) drawBorders() {
	width := 0.6
	if d.crowded() || d.frame.W < 500 {
		width = 0.45
	}
	if len(d.areas) > manyAreas || d.multiple != nil {
		width = 0.3
	}
	paleness := func(a shownArea) float64 { return luminance(or(a.Fill, color.White)) }
	paleFirst := func(a, b shownArea) int { return cmp.Compare(paleness(b), paleness(a)) }
	for _, a := range slices.SortedStableFunc(slices.Values(d.areas), paleFirst) {
		edge := d.Theme.border()
		if a.Fill != nil {
			edge = edgeOf(a.Fill)
		}
		d.pen.Stroke(edge, width, a.edges...)
	}
}

func hatchOn(fill color.Color) color.Color { return mix(fill, inkOn(fill), 0.35) }

// drawMarkers shows tiny areas as circles, nudging each off a neighbour that it would cover.
func (d *mapScene) drawMarkers() {
	var placed []orb.Point
	radius := d.markerRadius()
	for i := range d.areas {
		a := &d.areas[i]
		if !a.marker {
			continue
		}
		crowds := func(p orb.Point) bool { return planar.Distance(p, a.anchor) < 2*radius && p != a.anchor }
		if j := slices.IndexFunc(placed, crowds); j >= 0 {
			a.anchor = paint.Along(placed[j], a.anchor, 2*radius/planar.Distance(placed[j], a.anchor))
		}
		placed = append(placed, a.anchor)
		fill := or(a.Fill, d.Theme.Land)
		d.pen.Disc(fill, 0, a.anchor, radius)
		d.pen.Disc(mix(fill, d.Theme.Ink, 0.55), 0.6, a.anchor, radius)
	}
}

func (d *mapScene) markerRadius() float64 {
	if !d.crowded() {
		return min(max(d.frame.W/220, 2.2), 3.4, max(d.frame.W/90, 1.2))
	}
	return min(max(d.frame.W/350, 1.4), 3)
}

func (d *mapScene) drawSelection() {
	for _, a := range d.areas {
		switch {
		case !d.selected(a.Mark):
		case a.tiny:
			d.pen.Disc(d.Theme.Selection, selectionWidth, a.anchor, d.markerRadius()+1.2)
		default:
			d.pen.Stroke(d.Theme.Selection, selectionWidth, a.edges...)
		}
	}
	for _, dot := range d.dots {
		if d.Selected != "" && dot.radius > 0 && d.selected(dot.Mark) {
			d.drawDot(styleOf(d.Theme, dot.Fill, dot.Hollow), dot.centre, dot.radius)
			d.ringSelected(dot.centre, dot.radius)
		}
	}
}

func (d *mapScene) drawProvinces() {
	for _, s := range d.ground.provinces {
		d.pen.Stroke(d.Theme.border(), 0.6, s.fine().trace(d.camera, d.frame, d.grain()).edges...)
	}
}
