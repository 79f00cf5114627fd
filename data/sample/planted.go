package sample

import (
	"time"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"
)

// Area is a planted area, whose users view more pages than others do, or fewer.
type Area struct {
	Name     string
	Centre   orb.Point
	RadiusKM float64
	Boost    float64   // multiplies how often users come, and lengthens their sessions: hot above 1, cold below
	From     time.Time // the month in which an emerging area begins; zero for the others
}

// Areas returns the planted areas.
func Areas() []Area {
	return []Area{
		{Name: "Beijing", Centre: orb.Point{116.40, 39.91}, RadiusKM: 150, Boost: 1.3},
		{Name: "Nanjing", Centre: orb.Point{118.78, 32.06}, RadiusKM: 120, Boost: 1.6},
		{Name: "Changsha", Centre: orb.Point{112.97, 28.20}, RadiusKM: 160, Boost: 0.4},
		{Name: "Chengdu", Centre: orb.Point{104.07, 30.67}, RadiusKM: 130, Boost: 2.6, From: monthStart(months - 3)},
	}
}

// Contains reports whether a point lies in the area.
func (a Area) Contains(p orb.Point) bool {
	return geo.DistanceHaversine(a.Centre, p) <= 1000*a.RadiusKM
}

// Bundle is a planted group of datasets that some users view and download together.
type Bundle struct {
	Pages  []string
	Region string  // the only province that does so, or "" for anywhere
	Share  float64 // of the users there
}

// Bundles returns the planted bundles.
func Bundles() []Bundle {
	return []Bundle{
		{Share: 0.12, Pages: []string{"/dataset/land-use-100k", "/dataset/elevation-90m", "/dataset/soil-type-1km"}},
		{Share: 0.09, Pages: []string{"/dataset/temperature-monthly", "/dataset/precipitation-monthly", "/dataset/ndvi-1km"}},
		{Share: 0.07, Pages: []string{"/dataset/population-2020", "/dataset/gdp-2020", "/dataset/night-lights-2020"}},
		{Share: 0.6, Region: "CN-GS", Pages: []string{"/dataset/glaciers-qilian", "/dataset/permafrost-qilian", "/dataset/runoff-heihe"}},
	}
}

// Paths returns the planted runs of adjacent pages. Each ends in a download.
func Paths() [][]string {
	return [][]string{
		{"/", "/search", "/dataset/land-use-100k", "/dataset/land-use-100k/download/land-use-100k.zip"},
		{"/theme/climate", "/dataset/precipitation-daily", "/dataset/precipitation-daily/metadata", "/dataset/precipitation-daily/download/precipitation-daily.nc"},
		{"/dataset/elevation-30m", "/help/licence", "/dataset/elevation-30m/download/elevation-30m.tif"},
	}
}
