package figure

import (
	"image/color"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// labelOutside names an area from beside it, and over other areas only if that is urgent.
func (l *labeller) labelOutside(a shownArea, isUrgent bool) {
	subject := label.Subject{At: a.anchor, Radius: 1, Clear: 9, Reach: min(l.frame.W/16, 50), OnLand: 0.3, LandCost: 2, Required: a.Cited}
	if isUrgent {
		subject.Urgent, subject.OnLand = true, 1
	}
	if a.marker {
		subject.Radius, subject.Clear, subject.Obvious = l.markerRadius(), l.markerRadius(), true
		subject.LandCost = 5 // most markers are on a coast, with open sea a step away
	}
	if l.frame.Contains(a.anchor) && l.labelBeside(a.Label, subject) && !a.marker {
		l.pen.Disc(inkOn(a.Fill), 0, a.anchor, 0.95)
	}
}

// labelDot names a dot. One that is near a named dot needs a leader, and one that lies on it is left unnamed unless cited.
func (l *labeller) labelDot(dot shownDot) {
	within := func(margin float64) bool {
		return slices.ContainsFunc(l.labelled, func(other shownDot) bool {
			return planar.Distance(dot.centre, other.centre) < max(dot.radius, other.radius)+margin
		})
	}
	subject := label.Subject{At: dot.centre, Radius: dot.radius, Clear: dot.radius, Reach: 15, OnLand: 1, LandCost: 0.2, Obvious: true, Required: dot.Cited}
	if within(8) {
		subject.Obvious, subject.Clear = false, dot.radius+5
	}
	if len(l.labelled) < urgent || dot.radius > 1.5*l.radii.least { // a large dot must not give way to tiny ones
		subject.Urgent, subject.Reach = true, 45
	}
	if (dot.Cited || !within(2)) && l.labelBeside(dot.Label, subject) {
		l.labelled = append(l.labelled, dot)
	}
}

func (l *labeller) labelBeside(name string, subject label.Subject) bool {
	if l.spare <= 0 && !subject.Required || l.repeats(name, subject.At) {
		return false
	}
	lines := foldBeyond(68, name, l.font)
	spot, found := l.placer.Beside(subject, l.font.Widest(lines...), l.font.Size*leading*float64(len(lines)))
	if !found {
		return false
	}
	l.spare--
	l.setOff(name, subject.At, lines, spot)
	return true
}

// setOff draws a label that is not inside its subject, with its leader.
func (l *labeller) setOff(name string, at orb.Point, lines []string, spot label.Spot) {
	if spot.Leader != nil {
		l.drawLeader(spot.Leader[0], spot.Leader[1])
	}
	under := l.backdrop(spot.Box)
	l.set(name, at, lines, spot, paint.Style{Font: l.font, Ink: inkOn(under), Halo: faded(under, 0.85), Align: paint.Centre})
}

// drawLeader draws a line that is dark over light fills and light over dark ones.
func (l *labeller) drawLeader(from, to orb.Point) {
	steps := math.Ceil(planar.Distance(from, to) / 2)
	at := func(step float64) orb.Point { return paint.Along(from, to, step/steps) }
	start, ink := 0.0, inkOn(l.fillAt(at(0.5)))
	for step := 1.0; step <= steps; step++ {
		if next := inkOn(l.fillAt(at(step + 0.5))); next != ink || step == steps {
			l.pen.Stroke(faded(ink, 0.9), 0.7, orb.LineString{at(start), at(step)})
			start, ink = step, next
		}
	}
}

// backdrop returns the fill behind a label, or the sea's colour where fills differ much.
func (l *labeller) backdrop(box paint.Box) color.Color {
	middle := l.fillAt(box.Centre())
	for _, p := range box.Inset(box.W/8, 1).Ring(0) {
		if contrast(l.fillAt(p), middle) > 1.6 {
			return l.Theme.Sea
		}
	}
	return middle
}

// fillAt returns the colour of the area at a point, or else of the sea.
func (l *labeller) fillAt(p orb.Point) color.Color {
	if a := areaAt(l.areas, p); a != nil {
		return or(a.Fill, l.Theme.Land)
	}
	return l.Theme.Sea
}

// setLabel draws a label with its leader, and keeps later labels off it.
func (s *scene) setLabel(placer *label.Placer, spot label.Spot, font typeset.Font, backdrop color.Color, lines ...string) {
	placer.Take(spot)
	if spot.Leader != nil {
		s.pen.Stroke(s.Theme.Muted, 0.6, spot.Leader)
	}
	s.pen.Lines(lines, spot.Box, paint.Style{Font: font, Ink: s.Theme.Ink, Halo: faded(backdrop, 0.92)})
}
