package addresses

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/paulmach/orb"
)

// CityRadius is the distance in metres within which one name is one city.
const CityRadius = 40_000

// BorderDoubt is the degrees by which a simplified border may be off.
const BorderDoubt = 0.05

// IsCityState reports whether a country is one city, whatever town a database names in it.
func IsCityState(country string) bool {
	return slices.Contains([]string{"GI", "HK", "MC", "MO", "SG", "VA"}, country)
}

//go:embed centres.csv
var centresCSV string

var centres = sync.OnceValue(func() map[string][]orb.Point {
	byCountry := map[string][]orb.Point{}
	for line := range strings.Lines(centresCSV) {
		var code string
		var at orb.Point
		if _, err := fmt.Sscanf(line, "%2s,%g,%g", &code, &at[0], &at[1]); err == nil { // not a comment
			byCountry[code] = append(byCountry[code], at)
		}
	}
	return byCountry
})

// IsCentre detects the point given for a bare country name, which DB-IP hides under a town's name.
func IsCentre(country string, p orb.Point) bool {
	const precision = 0.001 // of centres.csv, in degrees
	return slices.ContainsFunc(centres()[country], func(centre orb.Point) bool {
		return max(math.Abs(centre[0]-p[0]), math.Abs(centre[1]-p[1])) < precision
	})
}
