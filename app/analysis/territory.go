package analysis

import (
	"slices"

	"github.com/paulmach/orb"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/geo/locate"
)

// A territory is what one map shows, a country or the world, with the users sorted into its areas and cities.
type territory struct {
	country  string       // "" for the world
	own      *study.Areas // the user's boundaries, in place of a country's
	units    []*atlas.Region
	usersIn  [][]int // by unit
	cities   []study.Group
	filtered []*atlas.Region // the units that the filter leaves out: they have no data, which is not zero

	inside    int // users known to be in it, whether or not in which unit
	inUnits   int
	inCities  int
	abroad    int
	unlocated int

	undefined []string // the units that had no denominator at the last reading
	unmatched []string // a warning of the covariates' rows that match no unit
}

// homeArea is the country with over half of the located users, or else the world.
func homeArea(s *study.Selection) string {
	if top := s.Top(study.InRegion); len(top) > 0 && 2*top[0].Count > s.Located() {
		return atlas.Find(top[0].Value).Country
	}
	return World
}

func survey(s *study.Selection, within string) *territory {
	t := &territory{own: s.Boundaries}
	if within != World && t.own == nil {
		t.country = within
	}
	all := atlas.Units(t.country)
	if t.own != nil {
		all = t.own.Regions
	}
	for _, unit := range all {
		if passes(s.Filter, unit) {
			t.units = append(t.units, unit)
		} else {
			t.filtered = append(t.filtered, unit)
		}
	}
	t.sortUsers(s)
	return t
}

// sortUsers puts each user in a unit and a city, or counts why not.
func (t *territory) sortUsers(s *study.Selection) {
	t.usersIn = make([][]int, len(t.units))
	unitOf := map[string]int{}
	for i, unit := range t.units {
		unitOf[unit.Code] = i
	}
	cityOf := map[study.Condition]int{}
	for _, group := range s.ByPlace() {
		place, count := group.Place, len(group.Users)
		unit, inUnit := unitOf[place.Region]
		if !inUnit {
			unit, inUnit = unitOf[place.Country]
		}
		if t.own != nil {
			inUnit = false
			if i := s.OwnArea(place); i >= 0 {
				unit, inUnit = unitOf[t.own.Regions[i].Code]
			}
		}
		switch {
		case place.Precision == locate.None:
			t.unlocated += count
			continue
		case inUnit:
			t.usersIn[unit] = append(t.usersIn[unit], group.Users...)
			t.inUnits += count
		case t.own == nil && place.Country != t.country, t.own != nil && place.Precision == locate.City:
			t.abroad += count
			continue
		}
		t.inside += count
		if place.Precision == locate.City {
			t.addCity(group, cityOf)
		}
	}
}

// passes reports whether a unit can hold users under the filter's conditions on place.
func passes(filter study.Filter, unit *atlas.Region) bool {
	for _, c := range filter {
		if unit.Country == "" { // one of the user's own
			if c.Field == study.InOwnArea && c.Value != unit.Code {
				return false
			}
		} else if region := c.Region(); region != nil && region != unit && region.Code != unit.Country && region.Country != unit.Code {
			return false
		}
	}
	return true
}

// frame is the map without its data. It returns the legend's entry for what the filter leaves out, if it leaves out any.
func (t *territory) frame() (*figure.Map, []figure.Entry) {
	m := &figure.Map{Within: t.country, Own: t.own != nil}
	if len(t.filtered) == 0 {
		return m, nil
	}
	for _, unit := range t.filtered {
		m.Areas = append(m.Areas, figure.Area{Region: unit, Hatched: true})
	}
	return m, []figure.Entry{{Label: text.T("map.filtered"), Count: text.Count(len(t.filtered)), Symbol: figure.Hatch}}
}

// addCity takes places of one name in one province as one city.
func (t *territory) addCity(group study.Group, index map[study.Condition]int) {
	t.inCities += len(group.Users)
	key := study.CityOf(group.Place)
	if i, seen := index[key]; seen {
		t.cities[i].Users = slices.Concat(t.cities[i].Users, group.Users)
		return
	}
	index[key] = len(t.cities)
	t.cities = append(t.cities, group)
}

// ownFrame is a map of a user's own areas, with no data yet.
func ownFrame(regions []*atlas.Region, planar bool) *figure.Map {
	m := &figure.Map{Own: true, Planar: planar}
	for _, region := range regions {
		m.Areas = append(m.Areas, figure.Area{Region: region})
	}
	return m
}

// result starts a result about a territory's units.
func (t *territory) result(s *study.Selection, title string) *Result {
	r := &Result{
		Title: title, Caption: t.projection(), Notes: t.unitNotes(), Warnings: t.unmatched, Credits: t.credits(s),
		Facts: map[string]any{"users_mapped": t.inUnits, "users_abroad": t.abroad, "users_without_province": t.inside - t.inUnits, "users_without_place": t.unlocated},
	}
	r.locateRows(t.units)
	return r
}

// locateRows says that each row of a result is a region.
func (r *Result) locateRows(regions []*atlas.Region) {
	r.RowKey = func(i int) string { return regionMark(regions[i], "").Key }
	r.Geometry = func(i int) orb.Geometry { return regions[i].Shape() }
}
