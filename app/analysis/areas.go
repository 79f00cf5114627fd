package analysis

import (
	"context"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/table"
)

// areas clusters places by how people move between them.
type areas struct {
	travel
	figure   string
	byPlace  bool
	mappable bool
}

const asComparison, asEmbedding, asMap = "compare", "embedding", "map"

func newAreas() Analysis { return &areas{travel: newTravel(), mappable: true} }

func (a *areas) Options() []Option {
	return append(a.travel.Options(), figuresOf(&a.figure, asComparison, asEmbedding, asMap).when(a.mappable), SwitchOf("by-place", &a.byPlace).advanced().ofTable())
}

func (a *areas) Run(ctx context.Context, s *study.Selection) (*Result, error) {
	t, err := a.open(ctx, s)
	if err != nil {
		return nil, err
	}
	a.mappable = t.Grid != nil
	if !a.mappable {
		a.figure = asEmbedding
	} else if a.figure == "" {
		a.figure = asComparison
	}
	r, rows := t.result(text.T("areas.title."+t.kind())), t.rowsOf()
	r.Finding = text.T("areas.finding", t.AreaCount, t.amountOfPlaces(len(t.Areas)))
	if noise := t.noise(); noise > 0 {
		r.Finding = text.Sentences(r.Finding, text.T("areas.finding.noise", text.Share(noise, len(t.Areas))))
	}
	if a.filtered && !a.alone {
		visited := slices.DeleteFunc(slices.Clone(rows), func(rows []int) bool { return t.visitsTo(rows) == 0 })
		r.Finding = text.Sentences(r.Finding, text.T("areas.visited", len(visited)))
	}
	if a.byPlace {
		r.Table, r.RowKey = t.placeTable(), func(i int) string { return placeField.Equals(i).Key() }
	} else {
		r.Table, r.RowKey = t.areaTable(rows), func(i int) string { return areaField.Equals(i).Key() }
	}
	r.Reading, r.Draw, r.Lead = text.T("areas.reading"), func() figure.Figure { return a.draw(t) }, t.areaLead(rows)
	if a.figure == asComparison {
		r.Reading = text.Sentences(r.Reading, text.T("areas.counts"))
	}
	t.explainAreas(r, "areas")
	if t.Grid != nil {
		r.Geometry = func(i int) orb.Geometry {
			if a.byPlace {
				return t.cellsOf([]int{i})
			}
			return t.cellsOf(rows[i])
		}
	}
	return r, nil
}

func (t *terrain) cellsOf(rows []int) (cells orb.MultiPolygon) {
	for _, row := range rows {
		cells = append(cells, t.Grid.Bound(t.Model.Places[row]).ToPolygon())
	}
	return cells
}

func (a *areas) draw(t *terrain) figure.Figure {
	switch a.figure {
	case asEmbedding:
		return t.cloud(true)
	case asMap:
		return t.areaMap(t.counts)
	}
	return &figure.Board{Rows: []figure.Row{
		{Panels: []figure.Panel{{Title: text.T("areas.panel.map"), Figure: t.areaMap(t.counts)}, {Title: text.T("areas.panel.heat"), Figure: t.heatMap()}}},
		{Height: 210, Panels: []figure.Panel{{Title: text.T("choice.embedding"), Figure: t.cloud(false)}}},
	}}
}

// cloud is the embedding. Places that the filter leaves unvisited are as grey as noise.
func (t *terrain) cloud(fullNames bool) figure.Figure {
	c := &figure.Cloud{MarkOf: t.placeMark, Highlight: t.picks}
	for row, at := range t.Layout {
		area := int(t.Areas[row])
		if t.counts[row] == 0 {
			area = -1
		}
		c.Points = append(c.Points, figure.Speck{At: at, Size: float64(t.counts[row]), Fill: figure.Category(area)})
	}
	for area, rows := range t.rowsOf() {
		name := areaLetters(int32(area))
		if fullNames && t.Grid == nil {
			name = t.names[area]
		}
		if t.visitsTo(rows) > 0 {
			tag := t.areaTag(area, name, middleOf(t.Layout, rows))
			tag.Fill = figure.Category(area)
			c.Labels = append(c.Labels, tag)
		}
	}
	return c
}

