// Package label finds places for a figure's labels, first come first served.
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

	// Small holds small things that a label or its leader would seem to name, were it to pass over them.
	Small []orb.Point

	frame   paint.Box
	taken   []paint.Box
	leaders []orb.LineString
	discs   []disc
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

type disc struct {
	centre orb.Point
	radius float64
}

// Avoid keeps the labels that are set beside other subjects off a disc, and if it can well away from it.
func (p *Placer) Avoid(centre orb.Point, radius float64) {
	p.discs = append(p.discs, disc{centre, radius})
}

// Take keeps later labels off a spot.
func (p *Placer) Take(s Spot) {
	p.taken = append(p.taken, s.Box.Inset(-4, -2))
	if s.Leader != nil {
		p.leaders = append(p.leaders, s.Leader)
	}
}

// Free reports whether a box is in the frame and clear of all that has been placed.
func (p *Placer) Free(box paint.Box) bool {
	return p.frame.Holds(box) && !slices.ContainsFunc(p.taken, box.Overlaps) &&
		!slices.ContainsFunc(p.leaders, func(l orb.LineString) bool { return cuts(l, box.Inset(-2, -2)) })
}

func (p *Placer) freeLine(line orb.LineString) bool {
	return line == nil || !slices.ContainsFunc(p.taken, func(b paint.Box) bool { return cuts(line, b.Inset(3, 1)) }) &&
		!slices.ContainsFunc(p.leaders, func(other orb.LineString) bool { return paint.Crosses(line[0], line[1], other[0], other[1]) })
}

func cuts(line orb.LineString, box paint.Box) bool {
	return line.Bound().Intersects(box.Bound()) && len(clip.LineString(box.Bound(), line)) > 0
}

// Area is the visible part of a region.
type Area struct {
	mask         *Mask
	box          paint.Box
	anchor, home orb.Point // home is the anchor if that shows
}

// Area prepares a region, whose label belongs near an anchor, for Inside.
func (p *Placer) Area(rings []orb.Ring, anchor orb.Point) Area {
	var bound orb.Bound
	for i, ring := range rings {
		if i == 0 {
			bound = ring.Bound()
		}
		bound = bound.Union(ring.Bound())
	}
	box := paint.Enclosing(orb.Bound{Min: p.frame.Nearest(bound.Min), Max: p.frame.Nearest(bound.Max)})
	home := anchor
	if !p.frame.Contains(home) {
		home = box.Centre()
	}
	a := Area{NewMask(box, max(1, math.Sqrt(box.W*box.H)/90)), box, anchor, home}
	a.mask.AddRings(rings)
	return a
}

// Inside finds the roomiest spot for a label that has at least a given share inside an area.
// Its middle is always inside, so that it cannot seem to name a neighbour.
func (p *Placer) Inside(a Area, w, h, least float64) (best Spot, found bool) {
	const mostOnDots = 0.015
	const widest = 120 // far islands widen an area's box, and must not loosen the pull of its anchor
	if a.box.W < w*least || a.box.H < h*least {
		return best, false
	}
	side := math.Sqrt(a.box.W * a.box.H)
	step, air := max(1.5, side/36), min(side/7, 40)
	for y := a.box.Y + h*(least-0.5); y <= a.box.Bottom()-h*(least-0.5); y += step {
		for x := a.box.X + w*(least-0.5); x <= a.box.Right()-w*(least-0.5); x += step {
			s := Spot{Box: paint.Around(orb.Point{x, y}, w, h)}
			s.Within = a.mask.Share(s.Box)
			if s.Within < least || a.mask.Share(s.Box.Inset(w/4, h/4)) < 0.95 {
				continue
			}
			onDots := p.Dots.Share(s.Box.Inset(-1, -1))
			s.Cost = 10*(1-s.Within) + 20*onDots + 2*(1-a.mask.Share(s.Box.Inset(-3, -3))) +
				1.5*(1-a.mask.Share(s.Box.Inset(-air, -air))) + 0.6*planar.Distance(orb.Point{x, y}, a.home)/min(side, widest)
			if onDots <= mostOnDots && (!found || s.Cost < best.Cost) && p.Free(s.Box) && !p.covers(s.Box, a.anchor) {
				best, found = s, true
			}
		}
	}
	return best, found
}
