package figure

import (
	"image/color"
	"math"

	"github.com/paulmach/orb"

	"logatlas/app/figure/paint"
)

// dotSizes sums up the sizes of a map's dots.
type dotSizes struct{ count, total, largest float64 }

func (d *dotSizes) add(size float64) {
	d.count, d.total, d.largest = d.count+1, d.total+amount(size), max(d.largest, amount(size))
}

// dotScale turns sizes into radii.
type dotScale struct{ perRoot, least float64 }

// scale makes the dots as large as it can while they cover little of the body,
// and neither the largest nor the typical one dominates the frame.
func (d dotSizes) scale(body, frame paint.Box) dotScale {
	side := math.Sqrt(frame.W * frame.H)
	ink := 0.05 * body.W * body.H / math.Pi // the sum of squared radii to spend
	s := dotScale{least: min(max(math.Sqrt(ink/max(d.count, 1))*0.9, 1), max(side/230, 1.7), 3.5)}
	if d.total == 0 {
		s.least = max(s.least, min(math.Sqrt(ink/max(d.count, 1)), side/170))
		return s
	}
	s.perRoot = min(math.Sqrt(ink/d.total), side/38/math.Sqrt(d.largest), side/120/math.Sqrt(d.total/d.count))
	return s
}

func (s dotScale) unclamped(size float64) float64 { return s.perRoot * math.Sqrt(amount(size)) }

func (s dotScale) radius(size float64) float64 { return min(max(s.unclamped(size), s.least), 200) }

// shownDot is a dot in pixels. One outside the frame has no radius.
type shownDot struct {
	*Dot
	centre orb.Point
	radius float64
}

type dotStyle struct {
	fill, edge color.Color // no fill when hollow
	speck      color.Color // for a dot too small to have an edge
}

func styleOf(t Theme, fill color.Color, hollow bool) dotStyle {
	switch {
	case hollow:
		return dotStyle{edge: t.Muted}
	case fill == nil:
		return dotStyle{faded(t.Dot, 0.78), faded(t.Background, 0.85), faded(t.Dot, 0.78)}
	}
	_, diverges := fill.(tilt)
	fill = t.adapt(fill)
	edge := mix(fill, rgb(0x14233A), 0.4)
	if diverges && isDark(t.Background) { // the middle of the ramp is close to the land
		edge = mix(fill, t.Ink, 0.3)
	}
	return dotStyle{fill, edge, mix(fill, edge, max(luminance(fill)-0.5, 0))} // pale specks would vanish
}

func (s *scene) drawDot(style dotStyle, centre orb.Point, radius float64) {
	if style.fill == nil {
		s.pen.Disc(style.edge, min(0.8, radius/2), centre, radius*0.7)
		return
	}
	if radius < 1.5 {
		s.pen.Disc(style.speck, 0, centre, radius)
		return
	}
	s.pen.Disc(style.fill, 0, centre, radius)
	s.pen.Disc(style.edge, min(0.6, radius/4), centre, radius)
}

const selectionWidth = 2.2

// ringSelected outlines the selected circle.
func (s *scene) ringSelected(centre orb.Point, radius float64) {
	s.pen.Disc(s.Theme.Background, selectionWidth+2, centre, radius+2)
	s.pen.Disc(s.Theme.Selection, selectionWidth, centre, radius+2)
}

func (d *mapScene) drawDots() {
	radii := d.radii
	radii.least = max(radii.least, min(radii.least*math.Sqrt(d.camera.scale/d.fitted.scale), 3)) // zooming makes room
	d.dots = make([]shownDot, len(d.ground.dots))
	var style dotStyle
	var styled *Dot
	for i := range d.ground.dots {
		dot := &d.ground.dots[i]
		centre, radius := d.camera.pixel(dot.at), radii.radius(dot.Size)
		if !d.frame.Inset(-radius, -radius).Contains(centre) {
			continue
		}
		if styled == nil || dot.Fill != styled.Fill || dot.Hollow != styled.Hollow {
			style, styled = styleOf(d.Theme, dot.Fill, dot.Hollow), &dot.Dot
		}
		d.dots[i] = shownDot{&dot.Dot, centre, radius}
		d.drawDot(style, centre, radius)
	}
}
