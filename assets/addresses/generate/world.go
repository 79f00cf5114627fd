package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/assets/addresses"
	"logatlas/geo/atlas"
)

// stateAgreement is the share of a state's towns that makes it one of our provinces.
const stateAgreement = 0.8

// A site is a point that DB-IP uses, under the name that it most often has.
type site struct {
	record
	uses     int    // ranges
	province string // from the coordinates
	place    *place
}

type siteKey struct {
	country string
	point   orb.Point
}

// placeRecords turns DB-IP's records into places.
func placeRecords(spans []span[*record], towns gazetteer, known placeSet) ([]span[*place], error) {
	sites, byKey := sitesOf(spans)
	for _, s := range sites {
		if atlas.Find(s.Country) == nil {
			return nil, fmt.Errorf("DB-IP's country %q is not in the atlas", s.Country)
		}
		s.province = provinceAt(s.Country, s.point())
	}
	settleBorderTowns(sites)
	namesakes := map[[3]string][]place{}
	for _, s := range sites {
		s.place = known.get(merged(s.describe(towns), namesakes))
	}
	var places []span[*place]
	for _, s := range spans {
		var p *place
		if r := s.value; r != nil {
			p = byKey[siteKey{r.Country, r.point()}].place
		}
		places = extend(places, s.first, p)
	}
	return places, nil
}

// sitesOf lists the sites, the most used first.
func sitesOf(spans []span[*record]) ([]*site, map[siteKey]*site) {
	var sites []*site
	byKey, uses := map[siteKey]*site{}, map[record]int{}
	for _, s := range spans {
		r := s.value
		if r == nil {
			continue
		}
		at := byKey[siteKey{r.Country, r.point()}]
		if at == nil {
			at = &site{}
			sites, byKey[siteKey{r.Country, r.point()}] = append(sites, at), at
		}
		at.uses++
		uses[*r]++
		if uses[*r] > uses[at.record] {
			at.record = *r
		}
	}
	slices.SortStableFunc(sites, func(a, b *site) int { return cmp.Compare(b.uses, a.uses) })
	return sites, byKey
}

// settleBorderTowns moves a site that is just over a border to the province in which the rest of its state lies.
func settleBorderTowns(sites []*site) {
	states := map[[2]string][]*site{}
	for _, s := range sites {
		states[[2]string{s.Country, s.State}] = append(states[[2]string{s.Country, s.State}], s)
	}
	for _, state := range states {
		province := usualProvince(state)
		for _, s := range state {
			if province != nil && s.province != province.Code && distanceTo(province, s.point()) < addresses.BorderDoubt {
				s.province = province.Code
			}
		}
	}
}

func usualProvince(state []*site) *atlas.Region {
	votes := map[string]float64{}
	for _, s := range state {
		votes[s.province]++
		if votes[s.province] >= stateAgreement*float64(len(state)) {
			return atlas.Find(s.province)
		}
	}
	return nil
}

// describe says how much of a site can be believed.
func (s *site) describe(towns gazetteer) place {
	country := atlas.Find(s.Country)
	switch {
	case addresses.IsCityState(s.Country):
		return place{Country: s.Country, Region: s.province, City: country.Name, CityChinese: country.Chinese, Point: s.point()}
	case addresses.IsCentre(s.Country, s.point()), s.province == "" && distanceTo(country, s.point()) > snapDistance:
		return place{Country: s.Country}
	case s.City == "", s.isFarFromItsTown(towns):
		return place{Country: s.Country, Region: s.province}
	}
	return place{Country: s.Country, Region: s.province, City: s.City, Point: s.point()}
}

// isFarFromItsTown detects the centre of a province, which DB-IP also hides under a town's name:
// the province has a town of that name, but somewhere else.
func (s *site) isFarFromItsTown(towns gazetteer) bool {
	namesakes := towns.named(s.Country, s.City)
	near := func(t town) bool { return geo.Distance(t.point, s.point()) < addresses.CityRadius }
	inProvince := func(t town) bool { return contains(atlas.Find(s.province), t.point) }
	return s.province != "" && !slices.ContainsFunc(namesakes, near) && slices.ContainsFunc(namesakes, inProvince)
}

// merged returns the city seen earlier of which p is a part, or else notes p as a new one.
func merged(p place, namesakes map[[3]string][]place) place {
	name := [3]string{p.Country, p.Region, fold(p.City)}
	for _, city := range namesakes[name] {
		if geo.Distance(city.Point, p.Point) < addresses.CityRadius {
			return city
		}
	}
	namesakes[name] = append(namesakes[name], p)
	return p
}
