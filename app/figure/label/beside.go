package label

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/paint"
)

// Subject is a small thing to be labelled from outside.
type Subject struct {
	At         orb.Point
	Radius     float64 // where a leader starts
	Clear      float64 // how far off the label must be
	Reach      float64 // how much farther it may go
	Urgent     bool    // it is labelled even where that is awkward
	Required   bool    // failing that, it is labelled from farther off, and at last over dots
	OnLand     float64 // the greatest share of the label that may lie on land
	LandCost   float64 // of lying wholly on land; a leader 22 pixels longer costs 1
	OnDots     float64 // how much more of the label than usual may lie on dots
	LeaderCost float64 // what a leader costs beyond the usual
	Obvious    bool    // a label right beside it needs no leader
}

// usuallyOnDots is the share of a label that may lie on dots, unless its subject says otherwise.
const usuallyOnDots = 0.04

// Beside finds a spot near a subject, as far as it can off dots and land, and with a short leader or none.
func (p *Placer) Beside(subject Subject, w, h float64) (Spot, bool) {
	spot, found := p.beside(subject, w, h)
	if found || !subject.Required {
		return spot, found
	}
	subject.Urgent, subject.OnLand, subject.Reach = true, 1, subject.Reach+60
	if spot, found = p.beside(subject, w, h); found {
		return spot, true
	}
	heedless := *p
	heedless.discs, heedless.Small, subject.OnDots = nil, nil, 1
	return heedless.beside(subject, w, h)
}

func (p *Placer) beside(subject Subject, w, h float64) (best Spot, found bool) {
	const directions, step, awkward = 16, 5, 3
	for extra := 0.0; extra <= subject.Reach; extra += step {
		for i := range directions {
			s := subject.spot(2*math.Pi*float64(i)/directions, extra, w, h)
			onDots, onLand := p.Dots.Share(s.Box.Inset(-1, -1)), p.Land.Share(s.Box.Inset(-2, -2))
			s.Cost += 20*onDots + 3*p.Dots.Share(s.Box.Inset(-5, -5)) + subject.LandCost*onLand
			if onDots > usuallyOnDots+subject.OnDots || onLand > subject.OnLand || found && s.Cost >= best.Cost {
				continue
			}
			s.Cost += p.brushes(s.Leader, subject.At) + p.crowds(s, subject.At)
			if !math.IsInf(s.Cost, 1) && (!found || s.Cost < best.Cost) && p.Free(s.Box) && p.freeLine(s.Leader) && !p.covers(s.Box, subject.At) {
				best, found = s, true
			}
		}
	}
	return best, found && (subject.Urgent || best.Cost < awkward)
}

// Over finds a spot that is centred on a point, or a little off it where that is free or hides fewer dots.
func (p *Placer) Over(at orb.Point, w, h float64) (best Spot, found bool) {
	for _, x := range []float64{0, w / 4, -w / 4, w / 2, -w / 2, w/2 + 8, -w/2 - 8} {
		for _, y := range []float64{0, -h / 3, h / 3, -h/2 - 3, h/2 + 3, -h/2 - 8, h/2 + 8} {
			box := paint.Around(orb.Point{at[0] + x, at[1] + y}, w, h)
			cost := 0.5*math.Abs(x)/w + 0.2*math.Abs(y)/h + 2*p.Dots.Share(box)
			if box.Inset(-2, -2).Contains(at) && p.Dots.Share(box.Inset(-h, -h)) > 0.02 {
				cost += 0.5 * (1 - p.Dots.Share(box.Inset(-h, -h))) // it would hide most of a small subject
			}
			if (!found || cost < best.Cost) && p.Free(box) {
				best, found = Spot{Box: box, Cost: cost}, true
			}
		}
	}
	return best, found
}

// Off finds a spot just clear of the dots around a point, which for a long label may be outside them all.
// It has a leader if it is far, and there are dots to point at.
func (p *Placer) Off(at orb.Point, w, h float64) (Spot, bool) {
	const near = 32
	spot, found := p.Beside(Subject{At: at, Reach: 30 + w, Urgent: true, OnLand: 1, OnDots: -usuallyOnDots}, w+4, h)
	if !found {
		spot, found = p.Beside(Subject{At: at, Reach: 70, Urgent: true, OnLand: 1, OnDots: 1}, w+4, h)
	}
	if planar.Distance(spot.Box.Nearest(at), at) < near || p.Dots.Share(paint.Around(at, 12, 12)) < 0.3 {
		spot.Leader = nil
	}
	return spot, found
}

// spot sets a label off in one direction. To the right and near costs least.
func (s Subject) spot(angle, extra, w, h float64) Spot {
	const gap = 2.5
	sin, cos := math.Sincos(angle)
	along := func(d float64) orb.Point { return orb.Point{s.At[0] + d*cos, s.At[1] - d*sin} }
	lean := func(v float64) float64 { return min(max(v*2, -1), 1) / 2 }
	end := along(s.Clear + gap + extra)
	spot := Spot{
		Box:  paint.Around(orb.Point{end[0] + w*lean(cos), end[1] - h*lean(sin)}, w, h),
		Cost: extra/22 + 0.08*(1-cos) + 0.05*math.Abs(sin),
	}
	if extra > 0 || !s.Obvious {
		spot.Leader = orb.LineString{along(s.Radius), along(s.Clear + gap + extra - 1.5)}
		spot.Cost += 0.4 + s.LeaderCost
	}
	return spot
}

// covers reports whether a label lies on a small thing other than its subject.
func (p *Placer) covers(box paint.Box, subject orb.Point) bool {
	return slices.ContainsFunc(p.Small, func(other orb.Point) bool { return other != subject && box.Inset(-3, -3).Contains(other) })
}

// crowds is the cost of the discs that a label could be taken to name, or that its leader crosses. Touching one is out of the question.
func (p *Placer) crowds(s Spot, subject orb.Point) (cost float64) {
	const near = 12
	for _, d := range p.discs {
		if d.centre == subject || !s.Box.Inset(-60, -60).Contains(d.centre) {
			continue
		}
		gap := planar.Distance(s.Box.Nearest(d.centre), d.centre) - d.radius
		if gap < 1.5 {
			return math.Inf(1)
		}
		cost += 1.5 * max(0, 1-gap/near)
		if s.Leader != nil && planar.DistanceFrom(s.Leader, d.centre) < d.radius+2 {
			cost += 3
		}
	}
	return cost
}

// brushes is the cost of the small things that a leader passes on its way.
func (p *Placer) brushes(leader orb.LineString, subject orb.Point) (cost float64) {
	const near = 7
	for _, other := range p.Small {
		if leader != nil && other != subject {
			cost += 3 * max(0, 1-planar.DistanceFromSegment(leader[0], leader[1], other)/near)
		}
	}
	return cost
}
