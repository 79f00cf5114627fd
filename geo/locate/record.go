package locate

import (
	"cmp"
	"strings"

	"github.com/oschwald/maxminddb-golang/v2"
	"github.com/paulmach/orb"
)

// A record is what a database says of a range, in whichever layout.
type record struct {
	country           string
	subdivisions      []subdivision
	city, cityChinese string
	point             orb.Point // zero if unknown
	isp               string
}

type subdivision struct {
	Code  string `maxminddb:"iso_code"`
	Names names  `maxminddb:"names"`
}

type names struct {
	English string `maxminddb:"en"`
	Chinese string `maxminddb:"zh-CN"`
}

// nestedRecord is the layout of MaxMind, which DB-IP follows.
type nestedRecord struct {
	Country      subdivision   `maxminddb:"country"`
	Subdivisions []subdivision `maxminddb:"subdivisions"`
	City         subdivision   `maxminddb:"city"`
	Location     struct {
		Lon float64 `maxminddb:"longitude"`
		Lat float64 `maxminddb:"latitude"`
	} `maxminddb:"location"`
	Traits struct {
		ISP string `maxminddb:"isp"`
	} `maxminddb:"traits"`
}

// flatRecord is the layout of ip-location-db.
type flatRecord struct {
	State string  `maxminddb:"state1"`
	City  string  `maxminddb:"city"`
	Lon   float64 `maxminddb:"longitude"`
	Lat   float64 `maxminddb:"latitude"`
}

func decodeRecord(result maxminddb.Result) (record, error) {
	var flatCountry string
	if err := result.DecodePath(&flatCountry, "country_code"); err != nil {
		return record{}, err
	}
	if flatCountry == "" {
		var n nestedRecord
		err := result.Decode(&n)
		city := n.City.Names
		return record{
			n.Country.Code, n.Subdivisions, withoutDistrict(cmp.Or(city.English, city.Chinese)), city.Chinese,
			orb.Point{n.Location.Lon, n.Location.Lat}, n.Traits.ISP,
		}, err
	}
	var f flatRecord
	err := result.Decode(&f)
	r := record{country: flatCountry, city: withoutDistrict(f.City), point: orb.Point{f.Lon, f.Lat}}
	if f.State != "" {
		r.subdivisions = []subdivision{{Names: names{English: f.State}}}
	}
	return r, err
}

func withoutDistrict(city string) string {
	city, _, _ = strings.Cut(city, " (")
	return city
}
