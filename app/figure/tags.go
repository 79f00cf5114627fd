package figure

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
)

// Tag is a name at a place.
type Tag struct {
	At       [2]float64 // on a Map, longitude and latitude
	Text     string
	Priority float64     // higher is placed first
	Fill     color.Color // if not nil, the colour of what it names, which its ink leans to
	Mark     Mark
}

// rankTags returns the tags that can be drawn, projected, by falling priority.
func rankTags(tags []Tag, project orb.Projection) (ranked []Tag) {
	for _, tag := range tags {
		if tag.Text != "" && finite(tag.At[0]+tag.At[1]) {
			tag.At = project(tag.At)
			ranked = append(ranked, tag)
		}
	}
	slices.SortStableFunc(ranked, func(a, b Tag) int { return cmp.Compare(b.Priority, a.Priority) })
	return ranked
}

// tagging is where names go, and how much of the frame they may cover.
type tagging struct {
	*label.Placer
	find  func(at orb.Point, w, h float64) (label.Spot, bool)
	share float64
}

// drawTags names clusters, the selected one first, until their share of the frame is covered.
func (s *scene) drawTags(placer tagging, tags []Tag, c camera, frame paint.Box) {
	style := paint.Style{Font: bold(chartFont(frame.W).Size + 0.5), Ink: s.Theme.Ink, Halo: faded(s.Theme.Background, 0.9), Align: paint.Centre}
	chosen := slices.IndexFunc(tags, func(t Tag) bool { return s.selected(t.Mark) })
	if chosen >= 0 {
		s.drawTag(placer, tags[chosen], c.pixel(tags[chosen].At), frame, style)
		style.Ink = s.Theme.Muted
	}
	room := placer.share * frame.W * frame.H
	for i, tag := range tags {
		if i != chosen && room > 0 {
			box := s.drawTag(placer, tag, c.pixel(tag.At), frame, style)
			room -= (box.W + 8) * box.H
		}
	}
}

// drawTag returns the box that a name took, which is empty if it found no room.
func (s *scene) drawTag(placer tagging, tag Tag, at orb.Point, frame paint.Box, style paint.Style) paint.Box {
	if !frame.Contains(at) {
		return paint.Box{}
	}
	lines := foldBeyond(min(frame.W/5, 120), tag.Text, style.Font)
	spot, found := placer.find(at, style.Font.Widest(lines...), style.Font.Size*1.15*float64(len(lines)))
	if !found {
		return paint.Box{}
	}
	placer.Take(label.Spot{Box: spot.Box.Inset(-2, -1.5), Leader: spot.Leader})
	if spot.Leader != nil {
		s.pen.Stroke(s.Theme.Ink, 0.7, spot.Leader)
	}
	if s.selected(tag.Mark) {
		s.pen.Rect(s.Theme.Background, spot.Box.Inset(-5, -3.5), 4)
		s.pen.Border(s.Theme.Selection, 1.6, spot.Box.Inset(-5, -3.5), 4)
	}
	if tag.Fill != nil {
		style.Ink = readable(tag.Fill, s.Theme)
	}
	s.pen.Lines(lines, spot.Box, style)
	s.target(spot.Box, tag.Mark)
	return spot.Box
}

// drawTowns marks and names the towns that matter most, well apart.
func (l *labeller) drawTowns() {
	const radius = 2.1
	side := math.Sqrt(l.frame.W * l.frame.H)
	style := paint.Style{Font: plain(l.font.Size - 0.5), Ink: mix(l.Theme.Muted, l.Theme.Ink, 0.6), Halo: faded(l.Theme.Land, 0.92)}
	var shown []orb.Point
	for _, town := range l.ground.towns {
		at := l.camera.pixel(town.At)
		crowds := func(other orb.Point) bool { return planar.Distance(at, other) < max(side/11, 45) }
		dot := paint.Around(at, 2*radius, 2*radius)
		if len(shown) >= int(side/38) || !l.placer.Free(dot) || slices.ContainsFunc(shown, crowds) {
			continue
		}
		name := style.Font.Cut(town.Text, longestLabel)
		subject := label.Subject{At: at, Radius: radius, Clear: radius + 0.5, OnLand: 1, Obvious: true}
		if spot, found := l.placer.Beside(subject, style.Font.Width(name), style.Font.Size*leading); found {
			l.pen.Disc(l.Theme.Land, 0, at, radius+0.9)
			l.pen.Disc(style.Ink, 0.9, at, radius-0.2)
			l.set(name, at, []string{name}, spot, style)
			l.placer.Take(label.Spot{Box: dot})
			l.target(spot.Box, town.Mark)
			shown = append(shown, at)
		}
	}
}
