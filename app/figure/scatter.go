package figure

import (
	"image/color"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure/label"
	"logatlas/app/figure/paint"
)

// Scatter is a scatter plot on linear axes.
type Scatter struct {
	Points             []Spot // later ones on top
	Lines              []Line // under the points
	XLabel, YLabel     string
	XPercent, YPercent bool // values from 0 to 1, shown as percentages
	Legend             Legend
}

// Spot is one point of a Scatter.
type Spot struct {
	X, Y  float64
	Fill  color.Color // nil for the accent
	Label string      // placed if there is room
	Mark  Mark
}

func (p *Spot) at() orb.Point { return orb.Point{p.X, p.Y} }

func (c Scatter) legend(width float64) legendBlock {
	return legendStrip([]Legend{c.Legend}, dotScale{}, width)
}

func (c Scatter) height(width float64) float64 { return max(200, width*0.6) + c.legend(width).size.H }

func (c Scatter) draw(s *scene, box paint.Box) {
	if legend := c.legend(box.W); legend.size.H < box.H/3 {
		legend.draw(s, box.CutBottom(legend.size.H))
	}
	data := c.bound()
	x, y := newLinearAxis(data.Min[0], data.Max[0], box.W/90, c.XPercent), newLinearAxis(data.Min[1], data.Max[1], box.H/70, c.YPercent)
	plot := axes{x.ticks(), y.ticks(), c.XLabel, c.YLabel}.draw(s, box)
	if plot.Empty() {
		return
	}
	radius := min(max(0.14*math.Sqrt(plot.W*plot.H/float64(len(c.Points))), 1.2), 4, min(plot.W, plot.H)/50)
	pixel := plotting(plot, x.share, y.share)
	var spots []*Spot
	pixels := make([]orb.Point, 0, len(c.Points))
	for i := range c.Points {
		if p := &c.Points[i]; plottable(p.at()) {
			spots, pixels = append(spots, p), append(pixels, pixel(p.at()))
		}
	}
	lines := s.drawLines(c.Lines, pixel)
	s.drawSpots(spots, pixels, radius)
	if len(lines) > 0 || slices.ContainsFunc(spots, func(p *Spot) bool { return p.Label != "" }) {
		placer := scatterPlacer(pixels, radius, lines, plot)
		for i, line := range lines {
			s.labelLine(placer, c.Lines[i].Label, line, plot)
		}
		s.labelSpots(placer, spots, pixels, radius, plot)
	}
	s.probes = append(s.probes, nearestOf(pixels, radius, func(i int) Mark { return spots[i].Mark }))
}

func (c Scatter) bound() orb.Bound {
	all := make(orb.MultiPoint, 0, len(c.Points))
	for i := range c.Points {
		if p := &c.Points[i]; plottable(p.at()) {
			all = append(all, p.at())
		}
	}
	for _, l := range c.Lines {
		all = append(all, l.drawable()...)
	}
	if len(all) == 0 {
		return orb.Bound{Max: orb.Point{1, 1}}
	}
	return all.Bound()
}

func (s *scene) drawSpots(spots []*Spot, pixels []orb.Point, radius float64) {
	styles := map[color.Color]dotStyle{}
	draw := func(i int) {
		style, known := styles[spots[i].Fill]
		if !known {
			style = styleOf(s.Theme, or(spots[i].Fill, s.Theme.Accent), false)
			styles[spots[i].Fill] = style
		}
		s.drawDot(style, pixels[i], radius)
	}
	for i := range spots {
		draw(i)
	}
	for i, p := range spots {
		if s.selected(p.Mark) {
			draw(i)
			s.ringSelected(pixels[i], radius)
		}
	}
}

// scatterPlacer keeps labels off the spots and, where it can, off the lines and away from others' spots.
func scatterPlacer(pixels []orb.Point, radius float64, lines []orb.LineString, plot paint.Box) *label.Placer {
	const few = 300
	placer := label.NewPlacer(plot.Inset(-3, -3))
	for _, p := range pixels {
		placer.Dots.AddDisc(p, radius+1)
		if len(pixels) <= few {
			placer.Avoid(p, radius)
		}
	}
	for _, line := range lines {
		placer.Land.AddLine(line, 1)
	}
	return placer
}

// labelSpots names the topmost spots that have room.
func (s *scene) labelSpots(placer *label.Placer, spots []*Spot, pixels []orb.Point, radius float64, plot paint.Box) {
	font, tries := chartFont(plot.W), int(math.Sqrt(plot.W*plot.H)/25)
	if len(spots) <= 60 {
		font, tries = plain(font.Size-1), len(spots)
	}
	for i, p := range slices.Backward(spots) {
		if p.Label == "" || tries == 0 {
			continue
		}
		tries--
		text := font.Shorten(p.Label, min(plot.W/3, 220))
		subject := label.Subject{At: pixels[i], Radius: radius, Clear: radius + 1, Reach: 35, OnLand: 1, LandCost: 2, Obvious: true}
		if spot, found := placer.Beside(subject, font.Width(text), font.Size*leading); found && placer.Dots.Share(spot.Box) == 0 {
			s.setLabel(placer, spot, font, s.Theme.Background, text)
		}
	}
}
