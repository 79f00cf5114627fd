package analysis

import (
	"image/color"
	"math"

	"logatlas/app/figure"
	"logatlas/app/text"
	"logatlas/geo/hotspot"
)

// frame is the empty map of the study area.
func (f *field) frame() (*figure.Map, []figure.Entry) {
	if f.territory == nil {
		return &figure.Map{Extent: f.extent()}, nil
	}
	return f.territory.frame()
}

func (t *spotTest) draw() figure.Figure {
	m, filtered := t.frame()
	significant := t.significant()
	fill := func(spot hotspot.Spot) color.Color {
		switch {
		case !spot.Tested:
			return nil
		case significant:
			return figure.HotspotColor(spot.Class)
		}
		return figure.FaintZ(zStepOf(spot.Z).shade)
	}
	if t.overAreas() {
		t.drawAreas(m, fill)
	} else {
		t.drawDots(m, fill)
	}
	m.Legends[0].Entries = append(m.Legends[0].Entries, filtered...)
	return m
}

func (t *spotTest) drawAreas(m *figure.Map, fill func(hotspot.Spot) color.Color) {
	for i, p := range t.places {
		spot := t.Spots[i]
		area := figure.Area{Region: p.area, Fill: fill(spot), Hatched: !spot.Tested, Mark: t.hoverMark(i)}
		if spot.Tested && (m.Within != "" || spot.Class != 0) {
			area.Label, area.Priority = p.name, math.Abs(spot.Z)
		}
		m.Areas = append(m.Areas, area)
	}
	m.Legends = []figure.Legend{t.legend(figure.Swatch, figure.Hatch)}
}

func (t *spotTest) drawDots(m *figure.Map, fill func(hotspot.Spot) color.Color) {
	if t.territory != nil {
		for _, unit := range t.territory.units {
			m.Areas = append(m.Areas, figure.Area{Region: unit, Mark: regionMark(unit, "")})
		}
	}
	largest := 0
	for i, p := range t.places {
		spot, size := t.Spots[i], len(p.values)
		strength := max(spot.Class, -spot.Class)
		dot := figure.Dot{At: p.at, Size: float64(size), Fill: fill(spot), Hollow: !spot.Tested, Layer: strength, Priority: float64(size), Mark: t.hoverMark(i)}
		if i < landmarks { // cities come largest first
			dot.Label = p.name
		}
		m.Dots = append(m.Dots, dot)
		largest = max(largest, size)
	}
	for _, centre := range append(t.clusters(1), t.clusters(-1)...) {
		m.Dots[centre].Label = t.places[centre].name
		m.Dots[centre].Priority += float64(largest)
	}
	m.Legends = []figure.Legend{t.legend(figure.Circle, figure.Ring)}
	if largest > 1 {
		m.Legends = append(m.Legends, figure.Legend{Title: text.T("column." + t.kind), Sizes: sizeKeys(largest)})
	}
}

func (t *spotTest) hoverMark(i int) figure.Mark {
	mark, spot := t.mark(i), t.Spots[i]
	mark.Detail = className(spot)
	if spot.Tested {
		mark.Detail = text.T("hotspots.hover", mark.Detail, spot.Z)
	}
	switch {
	case t.overAreas():
		mark.Detail = text.T("list.dot", mark.Detail, amount(t.measure, int(t.places[i].values[0])))
	case t.territory != nil:
		mark.Detail = text.T("list.dot", mark.Detail, text.T("amount.users", len(t.places[i].values)))
	}
	return mark
}

// legend counts the places by class or, when none is significant, by z.
func (t *spotTest) legend(symbol, untested figure.Symbol) figure.Legend {
	count := func(in func(hotspot.Spot) bool) (n int) {
		for _, spot := range t.Spots {
			if in(spot) {
				n++
			}
		}
		return n
	}
	var legend figure.Legend
	if t.significant() {
		legend.Title = text.T("hotspots.legend")
		for class := 3; class >= -3; class-- {
			n := count(func(s hotspot.Spot) bool { return s.Tested && s.Class == class })
			legend.Entries = append(legend.Entries, figure.Entry{Label: className(hotspot.Spot{Class: class, Tested: true}), Count: text.Count(n), Fill: figure.HotspotColor(class), Symbol: symbol})
		}
	} else {
		legend.Title = text.T("hotspots.legend.faint")
		for _, step := range zSteps {
			n := count(func(s hotspot.Spot) bool { return s.Tested && zStepOf(s.Z) == step })
			legend.Entries = append(legend.Entries, figure.Entry{Label: text.T(step.label), Count: text.Count(n), Fill: figure.FaintZ(step.shade), Symbol: symbol})
		}
	}
	if n := count(func(s hotspot.Spot) bool { return !s.Tested }); n > 0 {
		legend.Entries = append(legend.Entries, figure.Entry{Label: text.T("class.untested"), Count: text.Count(n), Symbol: untested})
	}
	return legend
}

// A zStep is one of the faint shades of a map that has no significant spot.
type zStep struct {
	from, shade float64
	label       string
}

var zSteps = []zStep{{1.5, 2, "z.high"}, {0.5, 0.8, "z.above"}, {-0.5, 0, "z.even"}, {-1.5, -0.8, "z.below"}, {math.Inf(-1), -2, "z.low"}}

func zStepOf(z float64) zStep {
	for _, step := range zSteps {
		if z >= step.from {
			return step
		}
	}
	return zStep{}
}
