package figure

import (
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
)

// groundInset is an inset with its share of a map's data.
type groundInset struct {
	*inset
	ground *ground
}

func (in *inset) filled(m *Map) groundInset {
	g := &ground{base: in.base, stage: stage{body: in.extent}}
	areas := slices.DeleteFunc(slices.Clone(m.Areas), func(a Area) bool { return !slices.Contains(in.units, a.Region) })
	for i, a := range areas {
		if !slices.Contains(in.named, a.Region) {
			areas[i].Label = ""
		}
	}
	g.addAreas(areas)
	g.addAbroad()
	var dots []Dot
	for _, d := range m.Dots {
		if in.extent.Contains(in.point(d.At)) {
			dots = append(dots, d)
		}
	}
	g.addDots(dots)
	return groundInset{in, g}
}

// shownInsets returns the insets in view. A magnifier goes when it is too small to help, or zooming has done its job.
func (d *mapScene) shownInsets() []groundInset {
	return slices.DeleteFunc(slices.Clone(d.ground.insetMaps), func(in groundInset) bool {
		box := d.camera.box(in.place)
		return !box.Inset(1, 1).Overlaps(d.frame) || in.magnifies() && (box.W < 40 || d.camera.scale > 4*d.fitted.scale)
	})
}

// drawInsets draws the insets, takes over the labels of their areas, and returns the room that they take.
func (d *mapScene) drawInsets() (taken []paint.Box) {
	for _, in := range d.shownInsets() {
		box := d.pen.Snap(d.camera.box(in.place))
		edge := d.Theme.rule()
		if in.magnifies() {
			source := d.camera.box(in.source).Inset(-2, -2)
			from := source.Nearest(box.Centre())
			d.pen.Stroke(edge, 0.7, orb.LineString(source.Ring(0)), orb.LineString{from, box.Nearest(from)})
		}
		d.drawInset(in, box)
		d.pen.Border(edge, 0.7, box, 0)
		for i, a := range d.areas {
			if slices.Contains(in.named, a.Region) && (!a.Cited || !in.magnifies()) { // a magnifier may be too small for a name
				d.areas[i].Label = ""
			}
		}
		taken = append(taken, box)
	}
	return taken
}

func (d *mapScene) drawInset(in groundInset, box paint.Box) {
	small := &mapScene{scene: d.scene, mapLayout: d.mapLayout, Theme: d.Theme, ground: in.ground}
	small.frame = paint.Enclosing(orb.Bound{Min: d.frame.Nearest(box.Bound().Min), Max: d.frame.Nearest(box.Bound().Max)})
	small.camera, small.fitted = fit(in.extent, box), fit(in.extent, d.fitted.box(in.place))
	d.pen.Clip = small.frame
	defer func() { d.pen.Clip = d.frame }()
	d.probes = append(d.probes, func(p orb.Point) (Mark, bool) { return Mark{}, small.shows(p) }) // hides what is beneath
	small.drawSea()
	small.drawAbroad()
	small.drawAreas()
	small.drawDots()
	d.probes = append(d.probes, finder{small.mapLayout, small.areas, small.dots}.find)
	small.drawSelection()
	if d.multiple == nil {
		small.newLabeller([]paint.Box{d.card}).labelInset()
	} else if !in.magnifies() {
		small.frame, d.pen.Clip = d.frame, d.frame // the name may be wider than the inset
		small.labelMultiple()
	}
}

// labelInset names every area that it can, since an inset's place does not say what it shows.
func (l *labeller) labelInset() {
	l.spare = len(l.areas) + 2
	for _, a := range l.areas {
		if a.Label == "" || l.labelInside(a, snug) {
			continue
		}
		for _, lines := range foldings(a.Label, l.font) {
			if _, done := l.named[a.Label]; !done {
				l.labelOver(a, lines)
			}
		}
	}
	for _, dot := range l.namedDots() {
		l.labelDot(dot)
	}
}

// labelOver names an area with a leader or, failing that, across it.
func (l *labeller) labelOver(a shownArea, lines []string) {
	w, h := l.font.Widest(lines...), l.font.Size*leading*float64(len(lines))
	subject := label.Subject{At: a.anchor, Radius: 1, Clear: 6, Reach: 25, Urgent: true, OnLand: 0.3, LandCost: 6}
	spot, found := l.placer.Beside(subject, w, h)
	if !found {
		spot, found = l.placer.Over(l.frame.Inset(w/2+5, h/2+5).Nearest(a.anchor), w, h)
	}
	if found {
		l.setOff(a.Label, a.anchor, lines, spot)
	}
}
