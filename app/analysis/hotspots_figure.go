package analysis

import (
	"image/color"
	"math"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/text"
	"logatlas/geo/hotspot"
)

// frame is the empty map of the study area.
func (f *field) frame() (*figure.Map, []figure.Entry) {
	switch {
	case f.territory != nil:
		return f.territory.frame()
	case f.kind == overRegions:
		return &figure.Map{Own: true, Planar: f.planar}, nil
	}
	return &figure.Map{Extent: f.extent()}, nil
}

func (f *field) projection() string {
	switch {
	case f.territory != nil:
		return f.territory.projection()
	case f.kind == overRegions:
		return projectionOf(ownFrame(f.regions(), f.planar))
	}
	return projectionOf(&figure.Map{Extent: f.extent()})
}

// mostCited is how many places of one kind a finding names.
const mostCited = 3

// A look is how one place is drawn.
type look struct {
	fill   color.Color // nil when it has no class
	layer  int         // higher lies on top
	weight float64     // above 0 for a place that the result is about, which is named first
	cited  bool        // the finding names it
	detail string
}

// draw maps the places as areas or as dots, and gives the legend's swatches the same shape.
func (f *field) draw(looks []look, legend figure.Legend) figure.Figure {
	m, filtered := f.frame()
	if f.kind == overRegions {
		f.drawAreas(m, looks)
	} else {
		for i, entry := range legend.Entries {
			legend.Entries[i].Symbol = figure.Circle
			if entry.Symbol == figure.Hatch {
				legend.Entries[i].Symbol = figure.Ring
			}
		}
		f.drawDots(m, looks)
	}
	legend.Entries = append(legend.Entries, filtered...)
	m.Legends = slices.Insert(m.Legends, 0, legend)
	return m
}

func (f *field) hoverMark(i int, l look) figure.Mark {
	mark := f.mark(i)
	mark.Detail = l.detail
	return mark
}

func (f *field) drawAreas(m *figure.Map, looks []look) {
	const fewEnoughToName = 60
	for i, p := range f.places {
		area := figure.Area{Region: p.area, Fill: looks[i].fill, Hatched: looks[i].fill == nil, Priority: looks[i].weight, Cited: looks[i].cited, Mark: f.hoverMark(i, looks[i])}
		if looks[i].weight > 0 || len(f.places) <= fewEnoughToName {
			area.Label = p.name
		}
		m.Areas = append(m.Areas, area)
	}
}

func (f *field) drawDots(m *figure.Map, looks []look) {
	if f.territory != nil {
		for _, unit := range f.territory.units {
			m.Areas = append(m.Areas, figure.Area{Region: unit, Mark: regionMark(unit, "")})
		}
	}
	most, named := 0, 0
	for _, p := range f.places {
		most = max(most, len(p.values))
	}
	for i, p := range f.places {
		size := float64(len(p.values))
		dot := figure.Dot{At: p.at, Size: size, Fill: looks[i].fill, Hollow: looks[i].fill == nil, Layer: looks[i].layer, Priority: size, Cited: looks[i].cited, Mark: f.hoverMark(i, looks[i])}
		if looks[i].cited || looks[i].weight > 0 && named < landmarks {
			dot.Label, dot.Priority, named = p.name, size+float64(most), named+1
		} else if i < landmarks { // cities come largest first
			dot.Label = p.name
		}
		m.Dots = append(m.Dots, dot)
	}
	if most > 1 {
		m.Legends = []figure.Legend{{Title: text.T("column." + f.kind), Sizes: sizeKeys(most)}}
	}
}

func (t *spotTest) draw() figure.Figure {
	looks, significant := make([]look, len(t.places)), t.significant()
	for i, spot := range t.Spots {
		looks[i] = look{layer: max(spot.Class, -spot.Class), detail: t.hover(i)}
		if significant && spot.Tested {
			looks[i].fill = figure.HotspotColor(spot.Class)
		} else if spot.Tested {
			looks[i].fill = figure.FaintZ(zStepOf(spot.Z).shade)
		}
		if t.overAreas() && spot.Class != 0 {
			looks[i].weight = math.Abs(spot.Z)
		}
	}
	for _, sign := range []int{1, -1} {
		for rank, centre := range t.clusters(sign) {
			looks[centre].weight += math.Abs(t.Spots[centre].Z)
			looks[centre].cited = rank < mostCited
		}
	}
	return t.field.draw(looks, t.legend())
}

func (t *spotTest) hover(i int) string {
	spot := t.Spots[i]
	detail := className(spot)
	if spot.Tested {
		detail = text.T("hotspots.hover", detail, spot.Z)
	}
	if t.kind == overUsers {
		return text.T("list.dot", detail, text.T("amount.users", len(t.places[i].values)))
	}
	return text.T("list.dot", detail, plain(t.mean(i)))
}

// legend counts the places by class or, when none is significant, by z.
func (t *spotTest) legend() figure.Legend {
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
			legend.Entries = append(legend.Entries, figure.Entry{Label: className(hotspot.Spot{Class: class, Tested: true}), Count: text.Count(n), Fill: figure.HotspotColor(class)})
		}
	} else {
		legend.Title = text.T("hotspots.legend.faint")
		for _, step := range zSteps {
			n := count(func(s hotspot.Spot) bool { return s.Tested && zStepOf(s.Z) == step })
			legend.Entries = append(legend.Entries, figure.Entry{Label: text.T(step.label), Count: text.Count(n), Fill: figure.FaintZ(step.shade)})
		}
	}
	if n := count(func(s hotspot.Spot) bool { return !s.Tested }); n > 0 {
		legend.Entries = append(legend.Entries, figure.Entry{Label: text.T("class.untested"), Count: text.Count(n), Symbol: figure.Hatch})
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
