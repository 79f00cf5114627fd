package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logatlas/app/figure"
	"logatlas/app/text"
	"logatlas/data/table"
)

// explainPlace tells how a place got its class.
func (t *spotTest) explainPlace(key string, d *Detail) {
	i := t.find(key)
	if i < 0 {
		return
	}
	spot := t.Spots[i]
	d.Title, d.Badge, d.BadgeColour = t.mark(i).Title, className(spot), figure.HotspotColor(spot.Class)
	if !spot.Tested {
		d.Sentence = text.T("hotspots.explain.untested")
		return
	}
	near, all := t.typicalValues(i)
	d.Sentence = text.T("hotspots.explain."+t.kind, t.name(i), t.subject, plain(near), plain(all))
	d.Stats = []figure.Stat{{Value: text.T("number.z", spot.Z), Label: text.T("column.z")}, {Value: shownNumber(table.Probability, spot.P), Label: text.T("column.p")}}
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
	return t.asMeasured(near / weight), t.asMeasured(all / float64(t.features()))
}

func (t *spotTest) asMeasured(tested float64) float64 {
	if t.transform == logTransformed {
		return math.Expm1(tested)
	}
	return tested
}

func shownZ(z float64) string {
	return shownNumber(table.Number, math.Round(100*z)/100)
}

// neighbourList gives the place itself, and then the neighbours that weigh most in its sum.
func (t *spotTest) neighbourList(i int) List {
	const most = 12
	links := t.matrix.Row(i)
	weights := make([]float64, len(links))
	for n, link := range links {
		weights[n] = float64(link.Weight) * float64(len(t.places[link.To].values))
	}
	shown := []int{i}
	for _, n := range largest(weights, most) {
		shown = append(shown, int(links[n].To))
	}
	value := text.T("column.typical")
	if t.overAreas() {
		value = text.T("column.value")
	}
	list := List{Title: text.T("hotspots.neighbours"), Header: []string{text.T("column.name"), value, text.T("column.z"), text.T("column.p")}}
	for _, to := range shown {
		typical := t.asMeasured(floats.Sum(t.values[to]) / float64(len(t.values[to])))
		cells := []string{t.name(to), plain(typical), shownZ(t.Spots[to].Z), shownNumber(table.Probability, t.Spots[to].P)}
		list.Rows = append(list.Rows, ListRow{Cells: cells, Key: t.mark(to).Key})
	}
	return list
}
