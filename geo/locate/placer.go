package locate

import (
	"slices"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/assets/addresses"
	"logatlas/geo/atlas"
)

// coastKm is how far a town may lie off the simplified coast.
const coastKm = 25

// A placer turns the records of a database into places, with one pointer for each.
type placer struct {
	nowhere   *Place
	countries map[string]*country
	namesakes map[[3]string][]*Place
}

type country struct {
	*atlas.Region
	provinces []*atlas.Region
	finder    *atlas.Finder // made on first use
}

func newPlacer() *placer { return &placer{&Place{}, map[string]*country{}, map[[3]string][]*Place{}} }

func (p *placer) place(r record) *Place {
	if p.countries[r.country] == nil {
		whole := atlas.Find(r.country)
		if whole == nil {
			return p.nowhere
		}
		p.countries[r.country] = &country{Region: whole, provinces: atlas.Provinces(r.country)}
	}
	place := p.countries[r.country].describe(r)
	name := [3]string{place.Country, place.Region, strings.ToLower(place.City)}
	for _, known := range p.namesakes[name] {
		if geo.Distance(known.Point, place.Point) < addresses.CityRadius {
			return known
		}
	}
	p.namesakes[name] = append(p.namesakes[name], &place)
	return &place
}

// describe says how much of a record can be believed.
func (c *country) describe(r record) Place {
	if addresses.IsCityState(c.Code) {
		return Place{City, c.Code, c.provinceOf(r), c.Name, c.Chinese, c.Label}
	}
	if r.city == "" && len(r.subdivisions) == 0 || addresses.IsCentre(c.Code, r.point) {
		return Place{Precision: Country, Country: c.Code}
	}
	switch province := c.provinceOf(r); {
	case r.city != "" && r.point != orb.Point{}:
		return Place{City, c.Code, province, r.city, r.cityChinese, r.point}
	case province != "":
		return Place{Precision: Province, Country: c.Code, Region: province}
	}
	return Place{Precision: Country, Country: c.Code}
}

// provinceOf goes by a subdivision's code or name, or else by the coordinates.
func (c *country) provinceOf(r record) string {
	for _, s := range r.subdivisions {
		if province := atlas.Find(c.Code + "-" + s.Code); province != nil {
			return province.Code
		}
	}
	if c.finder == nil {
		c.finder = atlas.NewFinder(c.provinces)
	}
	i := c.finder.Near(r.point, coastKm)
	if i >= 0 && r.isIn(c.provinces[i]) {
		return c.provinces[i].Code
	}
	if named := slices.IndexFunc(c.provinces, r.isIn); named >= 0 {
		return c.provinces[named].Code
	}
	if i >= 0 {
		return c.provinces[i].Code
	}
	return ""
}

// isIn reports whether the record names a province, and has no point that is far from it.
func (r record) isIn(province *atlas.Region) bool {
	return len(r.subdivisions) > 0 && r.subdivisions[0].Names.English == province.Name &&
		(r.point == orb.Point{} || province.Bound().Pad(addresses.BorderDoubt).Contains(r.point))
}
