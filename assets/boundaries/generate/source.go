package main

import (
	"cmp"
	_ "embed"
	"encoding/csv"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"logatlas/geo/vector"
)

var (
	//go:embed codes.csv
	codesCSV string
	//go:embed names.csv
	namesCSV string
)

type name struct{ english, chinese string }

type feature struct {
	shape  orb.MultiPolygon
	fields map[string]string
}

func readAreas(folder, file string) ([]feature, error) {
	layer, err := vector.Read(filepath.Join(folder, file), "")
	if err != nil {
		return nil, err
	}
	features := make([]feature, len(layer.Features))
	for i, f := range layer.Features {
		shape, _ := f.Geometry.(orb.MultiPolygon)
		features[i] = feature{shape, map[string]string{}}
		for column, name := range layer.Fields {
			features[i].fields[name] = f.Values[column]
		}
	}
	return features, nil
}

// readNaturalEarth returns the shape of each province by its code, and the name of each province and country.
// Land in no province, such as the Paracel Islands, has its country's code.
func readNaturalEarth(folder string) (shapes, map[string]name, error) {
	countries, err := readAreas(folder, "ne_10m_admin_0_countries_lakes.shp")
	if err != nil {
		return nil, nil, err
	}
	units, err := readAreas(folder, "ne_10m_admin_1_states_provinces_lakes.shp")
	if err != nil {
		return nil, nil, err
	}
	newCodes, err := readCorrections(codesCSV)
	if err != nil {
		return nil, nil, err
	}
	newNames, err := readCorrections(namesCSV)
	if err != nil {
		return nil, nil, err
	}
	areas, names := gather(countries, units, newCodes)
	for code, row := range newNames {
		names[code] = name{cmp.Or(row[0], names[code].english), cmp.Or(row[1], names[code].chinese)}
	}
	return dissolveEach(areas), names, nil
}

// gather groups units by code. Where several share one, the largest gives the name.
func gather(countries, units []feature, newCodes map[string][]string) (shapes, map[string]name) {
	areas, names := shapes{}, map[string]name{}
	for _, unit := range smallestFirst(units) {
		f := unit.fields
		code := codeOf(f, newCodes)
		if code == "" {
			continue
		}
		english := cmp.Or(f["name_en"], f["name"])
		areas[code] = append(areas[code], rounded(unit.shape)...)
		names[code] = name{english, cmp.Or(simplified(f["name_zh"]), english)}
	}
	for _, country := range smallestFirst(countries) {
		names[country.fields["ISO_A2_EH"]] = name{country.fields["NAME_EN"], country.fields["NAME_ZH"]}
	}
	return areas, names
}

// codeOf is the ISO code of a unit: its country's if it has none, and "" if it is in no country.
func codeOf(fields map[string]string, newCodes map[string][]string) string {
	code := fields["iso_3166_2"]
	if row, ok := newCodes[fields["adm1_code"]]; ok {
		return row[0]
	}
	switch {
	case fields["adm0_a3"] == "GBR":
		nations := map[string]string{"England": "GB-ENG", "Scotland": "GB-SCT", "Wales": "GB-WLS", "Northern Ireland": "GB-NIR"}
		return nations[fields["geonunit"]]
	case fields["adm0_a3"] == "FRA", fields["adm0_a3"] == "ITA":
		return fields["region_cod"]
	case strings.HasPrefix(code, "-99"):
		return ""
	case strings.Contains(code, "-X0"), strings.HasSuffix(code, "~"):
		return countryOf(code)
	}
	return code
}

func smallestFirst(features []feature) []feature {
	slices.SortStableFunc(features, func(a, b feature) int {
		return cmp.Compare(planar.Area(a.shape), planar.Area(b.shape))
	})
	return features
}

// rounded removes the noise in the last digits, by which the two sides of a border can differ.
func rounded(shape orb.MultiPolygon) orb.MultiPolygon {
	return orb.Round(shape, 1e6).(orb.MultiPolygon)
}

// readCorrections indexes the rows of a table by their first column.
func readCorrections(table string) (map[string][]string, error) {
	reader := csv.NewReader(strings.NewReader(table))
	reader.Comment = '#'
	rows, err := reader.ReadAll()
	byKey := map[string][]string{}
	for _, row := range rows {
		byKey[row[0]] = row[1:]
	}
	return byKey, err
}
