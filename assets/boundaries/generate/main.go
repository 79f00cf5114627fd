// Generate rebuilds the embedded boundaries from Natural Earth. From the root of the project:
//
//	micromamba create --prefix ./ne --channel conda-forge --no-deps cartopy_offlinedata=0.25.0
//	go run ./assets/boundaries/generate ne/share/cartopy/shapefiles/natural_earth/cultural assets/boundaries
//
// The address table names these regions, so rebuild it too if a code changes.
package main

import (
	"bytes"
	"encoding/gob"
	"errors"
	"log"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/paulmach/orb"

	"logatlas/assets/boundaries"
)

// Tolerances are in degrees, areas in square degrees.
const (
	shapeTolerance   = 0.008 // half a pixel of China at 600 dpi
	pixelsPerCountry = 2000  // a small country fills the page too, so it needs a finer tolerance
	outlineTolerance = 0.07
	outlineIsland    = 0.04
)

type shapes = map[string]orb.MultiPolygon

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: generate NATURAL_EARTH_FOLDER OUTPUT_FOLDER")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(source, output string) error {
	areas, names, err := readNaturalEarth(source)
	if err != nil {
		return err
	}
	areas = simplifyAreas(areas)
	countries := mergeCountries(areas)
	outlines := outlinesOf(countries)
	maps.Copy(areas, countries)

	var records []boundaries.Record
	var data []byte
	for _, code := range slices.Sorted(maps.Keys(areas)) {
		shape := areas[code]
		r := boundaries.Record{
			Code: code, Country: countryOf(code), Name: names[code].english, Chinese: names[code].chinese,
			Label: labelPoint(shape), Bound: shape.Bound(), Shape: len(data), Outline: len(data),
		}
		data = boundaries.AppendShape(data, shape)
		if outline, ok := outlines[code]; ok {
			r.Outline, data = len(data), boundaries.AppendShape(data, outline)
		}
		records = append(records, r)
	}
	return write(output, records, data)
}

func write(folder string, records []boundaries.Record, data []byte) error {
	var index bytes.Buffer
	if err := gob.NewEncoder(&index).Encode(records); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "regions.gob"), index.Bytes(), 0o644),
		os.WriteFile(filepath.Join(folder, "shapes.bin"), data, 0o644))
}

func countryOf(code string) string { return code[:2] }

// mergeCountries builds countries from their provinces, so that the two levels agree to the vertex.
func mergeCountries(areas shapes) shapes {
	countries := shapes{}
	for _, code := range slices.Sorted(maps.Keys(areas)) {
		countries[countryOf(code)] = append(countries[countryOf(code)], areas[code]...)
	}
	return dissolveEach(countries)
}

func simplifyAreas(areas shapes) shapes {
	tolerance := map[string]float64{}
	for code, country := range mergeCountries(areas) {
		b := largest(country).Bound()
		tolerance[code] = min(shapeTolerance, math.Hypot(b.Right()-b.Left(), b.Top()-b.Bottom())/pixelsPerCountry)
	}
	return simplifyTogether(areas, func(code string) float64 { return tolerance[countryOf(code)] })
}

// outlinesOf drops the islands that a world map cannot show, unless a country has little else.
func outlinesOf(countries shapes) shapes {
	mainlands := shapes{}
	for code, shape := range countries {
		least := min(outlineIsland, area(largest(shape)[0])/3)
		mainlands[code] = slices.DeleteFunc(slices.Clone(shape), func(p orb.Polygon) bool { return area(p[0]) < least })
	}
	return simplifyTogether(mainlands, func(string) float64 { return outlineTolerance })
}
