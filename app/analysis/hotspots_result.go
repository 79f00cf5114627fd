package analysis

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"logatlas/app/text"
	"logatlas/data/table"
	"logatlas/geo/hotspot"
)

func (t *spotTest) result() *Result {
	r := t.field.result()
	r.Finding, r.Caption, r.Table, r.Draw, r.Explain = t.finding(), t.caption(), t.table(), t.draw, t.explainPlace
	if t.banded() {
		r.Facts["band_km"] = t.band
	}
	if moran := t.Moran; !math.IsNaN(moran.I + moran.Z + moran.P) {
		r.Facts["moran"] = map[string]float64{"i": moran.I, "expected": moran.Expected, "z": moran.Z, "p": moran.P}
		r.Notes = slices.Insert(r.Notes, 0, text.T("hotspots.moran", moran.I, pValue(moran.P)))
	}
	if t.features() < hotspot.Reliable {
		r.Warnings = append(r.Warnings, text.T("hotspots.unreliable", t.features(), hotspot.Reliable))
	}
	return r
}

func (t *spotTest) table() *table.Table {
	columns := t.placeColumns()
	if t.overAreas() {
		columns = append(columns, floatColumn("value", table.Number, t.mean))
	} else {
		columns = append(columns, column(t.kind, table.Integer, func(i int) any { return len(t.places[i].values) }), floatColumn("mean", table.Number, t.mean))
	}
	return &table.Table{Rows: len(t.places), Columns: append(columns,
		column("z", table.Number, func(i int) any { return t.Spots[i].Z }),
		column("p", table.Probability, func(i int) any { return t.Spots[i].P }),
		column("class", table.Integer, func(i int) any {
			if !t.Spots[i].Tested {
				return nil
			}
			return t.Spots[i].Class
		}),
		column("meaning", table.Text, func(i int) any { return className(t.Spots[i]) }),
	)}
}

// mean is that of a place's values as they were measured, or NaN if it has none.
func (t *spotTest) mean(i int) float64 {
	return floats.Sum(t.places[i].values) / float64(len(t.places[i].values))
}

func (t *spotTest) significant() bool {
	return slices.ContainsFunc(t.Spots, func(s hotspot.Spot) bool { return s.Class != 0 })
}

func (t *spotTest) finding() string {
	if !t.significant() {
		return text.T("hotspots.finding.none")
	}
	return text.Sentences(t.describeClusters("hot", 1), t.describeClusters("cold", -1))
}

func (t *spotTest) describeClusters(name string, sign int) string {
	centres := t.clusters(sign)
	if len(centres) == 0 {
		return text.T("hotspots.finding.no-" + name)
	}
	var names []string
	for _, centre := range centres[:min(len(centres), mostCited)] {
		names = append(names, t.name(centre))
	}
	if len(centres) > mostCited {
		return text.T("hotspots.finding.many-"+name, len(centres), text.List(names))
	}
	return text.T("hotspots.finding."+name, len(centres), text.List(names))
}

// clusters finds the connected groups of hot (1) or cold (-1) places, and returns the leading place of each, foremost first.
func (t *spotTest) clusters(sign int) (centres []int) {
	var members []int
	open := make([]bool, len(t.Spots))
	for i, spot := range t.Spots {
		if spot.Class*sign > 0 {
			open[i] = true
			members = append(members, i)
		}
	}
	slices.SortStableFunc(members, func(a, b int) int {
		if more := len(t.places[b].values) - len(t.places[a].values); more != 0 {
			return more
		}
		return cmp.Compare(math.Abs(t.Spots[b].Z), math.Abs(t.Spots[a].Z))
	})
	for _, centre := range members {
		if !open[centre] {
			continue
		}
		centres = append(centres, centre)
		open[centre] = false
		for queue := []int{centre}; len(queue) > 0; queue = queue[1:] {
			for _, link := range t.matrix.Row(queue[0]) {
				if open[link.To] {
					open[link.To] = false
					queue = append(queue, int(link.To))
				}
			}
		}
	}
	return centres
}

func (t *spotTest) caption() string {
	values := text.T("hotspots.values."+t.transform, t.subject)
	neighbourhood := text.T("hotspots.weights.queen")
	switch t.weights {
	case byInverse:
		neighbourhood = text.T("hotspots.weights.inverse", Rounded(t.band), Rounded(t.floor))
	case byBand:
		neighbourhood = text.T("hotspots.weights.band", Rounded(t.band))
	case byNearest:
		neighbourhood = text.T("hotspots.weights.knn", t.neighbours)
	}
	inference := text.T("hotspots.inference." + string(t.inference))
	if t.inference == hotspot.Permutation && t.permutations > 0 {
		inference = text.T("hotspots.inference.draws", t.permutations)
	}
	correction := text.T("hotspots.fdr")
	if t.noFDR {
		correction = text.T("hotspots.no-fdr")
	}
	return text.Sentences(text.T("hotspots.caption", values, text.T("hotspots.over."+t.kind, t.features()), neighbourhood, inference, correction),
		t.meaning(), t.projection())
}

// meaning says what is high where a place is hot.
func (t *spotTest) meaning() string {
	switch {
	case t.areas != "":
		return text.T("hotspots.meaning.areas")
	case t.overAreas() && t.isRate():
		return text.T("hotspots.meaning.rates")
	}
	return text.T("hotspots.meaning." + t.kind)
}

func className(spot hotspot.Spot) string {
	confidence := [...]int{90, 95, 99}
	switch {
	case !spot.Tested:
		return text.T("class.untested")
	case spot.Class > 0:
		return text.T("class.hot", confidence[spot.Class-1])
	case spot.Class < 0:
		return text.T("class.cold", confidence[-spot.Class-1])
	}
	return text.T("class.neither")
}
