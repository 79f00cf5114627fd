package analysis

import (
	"math"
	"strings"

	"github.com/paulmach/orb"
	orbgeo "github.com/paulmach/orb/geo"

	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/geo/towns"
)

// areaLetters counts A to Z, then AA and on.
func areaLetters(area int32) string {
	if area < 26 {
		return string('A' + area)
	}
	return areaLetters(area/26-1) + string('A'+area%26)
}

// rowsOf lists the model's rows by area, busiest first.
func (t *terrain) rowsOf() [][]int {
	rows := make([][]int, t.AreaCount)
	for row, area := range t.Areas {
		if area >= 0 {
			rows[area] = append(rows[area], row)
		}
	}
	return rows
}

// nameAreas names an area of cells by its nearest town, and any other by its busiest places.
func (t *terrain) nameAreas() (names []string) {
	for area, rows := range t.rowsOf() {
		var about string
		if t.Grid != nil {
			about = whereabouts(t.centreOf(rows))
		} else {
			const telling = 2
			var places []string
			for _, row := range rows[:min(len(rows), telling)] {
				places = append(places, shortPaths(t.placeName(row)))
			}
			about = strings.Join(places, text.T("list.comma"))
		}
		names = append(names, text.T("areas.name", areaLetters(int32(area)), about))
	}
	return names
}

func (t *terrain) areaName(area int32) string {
	if area < 0 {
		return text.T("areas.noise")
	}
	return t.names[area]
}

func (t *terrain) placeName(row int) string {
	place := t.Model.Places[row]
	if t.Grid != nil {
		return whereabouts(t.Grid.Centre(place))
	}
	if t.Tracks == nil {
		// A catalogue's title says more than a landing page's path, but would hide that a page is a download.
		if page := t.s.Log.Pages[place]; page.Item >= 0 && !page.Download && t.s.Title(t.s.Log.Items[page.Item]) != t.s.Log.Items[page.Item] {
			return t.s.Title(t.s.Log.Items[page.Item])
		}
	}
	return t.Names[place]
}

// centreOf is the cell among some rows that is nearest their mean, weighted by visits, so it lies in the area whatever its shape.
func (t *terrain) centreOf(rows []int) orb.Point {
	var mean orb.Point
	var weight float64
	first := t.Grid.Centre(t.Model.Places[rows[0]])
	for _, row := range rows {
		at, visits := t.Grid.Centre(t.Model.Places[row]), math.Sqrt(float64(t.Model.Visits[row]))
		mean, weight = orb.Point{mean[0] + visits*math.Remainder(at[0]-first[0], 360), mean[1] + visits*at[1]}, weight+visits
	}
	mean = orb.Point{first[0] + mean[0]/weight, mean[1] / weight}
	nearest := first
	for _, row := range rows {
		if at := t.Grid.Centre(t.Model.Places[row]); orbgeo.Distance(at, mean) < orbgeo.Distance(nearest, mean) {
			nearest = at
		}
	}
	return nearest
}

// whereabouts places a point by its nearest town, such as "3 km NW of Haidian".
func whereabouts(at orb.Point) string {
	const within = 1 // km
	town, km := towns.Nearest(at)
	if km < within {
		return study.TownName(town)
	}
	directions := []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}
	sector := int(math.Round(orbgeo.Bearing(town.At, at)/45)+8) % 8
	return text.T("areas.bearing", km, text.T("direction."+directions[sector]), study.TownName(town))
}
