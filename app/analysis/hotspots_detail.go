package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// explainPlace tells how a place got its class.
func (t *spotTest) explainPlace(key string, d *Detail) {
	i := slices.IndexFunc(t.places, func(p place) bool { return p.mark.Key == key })
	if c := study.ParseKey(key); c.Field == rowField {
		i = c.Number()
	}
	if i < 0 || i >= len(t.places) {
		return
	}
	spot := t.Spots[i]
	d.Title, d.Badge, d.BadgeColour = t.mark(i).Title, className(spot), figure.HotspotColor(spot.Class)
	if !spot.Tested {
		d.Sentence = text.T("hotspots.explain.untested")
		return
	}
	near, all := t.typicalValues(i)
	d.Sentence = text.T("hotspots.explain."+t.kind, t.name(i), t.subject, Rounded(near), Rounded(all))
	p := table.Column{Kind: table.Probability, Value: func(int) any { return spot.P }}
	d.Stats = []figure.Stat{{Value: text.T("number.z", spot.Z), Label: text.T("column.z")}, {Value: p.Display(0), Label: text.T("column.p")}}
	if !t.overAreas() {
		count := len(t.places[i].values)
		d.Stats = append(d.Stats, figure.Stat{Value: text.Count(count), Label: text.T("stat."+t.kind, count)})
	}
	d.Lists = slices.Insert(d.Lists, 0, t.neighbourList(i))
}

// typicalValues are the weighted mean around a place and the mean of all, on the scale that was measured.
func (t *spotTest) typicalValues(i int) (near, all float64) {
	near = floats.Sum(t.values[i])
	weight := float64(len(t.values[i]))
	for _, link := range t.matrix.Row(i) {
		near += float64(link.Weight) * floats.Sum(t.values[link.To])
		weight += float64(link.Weight) * float64(len(t.values[link.To]))
	}
	for _, values := range t.values {
		all += floats.Sum(values)
	}
	near, all = near/weight, all/float64(t.features())
	if t.transform == logTransformed {
		return math.Expm1(near), math.Expm1(all)
	}
	return near, all
}

func (t *spotTest) neighbourList(i int) List {
	links := t.matrix.Row(i)
	sizes := make([]int, len(links))
	for n, link := range links {
		if sizes[n] = len(t.places[link.To].values); t.overAreas() {
			sizes[n] = int(t.places[link.To].values[0])
		}
	}
	counted := text.T("noun." + t.kind)
	if t.overAreas() {
		counted = t.subject
	}
	list := List{Title: text.T("hotspots.neighbours", counted)}
	for _, n := range descending(sizes)[:min(len(sizes), listLength)] {
		to := int(links[n].To)
		list.Rows = append(list.Rows, ListRow{Cells: []string{t.name(to), text.Count(sizes[n])}, Bar: float64(sizes[n]), Key: t.mark(to).Key})
	}
	return list
}
