package analysis

import (
	"path/filepath"
	"slices"
	"strings"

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
			if i := s.OwnArea(place); i >= 0 {
				unit, inUnit = unitOf[t.own.Regions[i].Code]
			} else {
				inUnit = false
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
	return t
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

func (t *territory) name() string {
	if t.own != nil {
		return t.own.Name
	}
	if t.country == "" {
		return text.T("area.the-world")
	}
	return study.RegionName(t.country)
}

// level is the catalogue's name for the units.
func (t *territory) level() string {
	if t.own != nil {
		return "own"
	}
	if t.country == "" {
		return "country"
	}
	if slices.Contains([]string{"US", "AU", "BR", "DE", "IN", "MX", "NG", "AT", "MY"}, t.country) {
		return "state"
	}
	return "province"
}

func (t *territory) credits(s *study.Selection) string {
	if t.own != nil {
		return text.Sentences(placeCredits(s), text.T("credits.own-boundaries", filepath.Base(s.Settings.Boundaries)))
	}
	return text.Sentences(placeCredits(s), text.T("credits.boundaries"))
}

func placeCredits(s *study.Selection) string {
	if s.Settings.GeoIP != "" {
		return text.T("credits.own-places", filepath.Base(s.Settings.GeoIP))
	}
	return text.T("credits.places")
}

func (t *territory) projection() string {
	if t.own != nil {
		return projectionOf(ownFrame(t.own.Regions, false))
	}
	return projectionOf(&figure.Map{Within: t.country})
}

// ownFrame is a map of a user's own areas, with no data yet.
func ownFrame(regions []*atlas.Region, planar bool) *figure.Map {
	m := &figure.Map{Own: true, Planar: planar}
	for _, region := range regions {
		m.Areas = append(m.Areas, figure.Area{Region: region})
	}
	return m
}

func projectionOf(m *figure.Map) string {
	if m.Planar {
		return text.T("map.planar")
	}
	if m.Albers() {
		return text.T("map.albers")
	}
	return text.T("map.equal-earth")
}

// notShown accounts for the users who are missing from a map that shows this many, for want of a province or a city.
func (t *territory) notShown(shown int, lacking string) []string {
	var parts []string
	abroad := "unplaced.abroad"
	if t.own != nil {
		abroad = "unplaced.outside"
	}
	for _, part := range []struct {
		count int
		id    string
	}{{t.abroad, abroad}, {t.inside - shown, lacking}, {t.unlocated, "unplaced.anywhere"}} {
		if part.count > 0 {
			parts = append(parts, text.T(part.id, part.count))
		}
	}
	if len(parts) == 0 {
		return nil
	}
	return []string{text.T("unplaced.note", strings.Join(parts, text.T("list.comma")))}
}

// whyEmpty says why no user is on the map, and what to try.
func (t *territory) whyEmpty(s *study.Selection) string {
	switch {
	case len(s.Users) == 0:
		return NothingSelected(s)
	case s.Log.AllPrivate:
		return text.T("warning.proxy")
	case t.unlocated == len(s.Users):
		return text.T("empty.unlocated", t.unlocated)
	case t.own != nil:
		return text.T("empty.boundaries", s.Settings.Boundaries)
	}
	return text.T("empty.area", t.name())
}

// NothingSelected says why a selection has no pageview, and what to try.
func NothingSelected(s *study.Selection) string {
	if s.Pageviews() == 0 {
		return text.T("warning.no-pageviews")
	}
	return text.T("empty.filter")
}

func regionMark(region *atlas.Region, detail string) figure.Mark {
	if region.Country == "" {
		return figure.Mark{Key: study.InOwnArea.Is(region.Code).Key(), Title: region.Name, Detail: detail}
	}
	return figure.Mark{Key: study.InRegion.Is(region.Code).Key(), Title: regionTitle(region), Detail: detail}
}

// regionTitle adds the Chinese name where it is the local one.
func regionTitle(region *atlas.Region) string {
	if slices.Contains([]string{"CN", "TW", "HK", "MO"}, region.Country) {
		return withLocal(study.NameOf(region), region.Chinese)
	}
	return study.NameOf(region)
}

func withLocal(name, local string) string { return words(slices.Compact([]string{name, local})...) }

func cityMark(place *locate.Place, detail string) figure.Mark {
	return figure.Mark{Key: study.CityOf(place).Key(), Title: withLocal(study.CityName(place), place.CityChinese), Detail: detail}
}

// landmarks is how many of the largest cities a map of dots names, to give a reader bearings.
const landmarks = 24

// sizeKeys are sample circles for a legend: a round number up to the largest, and two smaller ones.
func sizeKeys(largest int) (keys []figure.SizeKey) {
	size := 1
	for _, step := range slices.Repeat([]float64{2, 2.5, 2}, 10) {
		if next := int(float64(size) * step); next <= largest {
			size = next
		} else {
			break
		}
	}
	for _, n := range slices.Compact([]int{size, max(size/5, 1), max(size/50, 1)}) {
		keys = append(keys, figure.SizeKey{Size: float64(n), Label: text.Count(n)})
	}
	return keys
}
