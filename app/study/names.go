package study

import (
	"cmp"
	"strings"

	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/geo/locate"
	"logatlas/geo/towns"
)

func inChinese() bool { return text.Current() == text.Chinese }

// NameOf is a region's name in the language in use. A user's own region has only the name that it came with.
func NameOf(region *atlas.Region) string {
	if inChinese() {
		return cmp.Or(region.Chinese, region.Name)
	}
	return region.Name
}

// RegionName is the name of a country or province in the language in use, or "" when the code is no region's.
func RegionName(code string) string {
	if region := atlas.Find(code); region != nil {
		return NameOf(region)
	}
	return ""
}

// CityName is the name of a place's city, in the language in use if it is known in that; or "" when there is no city.
func CityName(place *locate.Place) string {
	if inChinese() {
		return cmp.Or(place.CityChinese, municipality(place), place.City)
	}
	return place.City
}

// municipality is the Chinese name of a city of Taiwan that is a province too, which only the atlas has.
func municipality(place *locate.Place) string {
	if place.Country != "TW" {
		return ""
	}
	short := func(name string) string { return strings.TrimSuffix(name, " City") }
	for _, province := range atlas.Provinces(place.Country) {
		if name, city := strings.CutSuffix(province.Chinese, "市"); city && short(province.Name) == short(place.City) {
			return name
		}
	}
	return ""
}

// TownName is a town's name, in the language in use if it is known in that.
func TownName(town towns.Town) string {
	if inChinese() {
		return cmp.Or(locate.ChineseCity(town.Name, town.At), town.Name)
	}
	return town.Name
}

// ISPName is a provider's name in the language in use.
func ISPName(isp string) string {
	if inChinese() {
		return locate.ChineseISP(isp)
	}
	return isp
}

// cityName names the city of a condition, whose key is the same in every language.
func (s *Study) cityName(c Condition) string {
	if inChinese() {
		if place := s.cities()[c]; place != nil {
			return CityName(place)
		}
	}
	_, _, city := c.city()
	return city
}

func (s *Study) cities() map[Condition]*locate.Place {
	cities, _ := Remember(s, "cities", nil, func() (map[Condition]*locate.Place, error) {
		cities, seen := map[Condition]*locate.Place{}, map[*locate.Place]bool{}
		for u := range s.users {
			if place := s.users[u].Place; !seen[place] {
				seen[place], cities[CityOf(place)] = true, place
			}
		}
		return cities, nil
	})
	return cities
}
