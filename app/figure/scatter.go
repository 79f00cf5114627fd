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

// Line is a fit, a curve or a level on a Scatter. The axes span its points too.
type Line struct {
	Points [][2]float64
	Dashed bool   // for a reference, which is drawn quietly
	Label  string // placed near its end
}

// Spot is one point of a Scatter.
type Spot struct {
	X, Y  float64
	Fill  color.Color // nil for the accent
	Label string      // placed if there is room
	Mark  Mark
}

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
	var spots []*Spot
	pixels := make([]orb.Point, 0, len(c.Points))
	for i := range c.Points {
		if p := &c.Points[i]; p.drawable() {
			spots, pixels = append(spots, p), append(pixels, orb.Point{plot.X + x.share(p.X)*plot.W, plot.Bottom() - y.share(p.Y)*plot.H})
		}
	}
	s.drawSpots(spots, pixels, radius)
	s.labelSpots(spots, pixels, radius, plot)
	s.probes = append(s.probes, nearestOf(pixels, radius, func(i int) Mark { return spots[i].Mark }))
}

func (p *Spot) drawable() bool { return math.Abs(p.X)+math.Abs(p.Y) < 1e150 }

func (c Scatter) bound() orb.Bound {
	data, first := orb.Bound{Max: orb.Point{1, 1}}, true
	for i := range c.Points {
		if p := &c.Points[i]; p.drawable() {
			if first {
				data, first = orb.Point{p.X, p.Y}.Bound(), false
			}
			data = data.Extend(orb.Point{p.X, p.Y})
		}
	}
	return data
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

// labelSpots names the topmost spots that have room.
func (s *scene) labelSpots(spots []*Spot, pixels []orb.Point, radius float64, plot paint.Box) {
	if !slices.ContainsFunc(spots, func(p *Spot) bool { return p.Label != "" }) {
		return
	}
	placer, font, tries := label.NewPlacer(plot), chartFont(plot.W), int(math.Sqrt(plot.W*plot.H)/25)
	for _, p := range pixels {
		placer.Dots.AddDisc(p, radius+1)
	}
	for i, p := range slices.Backward(spots) {
		if p.Label == "" || tries == 0 {
			continue
		}
		tries--
		text := font.Shorten(p.Label, min(plot.W/3, 220))
		subject := label.Subject{At: pixels[i], Radius: radius, Clear: radius + 1, Reach: 25, OnLand: 1, Obvious: true}
		if spot, found := placer.Beside(subject, font.Width(text), font.Size*leading); found && placer.Dots.Share(spot.Box) == 0 {
			s.setLabel(placer, spot, text, font, s.Theme.Background)
		}
	}
}
