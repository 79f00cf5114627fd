package analysis

import (
	"context"
	"errors"
	"image/color"
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/hotspot"
	"logatlas/geo/weights"
)

// trends runs Gi* period by period, and classes each place by how its spots came and went.
type trends struct {
	hotspots
	calendar
}

func newTrends() Analysis { return &trends{hotspots: *newHotspots().(*hotspots)} }

func (a *trends) Options() []Option {
	options := slices.DeleteFunc(a.hotspots.Options(), func(o Option) bool { return o.Control == File || o.Name == "value" })
	for i := range options {
		options[i].Advanced = options[i].Advanced || options[i].Name == "band"
	}
	return append(options, a.unitOption())
}

// A history is every place's spot in every period.
type history struct {
	*field
	names  []string
	spots  [][]hotspot.Spot // by place
	trends []hotspot.Trend
}

func (a *trends) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	const wanted, fewest = 16, 4
	t, err := a.prepare(ctx, s)
	if err != nil {
		return nil, err
	}
	steps, err := a.cut(s, wanted)
	if err != nil {
		return nil, err
	}
	if days := len(s.Span().Cut(study.Day, fewest)); days < fewest {
		return nil, text.Error("trends.error.short", days, fewest)
	} else if len(steps) < fewest {
		return nil, text.Error("trends.error.few", fewest, len(steps))
	}
	if t.matrix, err = a.neighbourhoods(ctx, t.field); err != nil {
		return nil, t.explain(err)
	}
	h := &history{field: t.field, spots: make([][]hotspot.Spot, len(t.places))}
	for i, step := range steps {
		spots, err := a.testPeriod(ctx, s, t.field, t.matrix, step)
		if err != nil {
			return nil, err
		}
		for place := range h.spots {
			h.spots[place] = append(h.spots[place], spots[place])
		}
		h.names = append(h.names, a.unit.Name(step))
		if report := progressOf(ctx); report != nil {
			report(float64(i+1) / float64(len(steps)))
		}
	}
	for _, spots := range h.spots {
		h.trends = append(h.trends, hotspot.TrendOf(spots))
	}
	r := t.field.result()
	r.Title, r.Finding, r.Table, r.Draw, r.Explain = text.T("trends.title", t.subject), h.finding(), h.table(), h.draw, h.explain
	r.Caption = text.Sentences(text.T("trends.caption", len(steps), text.T("unit."+string(a.unit))), t.caption())
	return r, nil
}

// testPeriod leaves every place untested in a period where Gi* is undefined.
func (a *trends) testPeriod(ctx context.Context, s *study.Selection, f *field, matrix *weights.Matrix, period study.Period) ([]hotspot.Spot, error) {
	places, err := a.measured(ctx, s, f, period.Condition())
	if err != nil {
		return nil, err
	}
	values, err := a.transformed(places)
	if err != nil {
		return nil, err
	}
	result, err := hotspot.GiStar(ctx, values, matrix, a.testOptions())
	for _, undefined := range []error{hotspot.ErrEqual, hotspot.ErrTooFew, hotspot.ErrBandCoversAll, hotspot.ErrNoNeighbours} {
		if errors.Is(err, undefined) {
			return slices.Repeat([]hotspot.Spot{hotspot.Untested()}, len(places)), nil
		}
	}
	if err != nil {
		return nil, err
	}
	return result.Spots, nil
}

// patterns lists the classes in the order of the legend, each with its hot and cold colour.
var patterns = []struct {
	hotspot.Pattern
	hot, cold uint32
}{
	{hotspot.New, 0xE7298A, 0x00B7C7}, {hotspot.Consecutive, 0xFF7F00, 0x1B9E77}, {hotspot.Intensifying, 0x7F0000, 0x08306B},
	{hotspot.Persistent, 0xD62F27, 0x4575B5}, {hotspot.Diminishing, 0xFB9A99, 0x9ECAE1}, {hotspot.Sporadic, 0xFDD49E, 0xC7E9E4},
	{hotspot.Oscillating, 0xA6761D, 0x756BB1}, {hotspot.Historical, 0xD9B8A8, 0xAAB6C4},
}

func trendColour(trend hotspot.Trend) color.Color {
	for _, p := range patterns {
		if p.Pattern == trend.Pattern {
			hex := p.hot
			if trend.Sign < 0 {
				hex = p.cold
			}
			return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
		}
	}
	return figure.HotspotColor(0)
}

