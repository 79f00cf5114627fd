package figure

import (
	"image/color"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
	"logatlas/app/figure/typeset"
)

// nearestOf finds the nearest of some points, and of equally near ones the last.
func nearestOf(pixels []orb.Point, radius float64, markOf func(int) Mark) probe {
	return func(at orb.Point) (mark Mark, found bool) {
		nearest := (radius + reach) * (radius + reach)
		for i, p := range pixels {
			if d := planar.DistanceSquared(p, at); d <= nearest {
				nearest, mark, found = d, markOf(i), true
			}
		}
		return mark, found
	}
}

// nearestLine finds, among the lines within reach, the one whose middle is nearest.
func nearestLine(lines []orb.LineString, describe func(int) (mark Mark, width float64)) probe {
	return func(at orb.Point) (best Mark, found bool) {
		var nearest float64
		for i, line := range lines {
			mark, width := describe(i)
			if d := planar.DistanceFrom(line, at); d <= max(width/2, reach) && (!found || d <= nearest) {
				nearest, best, found = d, mark, true
			}
		}
		return best, found
	}
}

// chartFont is the type for the labels of a chart's marks.
func chartFont(width float64) typeset.Font {
	switch {
	case width < 500:
		return plain(smallSize - 1.5)
	case width < 780:
		return plain(smallSize - 0.5)
	}
	return plain(smallSize)
}

// setLabel draws a label with its leader, and keeps later labels off it.
func (s *scene) setLabel(placer *label.Placer, spot label.Spot, font typeset.Font, backdrop color.Color, lines ...string) {
	placer.Take(spot)
	if spot.Leader != nil {
		s.pen.Stroke(s.Theme.Muted, 0.6, spot.Leader)
	}
	s.pen.Lines(lines, spot.Box, paint.Style{Font: font, Ink: s.Theme.Ink, Halo: faded(backdrop, 0.92)})
}
