package figure

import (
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
)

// Line is a fit, a curve or a level on a Scatter. The axes span its points too.
type Line struct {
	Points [][2]float64
	Dashed bool   // for a reference, which is drawn quietly
	Label  string // placed near its end
}

func (l Line) drawable() (line orb.LineString) {
	for _, p := range l.Points {
		if plottable(p) {
			line = append(line, p)
		}
	}
	return line
}

// drawLines returns the lines in pixels.
func (s *scene) drawLines(lines []Line, pixel orb.Projection) []orb.LineString {
	shown := make([]orb.LineString, len(lines))
	for i, l := range lines {
		for _, p := range l.drawable() {
			shown[i] = append(shown[i], pixel(p))
		}
		if l.Dashed {
			s.pen.Stroke(s.Theme.Muted, 0.9, dashes(shown[i])...)
		} else {
			s.pen.Stroke(mix(s.Theme.Muted, s.Theme.Ink, 0.4), 1.4, shown[i])
		}
	}
	return shown
}

// labelLine names a line as near its end as there is room.
func (s *scene) labelLine(placer *label.Placer, name string, line orb.LineString, plot paint.Box) {
	font := chartFont(plot.W)
	name = font.Cut(name, plot.W/2)
	for i, to := range slices.Backward(line) {
		way := ray{to, line[max(i-1, 0)]}
		for back := 0.0; name != "" && back < planar.Distance(way.from, way.to); back += 12 {
			subject := label.Subject{At: way.at(back, 0), Clear: 2, OnLand: 0.02, LandCost: 5, Obvious: true}
			if spot, found := placer.Beside(subject, font.Width(name), font.Size*leading); found {
				placer.Take(spot)
				s.write(name, spot.Box, font, s.Theme.Muted, paint.Left)
				return
			}
		}
	}
}