// middleOf is the median position of some points.
func middleOf(layout [][2]float64, rows []int) (middle [2]float64) {
	for axis := range middle {
		values := make([]float64, len(rows))
		for i, row := range rows {
			values[i] = layout[row][axis]
		}
		slices.Sort(values)
		middle[axis] = values[len(values)/2]
	}
	return middle
}

func (t *terrain) areaTag(area int, name string, at [2]float64) figure.Tag {
	return figure.Tag{At: at, Text: name, Priority: -float64(area), Mark: figure.Mark{Key: areaField.Equals(area).Key(), Title: t.names[area]}}
}

// placeMark selects a place's area, or the place alone if it is noise.
func (t *terrain) placeMark(row int) figure.Mark {
	area := t.Areas[row]
	mark := figure.Mark{Key: areaField.Equals(int(area)).Key(), Title: t.placeName(row), Detail: text.T("list.dot", text.T("amount.visits", t.counts[row]), t.areaName(area))}
	if area < 0 {
		mark.Key = placeField.Equals(row).Key()
	}
	return mark
}

// picks says which rows a key selects.
func (t *terrain) picks(key string) func(row int) bool {
	switch c := study.ParseKey(key); c.Field {
	case areaField:
		area := int32(c.Number())
		return func(row int) bool { return t.Areas[row] == area }
	case placeField:
		place := c.Number()
		return func(row int) bool { return row == place }
	case lassoField:
		_, rows := c.Members()
		return func(row int) bool { return rows[row] }
	}
	return nil
}

func (t *terrain) visitsTo(rows []int) (visits int) {
	for _, row := range rows {
		visits += t.counts[row]
	}
	return visits
}

func (t *terrain) areaTable(rows [][]int) *table.Table {
	users, last := make([]int, t.AreaCount), make([]int, t.AreaCount)
	for u, visits := range t.visits {
		for _, visit := range visits {
			if area := t.areaAt(visit.Place); area >= 0 && last[area] != u+1 {
				users[area], last[area] = users[area]+1, u+1
			}
		}
	}
	columns := []table.Column{
		intColumn("number", func(i int) int { return i + 1 }),
		column("area", table.Text, func(i int) any { return t.names[i] }),
		intColumn("places", func(i int) int { return len(rows[i]) }),
		intColumn("visits", func(i int) int { return t.visitsTo(rows[i]) }),
		intColumn("users", func(i int) int { return users[i] }),
	}
	if t.Grid != nil {
		columns = append(columns,
			floatColumn("lon", table.Number, func(i int) float64 { return t.centreOf(rows[i]).Lon() }),
			floatColumn("lat", table.Number, func(i int) float64 { return t.centreOf(rows[i]).Lat() }))
	}
	return &table.Table{Rows: t.AreaCount, Columns: columns}
}

func (t *terrain) placeTable() *table.Table {
	columns := []table.Column{column("place", table.Text, func(i int) any { return t.Names[t.Model.Places[i]] })}
	if t.Grid != nil {
		columns = []table.Column{
			floatColumn("lon", table.Number, func(i int) float64 { return t.Grid.Centre(t.Model.Places[i]).Lon() }),
			floatColumn("lat", table.Number, func(i int) float64 { return t.Grid.Centre(t.Model.Places[i]).Lat() }),
		}
	}
	return &table.Table{Rows: len(t.Areas), Columns: append(columns,
		column("area", table.Text, func(i int) any { return t.knownArea(t.Areas[i]) }),
		intColumn("visits", func(i int) int { return t.counts[i] }),
		floatColumn("x", table.Number, func(i int) float64 { return t.Layout[i][0] }),
		floatColumn("y", table.Number, func(i int) float64 { return t.Layout[i][1] }),
	)}
}

func (t *terrain) knownArea(area int32) any {
	if area < 0 {
		return nil
	}
	return t.names[area]
}

func (t *terrain) areaLead(rows [][]int) *Detail {
	visits := make([]int, len(rows))
	for area := range rows {
		visits[area] = t.visitsTo(rows[area])
	}
	list := List{Title: text.T("areas.lead")}
	for _, area := range descending(visits) {
		if visits[area] > 0 {
			list.Rows = append(list.Rows, countRow(t.names[area], visits[area], areaField.Equals(area).Key()))
		}
	}
	return &Detail{Sentence: text.T("areas.hint"), Lists: []List{list}}
}
