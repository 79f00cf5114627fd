package analysis

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
)

// A palette is the settings that turn values into colours.
type palette struct {
	method figure.ClassMethod
	count  int
	ramp   figure.Ramp
	bounds []float64 // the user's own upper bounds, in place of method and count
}

const mostClasses = 9

func newPalette() palette { return palette{method: figure.Natural, count: 5, ramp: figure.Blue} }

func (p *palette) options() []Option {
	return []Option{
		ChoiceOf("classes", &p.method, figure.Natural, figure.Quantile, figure.Equal).shared().advanced().when(p.bounds == nil),
		NumberOf("class-count", &p.count, mostClasses).shared().advanced().when(p.bounds == nil),
		{Name: "breaks", Control: Words, Advanced: true, Get: p.typedBounds, Set: p.setBounds},
		ChoiceOf("ramp", &p.ramp, figure.Blue, figure.Green, figure.Orange, figure.Purple, figure.Viridis).shared().advanced(),
	}
}

func (p *palette) typedBounds() string {
	var parts []string
	for _, bound := range p.bounds {
		parts = append(parts, strconv.FormatFloat(bound, 'f', -1, 64))
	}
	return strings.Join(parts, ", ")
}

func (p *palette) setBounds(list string) error {
	var bounds []float64
	for field := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		n, err := strconv.ParseFloat(field, 64)
		if err != nil || !(n > 0) || math.IsInf(n, 0) || len(bounds) == mostClasses-1 || len(bounds) > 0 && n <= bounds[len(bounds)-1] {
			return text.Error("error.breaks", mostClasses-1)
		}
		bounds = append(bounds, n)
	}
	p.bounds = bounds
	return nil
}

// classes divide values. Zero stays white, and NaN is hatched.
type classes struct {
	title   string
	lowest  float64
	breaks  []float64 // ascending upper bounds
	colours []color.Color
	whole   bool
}

func (p *palette) classify(subject string, values []float64) classes {
	values = slices.DeleteFunc(slices.Clone(values), func(v float64) bool { return v == 0 || math.IsNaN(v) })
	method := text.T("classes." + string(p.method))
	c := classes{breaks: figure.Breaks(values, p.count, p.method), whole: !slices.ContainsFunc(values, func(v float64) bool { return v != math.Trunc(v) })}
	if len(values) > 0 {
		c.lowest = slices.Min(values)
	}
	if p.bounds != nil && len(values) > 0 {
		method, c.breaks, c.lowest = text.T("classes.manual"), slices.Clip(p.bounds), min(c.lowest, p.bounds[0])
		if most := slices.Max(values); most > c.breaks[len(c.breaks)-1] {
			c.breaks = append(c.breaks, most)
		}
	}
	c.title, c.colours = text.T("regions.legend", capitalised(subject), method), p.ramp.Colours(max(len(c.breaks), 1))
	return c
}

// of is a value's class, or -1 for zero and NaN.
func (c classes) of(value float64) int {
	if value == 0 || math.IsNaN(value) {
		return -1
	}
	class, _ := slices.BinarySearch(c.breaks, value)
	return class
}

func (c classes) fill(value float64) color.Color {
	if class := c.of(value); class >= 0 {
		return c.colours[class]
	}
	return nil
}

// legend counts some values by class, highest class first.
func (c classes) legend(values []float64) figure.Legend {
	members, zeros, missing := make([]int, len(c.breaks)), 0, 0
	for _, v := range values {
		if class := c.of(v); class >= 0 {
			members[class]++
		} else if v == 0 {
			zeros++
		} else {
			missing++
		}
	}
	legend, from := figure.Legend{Title: c.title}, c.lowest
	for class, to := range c.breaks {
		next := to
		if c.whole {
			to, next = math.Floor(to), math.Floor(to)+1
		}
		if to < from {
			continue // narrow intervals may hold no whole number
		}
		label := plain(to)
		if plain(from) != label {
			label = text.T("number.range", plain(from), label)
		}
		legend.Entries, from = append(legend.Entries, figure.Entry{Label: label, Count: text.Count(members[class]), Fill: c.colours[class]}), next
	}
	slices.Reverse(legend.Entries)
	if zeros > 0 {
		legend.Entries = append(legend.Entries, figure.Entry{Label: text.Count(0), Count: text.Count(zeros)})
	}
	return withMissing(legend, missing)
}

func withMissing(legend figure.Legend, missing int) figure.Legend {
	if missing > 0 {
		legend.Entries = append(legend.Entries, figure.Entry{Label: text.T("map.no-data"), Count: text.Count(missing), Symbol: figure.Hatch})
	}
	return legend
}

// choropleth fills a territory's units by their values, and names them unless told not to.
func (t *territory) choropleth(values []float64, fill func(float64) color.Color, legend figure.Legend, named bool, detail func(unit int) string) *figure.Map {
	m, filtered := t.frame()
	for i, unit := range t.units {
		area := figure.Area{Region: unit, Hatched: math.IsNaN(values[i]), Mark: regionMark(unit, detail(i))}
		if !area.Hatched {
			area.Fill, area.Priority = fill(values[i]), math.Abs(values[i])
		}
		if named && (area.Fill != nil || t.level() != "country") {
			area.Label = study.NameOf(unit)
		}
		m.Areas = append(m.Areas, area)
	}
	if legend.Title != "" {
		legend.Entries = append(legend.Entries, filtered...)
		m.Legends = []figure.Legend{legend}
	}
	return m
}

// cite makes sure that a map labels the units which the finding names.
func (t *territory) cite(m *figure.Map, units ...int) *figure.Map {
	for i, area := range m.Areas {
		if slices.ContainsFunc(units, func(unit int) bool { return t.units[unit] == area.Region }) {
			m.Areas[i].Label, m.Areas[i].Cited = study.NameOf(area.Region), true
		}
	}
	return m
}

// A scale has classes either side of zero. The middle one, between the least bound and its negative, is neutral.
type scale struct {
	bounds []float64 // positive and ascending
	format func(float64) string
}

func (s scale) of(value float64) int {
	steps, _ := slices.BinarySearch(s.bounds, math.Abs(value))
	return len(s.bounds) + int(math.Copysign(float64(steps), value))
}

func (s scale) fill(value float64) color.Color {
	return figure.Diverging(2*len(s.bounds) + 1)[s.of(value)]
}

func (s scale) legend(title string, values []float64) figure.Legend {
	edges := make([]float64, 0, 2*len(s.bounds))
	for _, bound := range slices.Backward(s.bounds) {
		edges = append(edges, -bound)
	}
	edges = append(edges, s.bounds...)
	members, missing := make([]int, len(edges)+1), 0
	for _, v := range values {
		if math.IsNaN(v) {
			missing++
		} else {
			members[s.of(v)]++
		}
	}
	legend := figure.Legend{Title: title}
	for class, colour := range slices.Backward(figure.Diverging(len(members))) {
		label := text.T("scale.under", s.format(edges[0]))
		if class == len(edges) {
			label = text.T("scale.over", s.format(edges[class-1]))
		} else if class > 0 {
			label = text.T("scale.between", s.format(edges[class-1]), s.format(edges[class]))
		}
		legend.Entries = append(legend.Entries, figure.Entry{Label: label, Count: text.Count(members[class]), Fill: colour})
	}
	return withMissing(legend, missing)
}
