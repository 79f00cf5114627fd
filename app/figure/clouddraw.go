package figure

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
)

// shownCloud is a cloud as one picture shows it.
type shownCloud struct {
	*sheet
	mapLayout
	markOf func(int) Mark
	usual  float64 // the radius of a point of mean size
}

func (c *Cloud) draw(s *scene, box paint.Box) {
	d := &shownCloud{sheet: c.spread(), mapLayout: c.staged().on(s.printing).layout(box, s.foot), markOf: c.MarkOf}
	d.frame = s.pen.Snap(d.frame)
	if min(d.frame.W, d.frame.H) < 8 {
		return
	}
	d.camera = d.viewed(s, d.mapLayout, box)
	d.usual = d.usualRadius()
	s.probes, s.clouds = append(s.probes, d.find), append(s.clouds, d)
	outer := s.pen.Clip
	s.pen.Clip = d.frame
	picked := c.Highlight.picks(s.Selected, len(c.Points), c.MarkOf)
	d.drawSpecks(s, picked)
	s.drawTags(d.placer(picked), d.tags, d.camera, d.frame)
	s.drawBorder(d.frame)
	s.pen.Clip = outer
	d.legend.draw(s, d.card)
}

// placer keeps names off the legend and, as far as it can, off the points that stand out. Among few, noise does too.
func (d *shownCloud) placer(picked picks) tagging {
	const sampled, few = 20_000, 300
	placer := label.NewPlacer(d.frame)
	placer.Take(label.Spot{Box: d.card})
	for i := 0; i < len(d.specks); i += 1 + len(d.specks)/sampled {
		if p := &d.specks[i]; (len(d.specks) <= few || !isNoise(d.fills[p.fill])) && (picked.count == 0 || picked.has(int(p.index))) {
			placer.Dots.AddDisc(d.camera.pixel(p.at), max(d.radius(p), 1))
		}
	}
	return tagging{placer, placer.Off, 0.12}
}

// usualRadius spends a fixed share of the frame on ink. Zooming parts the points more than it enlarges them.
func (d *shownCloud) usualRadius() float64 {
	area := d.frame.W * d.frame.H
	largest := min(max(math.Sqrt(area)/95, 3), 7.5)
	radius := max(math.Sqrt(0.14*area/math.Pi/float64(max(len(d.specks), 1))), 0.7)
	return min(radius*math.Sqrt(d.camera.scale/d.fitted.scale), largest)
}

func (d *shownCloud) radius(p *sheetSpeck) float64 { return d.usual * float64(p.growth) }

// drawSpecks draws what is not picked, faded if anything is, and then what is.
func (d *shownCloud) drawSpecks(s *scene, picked picks) {
	if picked.count == 0 {
		d.drawSome(s, 1, func(int) bool { return true })
		return
	}
	d.drawSome(s, fadedShare, func(i int) bool { return !picked.has(i) })
	d.drawSome(s, 1, picked.has)
	for i := range d.specks {
		if p := &d.specks[i]; picked.count == 1 && picked.has(int(p.index)) {
			s.ringSelected(d.camera.pixel(p.at), d.radius(p))
		}
	}
}

// drawSome fades by mixing with the background, since translucent points would pile up to full strength.
func (d *shownCloud) drawSome(s *scene, strength float64, wanted func(int) bool) {
	const edged = 2.6 // the least radius that has room for an edge
	styles, edge := make([]dotStyle, len(d.fills)), faded(s.Theme.Background, 0.8)
	for i, fill := range d.fills {
		ink := mix(s.Theme.Background, s.Theme.adapt(fill), strength)
		styles[i] = dotStyle{fill: ink, edge: edge, speck: faded(ink, 0.8)}
	}
	for i := range d.specks {
		p := &d.specks[i]
		centre, radius, style := d.camera.pixel(p.at), d.radius(p), &styles[p.fill]
		switch {
		case !d.frame.Inset(-radius, -radius).Contains(centre) || !wanted(int(p.index)):
		case p.pinned:
			s.pen.Disc(style.fill, 0.9, centre, max(radius*0.8, 2))
		case d.usual < edged:
			s.pen.Disc(style.speck, 0, centre, radius)
		default:
			s.drawDot(*style, centre, radius)
		}
	}
}

// find returns the mark of the topmost large point under the pointer, or else of the nearest within reach.
func (d *shownCloud) find(at orb.Point) (Mark, bool) {
	if d.markOf == nil || !d.shows(at) {
		return Mark{}, false
	}
	best, nearest := -1, math.Inf(1)
	for _, p := range slices.Backward(d.specks) {
		squared, radius := planar.DistanceSquared(d.camera.pixel(p.at), at), d.radius(&p)
		if squared < nearest && squared <= (radius+reach)*(radius+reach) {
			best, nearest = int(p.index), squared
			if radius > 2 && squared <= radius*radius {
				break
			}
		}
	}
	if best < 0 {
		return Mark{}, false
	}
	return d.markOf(best), true
}

// Enclosed returns, in order, the indexes of the first Cloud's points that show within a polygon in logical pixels.
func (p *Picture) Enclosed(lasso [][2]float64) (indexes []int) {
	if len(p.clouds) == 0 || len(lasso) < 3 {
		return nil
	}
	ring := make(orb.Ring, len(lasso)+1)
	for i := range ring {
		ring[i] = lasso[i%len(lasso)]
	}
	d, bound, polygon := p.clouds[0], ring.Bound(), trace{rings: []orb.Ring{ring}}
	for _, speck := range d.specks {
		if at := d.camera.pixel(speck.at); bound.Contains(at) && d.shows(at) && polygon.contains(at) {
			indexes = append(indexes, int(speck.index))
		}
	}
	slices.Sort(indexes)
	return indexes
}

// Lassoable reports whether f is a Cloud or holds one.
func Lassoable(f Figure) bool {
	switch f := f.(type) {
	case *Cloud:
		return true
	case interface{ parts() []Figure }:
		return slices.ContainsFunc(f.parts(), Lassoable)
	}
	return false
}
