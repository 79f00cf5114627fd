// Package label finds places for a map's labels, first come first served.
//
// No label overlaps another, a leader line or a reserved box, or leaves the frame.
package label

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
)

// Placer remembers what has been placed.
type Placer struct {
	Dots *Mask // labels keep off these as far as they can
	Land *Mask // labels set beside their subject prefer to keep off this

	frame   paint.Box
	taken   []paint.Box
	leaders []orb.LineString
}

// Spot is a place for a label.
type Spot struct {
	Box    paint.Box
	Within float64        // the share of the box that is inside its area
	Leader orb.LineString // nil if the label needs none
	Cost   float64        // lower is better; comparable among spots for the same area
}

// NewPlacer returns a placer for an empty frame.
func NewPlacer(frame paint.Box) *Placer {
	return &Placer{Dots: NewMask(frame, 2), Land: NewMask(frame, 3), frame: frame.Inset(4, 4)}
}

// Take keeps later labels off a spot.
func (p *Placer) Take(s Spot) {
	p.taken = append(p.taken, s.Box.Inset(-4, -2))
	if s.Leader != nil {
		p.leaders = append(p.leaders, s.Leader)
	}
}

func (p *Placer) free(box paint.Box) bool {
	return p.frame.Holds(box) && !slices.ContainsFunc(p.taken, box.Overlaps) &&
		!slices.ContainsFunc(p.leaders, func(l orb.LineString) bool { return cuts(l, box.Inset(-2, -2)) })
}

func (p *Placer) freeLine(line orb.LineString) bool {
	return !slices.ContainsFunc(p.taken, func(b paint.Box) bool { return cuts(line, b.Inset(3, 1)) }) &&
		!slices.ContainsFunc(p.leaders, func(other orb.LineString) bool { return parts(line, other) && parts(other, line) })
}

func cuts(line orb.LineString, box paint.Box) bool {
	return line.Bound().Intersects(box.Bound()) && len(clip.LineString(box.Bound(), line)) > 0
}

// parts reports whether the line through a has the ends of b on opposite sides.
func parts(a, b orb.LineString) bool {
	side := func(p orb.Point) float64 { return (a[1][0]-a[0][0])*(p[1]-a[0][1]) - (a[1][1]-a[0][1])*(p[0]-a[0][0]) }
	return side(b[0])*side(b[1]) < 0
}

// Area is the visible part of a region.
type Area struct {
	mask *Mask
	box  paint.Box
	home orb.Point
}

// Area prepares a region, whose label belongs near home, for Inside.
func (p *Placer) Area(rings []orb.Ring, home orb.Point) Area {
	var bound orb.Bound
	for i, ring := range rings {
		if i == 0 {
			bound = ring.Bound()
		}
		bound = bound.Union(ring.Bound())
	}
	box := paint.Enclosing(orb.Bound{Min: p.frame.Nearest(bound.Min), Max: p.frame.Nearest(bound.Max)})
	if !p.frame.Contains(home) {
		home = box.Centre()
	}
	a := Area{NewMask(box, max(1, math.Sqrt(box.W*box.H)/90)), box, home}
	a.mask.AddRings(rings)
	return a
}

// Inside finds the roomiest spot for a label that has at least a given share inside an area.
func (p *Placer) Inside(a Area, w, h, least float64) (best Spot, found bool) {
	const mostOnDots = 0.04
	if a.box.W < w*least || a.box.H < h*least {
		return best, false
	}
	side := math.Sqrt(a.box.W * a.box.H)
	step, air := max(1.5, side/36), min(side/7, 40)
	for y := a.box.Y + h*(least-0.5); y <= a.box.Bottom()-h*(least-0.5); y += step {
		for x := a.box.X + w*(least-0.5); x <= a.box.Right()-w*(least-0.5); x += step {
			s := Spot{Box: paint.Around(orb.Point{x, y}, w, h)}
			if s.Within = a.mask.Share(s.Box); s.Within < least {
				continue
			}
			onDots := p.Dots.Share(s.Box)
			s.Cost = 10*(1-s.Within) + 20*onDots + 2*(1-a.mask.Share(s.Box.Inset(-3, -3))) +
				1.5*(1-a.mask.Share(s.Box.Inset(-air, -air))) + 0.6*planar.Distance(orb.Point{x, y}, a.home)/side
			if onDots <= mostOnDots && (!found || s.Cost < best.Cost) && p.free(s.Box) {
				best, found = s, true
			}
		}
	}
	return best, found
}

// Subject is a small thing to be labelled from outside.
type Subject struct {
	At      orb.Point
	Radius  float64 // where a leader starts
	Clear   float64 // how far off the label must be
	Reach   float64 // how much farther it may go
	Obvious bool    // a label right beside it needs no leader
}

// Beside finds a spot near a subject, as far as it can off dots and land, and with a short leader or none.
func (p *Placer) Beside(subject Subject, w, h float64) (best Spot, found bool) {
	const directions, gap, step, mostOnDots = 16, 2.5, 6, 0.3
	for extra := 0.0; extra <= subject.Reach; extra += step {
		for i := range directions {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / directions)
			along := func(d float64) orb.Point { return orb.Point{subject.At[0] + d*cos, subject.At[1] - d*sin} }
			end := along(subject.Clear + gap + extra)
			lean := func(v float64) float64 { return min(max(v*2, -1), 1) / 2 }
			s := Spot{Box: paint.Around(orb.Point{end[0] + w*lean(cos), end[1] - h*lean(sin)}, w, h)}
			onDots := p.Dots.Share(s.Box.Inset(-1, -1))
			s.Cost = extra/22 + 9*onDots + 1.6*p.Land.Share(s.Box.Inset(-2, -2)) + 0.08*(1-cos) + 0.05*math.Abs(sin)
			if extra > 0 || !subject.Obvious {
				s.Leader, s.Cost = orb.LineString{along(subject.Radius), along(subject.Clear + gap + extra - 1.5)}, s.Cost+0.4
			}
			if onDots <= mostOnDots && (!found || s.Cost < best.Cost) && p.free(s.Box) && (s.Leader == nil || p.freeLine(s.Leader)) {
				best, found = s, true
			}
		}
	}
	return best, found
}
