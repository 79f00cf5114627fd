package main

import (
	_ "embed"
	"encoding/binary"
	"encoding/csv"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/mozillazg/go-pinyin"

	"logatlas/assets/addresses"
	"logatlas/geo/atlas"
)

//go:embed prefectures.csv
var prefecturesCSV string

// withOverlay lets ip2region decide inside China, where DB-IP overuses Beijing and is believed for the country only.
// DB-IP is the newer, so it says which addresses are in China. In Hong Kong, Macao and Taiwan the overlay adds the provider.
func withOverlay(p *place, overlay location, known placeSet) location {
	agreed := p != nil && overlay.place != nil && overlay.place.Country == p.Country
	switch {
	case agreed && p.Country == "CN":
		return overlay
	case agreed:
		return location{p, overlay.isp}
	case p != nil && p.Country == "CN":
		return location{place: known.get(place{Country: "CN"})}
	}
	return location{place: p}
}

// readChina reads the Chinese ranges of ip2region.db. The file starts with the offsets of its first and last entries.
// An entry is the first and last address, then a text's offset in three bytes and its size in one, all little-endian.
// After a four-byte id the text reads "country|area|province|city|provider", with 0 for unknown.
func readChina(packages fs.FS, towns gazetteer, known placeSet) ([]span[location], error) {
	const entrySize, idSize = 12, 4
	data, err := fs.ReadFile(packages, "ip2region/data/ip2region.db")
	if err != nil {
		return nil, err
	}
	seats, err := readSeats()
	if err != nil {
		return nil, err
	}
	number := binary.LittleEndian.Uint32
	spans := []span[location]{{}}
	for entry := range slices.Chunk(data[number(data):number(data[4:])+entrySize], entrySize) {
		text := data[number(entry[8:])&0xffffff:][idSize:entry[11]]
		fields := strings.Split(string(text), "|")
		if fields[0] != "中国" {
			continue
		}
		p, err := chinesePlace(fields[2], fields[3], seats, towns)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text, err)
		}
		spans = extend(spans, key(number(entry)), location{known.get(p), providerName(fields[4])})
		spans = extend(spans, key(number(entry[4:]))+1, location{})
	}
	return spans, nil
}

// readSeats indexes prefectures.csv by Chinese name.
func readSeats() (map[string][]town, error) {
	reader := csv.NewReader(strings.NewReader(prefecturesCSV))
	reader.Comment = '#'
	rows, err := reader.ReadAll()
	seats := map[string][]town{}
	for _, row := range rows {
		seat := town{name: row[1]}
		if _, err := fmt.Sscan(row[2]+" "+row[3], &seat.point[0], &seat.point[1]); err != nil {
			return nil, fmt.Errorf("%s: %w", row[0], err)
		}
		seats[row[0]] = append(seats[row[0]], seat)
	}
	return seats, err
}

func chinesePlace(provinceName, city string, seats map[string][]town, towns gazetteer) (place, error) {
	if provinceName == "0" {
		return place{Country: "CN"}, nil
	}
	units := atlas.Units("CN")
	i := slices.IndexFunc(units, func(r *atlas.Region) bool { return strings.HasPrefix(provinceName, r.Chinese) })
	switch {
	case i < 0:
		return place{}, fmt.Errorf("no province is called %s", provinceName)
	case units[i].Country != "CN":
		return place{Country: units[i].Country}, nil
	case city == "0":
		return place{Country: "CN", Region: units[i].Code}, nil
	}
	return prefecture(units[i], strings.TrimSuffix(strings.TrimSuffix(city, "市"), "地区"), seats, towns)
}

// prefecture finds a prefecture's seat within its province: in prefectures.csv, or else in GeoNames by its pinyin.
func prefecture(province *atlas.Region, chinese string, seats map[string][]town, towns gazetteer) (place, error) {
	candidates := seats[chinese]
	if candidates == nil {
		candidates = byPinyin(chinese, towns)
	}
	i := slices.IndexFunc(candidates, func(t town) bool { return provinceAt("CN", t.point) == province.Code })
	if i < 0 {
		return place{}, fmt.Errorf("no seat in %s: add it to prefectures.csv", province.Name)
	}
	english := strings.ReplaceAll(candidates[i].name, "’", "'")
	return place{Country: "CN", Region: province.Code, City: english, CityChinese: chinese, Point: candidates[i].point}, nil
}

// byPinyin lists the towns of a name. Villages share names with cities, so those in a district of that name come first.
func byPinyin(chinese string, towns gazetteer) []town {
	spelling := strings.Join(pinyin.LazyConvert(chinese, nil), "")
	var seats, others []town
	for _, t := range towns.named("CN", spelling) {
		if strings.HasPrefix(fold(t.district), spelling) {
			seats = append(seats, t)
		} else {
			others = append(others, t)
		}
	}
	return append(seats, others...)
}

func providerName(chinese string) string {
	if chinese == "0" {
		return ""
	}
	for _, p := range addresses.Providers() {
		if strings.TrimPrefix(p.Chinese, "中国") == chinese {
			return p.English
		}
	}
	return chinese
}
