package analysis

import (
	"slices"

	"logatlas/app/figure"
	"logatlas/app/study"
	"logatlas/app/text"
	"logatlas/geo/atlas"
	"logatlas/geo/locate"
)

func regionMark(region *atlas.Region, detail string) figure.Mark {
	if region.Country == "" {
		return figure.Mark{Key: study.InOwnArea.Is(region.Code).Key(), Title: region.Name, Detail: detail}
	}
	return figure.Mark{Key: study.InRegion.Is(region.Code).Key(), Title: regionTitle(region), Detail: detail}
}

// regionTitle adds the Chinese name where it is the local one.
func regionTitle(region *atlas.Region) string {
	if slices.Contains([]string{"CN", "TW", "HK", "MO"}, region.Country) {
		return withLocal(study.NameOf(region), region.Chinese)
	}
	return study.NameOf(region)
}

func withLocal(name, local string) string { return words(slices.Compact([]string{name, local})...) }

func cityMark(place *locate.Place, detail string) figure.Mark {
	return figure.Mark{Key: study.CityOf(place).Key(), Title: withLocal(study.CityName(place), place.CityChinese), Detail: detail}
}

// landmarks is how many of the largest cities a map of dots names, to give a reader bearings.
const landmarks = 24

// sizeKeys are sample circles for a legend: a round number up to the most, and two smaller ones.
func sizeKeys(most int) (keys []figure.SizeKey) {
	size := 1
	for _, step := range slices.Repeat([]float64{2, 2.5, 2}, 10) {
		next := int(float64(size) * step)
		if next > most {
			break
		}
		size = next
	}
	for _, n := range slices.Compact([]int{size, max(size/5, 1), max(size/50, 1)}) {
		keys = append(keys, figure.SizeKey{Size: float64(n), Label: text.Count(n)})
	}
	return keys
}

func markOf(s *study.Selection, c study.Condition, detail string) figure.Mark {
	return figure.Mark{Key: c.Key(), Title: s.Describe(c), Detail: detail}
}
