package analysis

import (
	"image/color"
	"math"
	"slices"

	"github.com/paulmach/orb"
	orbgeo "github.com/paulmach/orb/geo"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/data/track"
	"logatlas/geo/towns"
)

// extent frames most of the cells that some counts, by row, say were visited.
func (t *terrain) extent(counts []int) orb.Bound {
	var lons, lats []float64
	for row, count := range counts {
		if at := t.Grid.Centre(t.Model.Places[row]); count > 0 {
			for range int(math.Sqrt(float64(count))) { // busy cells count for more, but not for all
				lons, lats = append(lons, at.Lon()), append(lats, at.Lat())
			}
		}
	}
	if len(lons) == 0 {
		return t.extent(t.Model.Visits)
	}
	west, east := coreRange(lons)
	south, north := coreRange(lats)
	return orbgeo.BoundPad(orb.Bound{Min: orb.Point{west, south}, Max: orb.Point{east, north}}, t.settings.CellMetres)
}

// baseMap has towns and tracks to give bearings. They are faint, unless there is only one user's.
func (t *terrain) baseMap(counts []int) *figure.Map {
	var ink color.Color
	if len(t.Users) == 1 {
		ink = figure.TrackInk()
	}
	extent := t.extent(counts)
	m := &figure.Map{Extent: &extent, Tracks: t.lines(t.Tracks.Fixes, ink)}
	const mostTowns = 300
	nearby := towns.Within(orbgeo.BoundPad(extent, 10*t.settings.CellMetres))
	for rank, town := range nearby[:min(len(nearby), mostTowns)] {
		m.Towns = append(m.Towns, figure.Tag{At: town.At, Text: study.TownName(town), Priority: -float64(rank)})
	}
	return m
}

// coreRange spans the values but for far outliers, such as one journey to another city.
func coreRange(values []float64) (low, high float64) {
	slices.Sort(values)
	first, third := values[len(values)/4], values[len(values)*3/4]
	const fence = 2
	from, _ := slices.BinarySearch(values, first-fence*(third-first))
	to, _ := slices.BinarySearch(values, math.Nextafter(third+fence*(third-first), math.Inf(1)))
	return values[from], values[to-1]
}

// lines joins the fixes that are close enough for a straight line to follow the way. Past a limit it skips fixes, or whole users.
func (t *terrain) lines(users [][]track.Fix, colour color.Color) (lines []figure.Track) {
	const mostSegments, leastMetres, longestMetres, longestSeconds = 70_000, 40, 1200, 15 * 60
	segments := 0
	for _, fixes := range users {
		var line orb.LineString
		flush := func() {
			if len(line) > 1 {
				lines, segments = append(lines, figure.Track{Line: line, Colour: colour}), segments+len(line)-1
			}
			line = nil
		}
		for i := 0; i < len(fixes) && segments+len(line) < mostSegments; i++ {
			if len(line) > 0 {
				metres := orbgeo.Distance(line[len(line)-1], fixes[i].At)
				if metres > longestMetres || fixes[i].Time-fixes[i-1].Time > longestSeconds {
					flush()
				} else if metres < leastMetres {
					continue
				}
			}
			line = append(line, fixes[i].At)
		}
		flush()
	}
	return lines
}

// areaMap colours the cells that were visited by their area, and names the areas.
func (t *terrain) areaMap(counts []int) *figure.Map {
	m := t.baseMap(counts)
	var rows []int
	for row, place := range t.Model.Places {
		if counts[row] > 0 {
			rows, m.Cells = append(rows, row), append(m.Cells, figure.Cell{Bound: t.Grid.Bound(place), Fill: figure.Category(int(t.Areas[row]))})
		}
	}
	m.CellMark = func(i int) figure.Mark { return t.placeMark(rows[i]) }
	m.Highlight = func(key string) func(int) bool {
		if picked := t.picks(key); picked != nil {
			return func(i int) bool { return picked(rows[i]) }
		}
		return nil
	}
	for area, members := range t.rowsOf() {
		members = slices.DeleteFunc(members, func(row int) bool { return counts[row] == 0 })
		if len(members) > 0 {
			m.Tags = append(m.Tags, t.areaTag(area, areaLetters(int32(area)), t.centreOf(members)))
		}
	}
	return m
}

// heatMap is the plain count of visits to each cell, in classes that grow by a constant factor.
func (t *terrain) heatMap() *figure.Map {
	const steps = 5
	m, most := t.baseMap(t.counts), float64(max(slices.Max(t.counts), 1))
	var breaks []float64
	for class := 1; class < steps; class++ {
		breaks = append(breaks, math.Floor(roundTo(math.Pow(most, float64(class)/steps), 1)))
	}
	breaks = slices.Compact(append(slices.DeleteFunc(breaks, func(b float64) bool { return b >= most }), most))
	heat := classes{title: text.T("column.visits"), lowest: 1, breaks: breaks, colours: figure.Heats(len(breaks)), whole: true}
	var rows []int
	var counts []float64
	for row, count := range t.counts {
		if count > 0 {
			rows, counts = append(rows, row), append(counts, float64(count))
			m.Cells = append(m.Cells, figure.Cell{Bound: t.Grid.Bound(t.Model.Places[row]), Fill: heat.fill(float64(count))})
		}
	}
	m.CellMark = func(i int) figure.Mark { return t.placeMark(rows[i]) }
	m.Legends = []figure.Legend{heat.legend(counts)}
	return m
}
