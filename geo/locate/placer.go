package locate

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"logatlas/geo/atlas"
)

//go:embed centres.csv
var centresCSV string

const (
	cityRadius  = 40_000 // metres within which one name is one city
	coastKm     = 25     // by which a town may lie off the simplified coast
	centreDoubt = 0.001  // degrees: the precision of centres.csv
)

// A placer turns the records of a database into places, with one pointer for each.
type placer struct {
	nowhere   *Place
	centres   map[string][]orb.Point
	countries map[string]*country
	namesakes map[[3]string][]*Place
}

type country struct {
	*atlas.Region
	provinces []*atlas.Region
	finder    *atlas.Finder // made on first use
}

func newPlacer() *placer {
	p := &placer{&Place{}, map[string][]orb.Point{}, map[string]*country{}, map[[3]string][]*Place{}}
	for line := range strings.Lines(centresCSV) {
		var code string
		var at orb.Point
		if _, err := fmt.Sscanf(line, "%2s,%g,%g", &code, &at[0], &at[1]); err == nil {
			p.centres[code] = append(p.centres[code], at)
		}
	}
	return p
}

func (p *placer) place(r record) *Place {
	if p.countries[r.country] == nil {
		whole := atlas.Find(r.country)
		if whole == nil {
			return p.nowhere
		}
		p.countries[r.country] = &country{Region: whole, provinces: atlas.Provinces(r.country)}
	}
	place := p.describe(r, p.countries[r.country])
	name := [3]string{place.Country, place.Region, strings.ToLower(place.City)}
	for _, known := range p.namesakes[name] {
		if geo.Distance(known.Point, place.Point) < cityRadius {
			return known
		}
	}
	p.namesakes[name] = append(p.namesakes[name], &place)
	return &place
}

// describe says how much of a record can be believed.
func (p *placer) describe(r record, c *country) Place {
	if slices.Contains([]string{"GI", "HK", "MC", "MO", "SG", "VA"}, c.Code) { // city states
		return Place{City, c.Code, c.provinceOf(r), c.Name, c.Chinese, c.Label}
	}
	if r.city == "" && len(r.subdivisions) == 0 || p.isCentre(r) {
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

// isCentre detects the centre of a country, which DB-IP hides under a town's name.
func (p *placer) isCentre(r record) bool {
	return slices.ContainsFunc(p.centres[r.country], func(centre orb.Point) bool {
		return max(math.Abs(centre[0]-r.point[0]), math.Abs(centre[1]-r.point[1])) < centreDoubt
	})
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
	const borderDoubt = 0.05 // degrees
	return len(r.subdivisions) > 0 && r.subdivisions[0].Names.English == province.Name &&
		(r.point == orb.Point{} || province.Bound().Pad(borderDoubt).Contains(r.point))
}