func trendName(trend hotspot.Trend) string {
	if trend.Pattern == hotspot.NoPattern {
		return text.T("trends.no-pattern")
	}
	return text.T("trends."+signName(trend.Sign), text.T("pattern."+string(trend.Pattern)))
}

func signName(sign int) string {
	switch {
	case sign > 0:
		return "hot"
	case sign < 0:
		return "cold"
	}
	return ""
}

// A mention is the places that the finding names for one kind of trend.
type mention struct {
	id     string
	places []int
}

func (h *history) mentions() []mention {
	first := func(sign int, wanted ...hotspot.Pattern) (places []int) {
		for i, trend := range h.trends {
			if trend.Sign == sign && slices.Contains(wanted, trend.Pattern) && len(places) < mostCited {
				places = append(places, i)
			}
		}
		return places
	}
	return []mention{
		{"emerging", first(1, hotspot.New, hotspot.Consecutive, hotspot.Intensifying)},
		{"lasting", first(1, hotspot.Persistent)},
		{"fading", first(1, hotspot.Diminishing, hotspot.Historical)},
		{"cooling", first(-1, hotspot.New, hotspot.Consecutive, hotspot.Intensifying)},
	}
}

func (h *history) finding() string {
	var parts []string
	for _, m := range h.mentions() {
		var names []string
		for _, place := range m.places {
			names = append(names, h.name(place))
		}
		if len(names) > 0 {
			parts = append(parts, text.T("trends.finding."+m.id, text.List(names)))
		}
	}
	if len(parts) == 0 {
		return text.T("trends.finding.none")
	}
	return text.Sentences(parts...)
}

func (h *history) table() *table.Table {
	return &table.Table{Rows: len(h.places), Columns: append(h.placeColumns(),
		codeColumn("trend", func(i int) (code, words string) {
			code = string(h.trends[i].Pattern)
			return code, text.T("pattern." + code)
		}),
		codeColumn("spot", func(i int) (code, words string) {
			code = signName(h.trends[i].Sign)
			return code, text.T("cell." + code)
		}),
		intColumn("hot_periods", func(i int) int { return h.trends[i].Hot }),
		intColumn("cold_periods", func(i int) int { return h.trends[i].Cold }),
		floatColumn("trend_z", table.Number, func(i int) float64 { return h.trends[i].Z }),
		floatColumn("trend_p", table.Probability, func(i int) float64 { return h.trends[i].P }),
	)}
}

func (h *history) draw() figure.Figure {
	looks, counts := make([]look, len(h.places)), map[string]int{}
	for i, trend := range h.trends {
		looks[i] = look{fill: trendColour(trend), detail: trendName(trend)}
		counts[trendName(trend)]++
		if trend.Pattern != hotspot.NoPattern {
			looks[i].layer, looks[i].weight = 1, float64(len(h.places[i].values))
		}
	}
	for _, m := range h.mentions() {
		for _, place := range m.places {
			looks[place].cited = true
		}
	}
	legend := figure.Legend{Title: text.T("trends.legend")}
	add := func(trend hotspot.Trend) {
		if n := counts[trendName(trend)]; n > 0 {
			legend.Entries = append(legend.Entries, figure.Entry{Label: trendName(trend), Count: text.Count(n), Fill: trendColour(trend)})
		}
	}
	for _, sign := range []int{1, -1} {
		for _, p := range patterns {
			add(hotspot.Trend{Pattern: p.Pattern, Sign: sign})
		}
	}
	add(hotspot.Trend{})
	return h.field.draw(looks, legend)
}

// explain lists a place's class in every period.
func (h *history) explain(key string, d *Detail) {
	i := h.find(key)
	if i < 0 {
		return
	}
	trend := h.trends[i]
	d.Badge, d.BadgeColour, d.Sentence = trendName(trend), trendColour(trend), text.T("trends.explain", trend.Hot, trend.Cold, len(h.names))
	list := List{Title: text.T("trends.periods"), Header: []string{text.T("column.period"), text.T("column.class"), text.T("column.z")}}
	for period, spot := range slices.Backward(h.spots[i]) {
		list.Rows = append(list.Rows, ListRow{Cells: []string{h.names[period], className(spot), shownNumber(table.Number, spot.Z)}})
	}
	d.Lists = slices.Insert(d.Lists, 0, list)
}
