// Package atlas holds the world's countries and provinces: their codes, names and shapes.
//
// Shapes are in degrees, cut at the 180th meridian, with outer rings anticlockwise and holes clockwise.
// Neighbours share their border vertex for vertex. Everything is safe for concurrent use.
package atlas

import (
	"slices"
	"sync"

	"github.com/paulmach/orb"

	"logatlas/assets/boundaries"
)

// A Region is a country or a province. It is shared and must not be modified.
type Region struct {
	Code          string    // ISO 3166-2 for a province, ISO 3166-1 alpha-2 for a country
	Country       string    // the code of the country; a country's own
	Name, Chinese string    // short geographic names
	Label         orb.Point // well inside the largest part

	bound          orb.Bound
	shape, outline lazyShape
}

type lazyShape struct {
	offset  int
	once    sync.Once
	decoded orb.MultiPolygon
}

func (s *lazyShape) get() orb.MultiPolygon {
	s.once.Do(func() { s.decoded = boundaries.Shape(s.offset) })
	return s.decoded
}

// Shape is detailed enough for a printed map of the country. It is shared: clone it before projecting.
func (r *Region) Shape() orb.MultiPolygon { return r.shape.get() }

// Outline is a country's coarse shape, for the world map. A province has only its [Region.Shape].
func (r *Region) Outline() orb.MultiPolygon { return r.outline.get() }

// Bound is the bounding box of the shape, known without decoding it.
func (r *Region) Bound() orb.Bound { return r.bound }

type index struct {
	byCode    map[string]*Region
	countries []*Region
	provinces map[string][]*Region
}

var world = sync.OnceValue(func() index {
	records := boundaries.Records()
	all := index{byCode: make(map[string]*Region, len(records)), provinces: map[string][]*Region{}}
	for _, r := range records {
		region := &Region{
			Code: r.Code, Country: r.Country, Name: r.Name, Chinese: r.Chinese, Label: r.Label,
			bound: r.Bound, shape: lazyShape{offset: r.Shape}, outline: lazyShape{offset: r.Outline},
		}
		all.byCode[r.Code] = region
		if r.Code == r.Country {
			all.countries = append(all.countries, region)
		} else {
			all.provinces[r.Country] = append(all.provinces[r.Country], region)
		}
	}
	return all
})

// Countries lists the countries and territories, in order of code.
func Countries() []*Region { return slices.Clone(world().countries) }

// Provinces lists a country's provinces, in order of code. Small territories have none,
// and an outlying island may be in a country's shape but in no province.
func Provinces(country string) []*Region { return slices.Clone(world().provinces[country]) }

// Find returns the region with a code, or nil.
func Find(code string) *Region { return world().byCode[code] }

// Units lists the areas of a map: for "" the countries, for a country its provinces, and for a region without
// provinces the region itself. The map of China also has Hong Kong, Macao and Taiwan, each whole.
func Units(within string) []*Region {
	if within == "" {
		return Countries()
	}
	units := Provinces(within)
	if within == "CN" {
		return append(units, Find("HK"), Find("MO"), Find("TW"))
	}
	if whole := Find(within); whole != nil && len(units) == 0 {
		return []*Region{whole}
	}
	return units
}
