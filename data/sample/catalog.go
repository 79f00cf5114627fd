package sample

import (
	"encoding/csv"
	"io"
	"strings"
)

// WriteCatalog writes a CSV of the portal's datasets: item (the slug in their URLs), title and category.
func WriteCatalog(w io.Writer) error {
	rows := [][]string{{"item", "title", "category"}}
	for _, shelf := range shelves() {
		for subject := range strings.FieldsSeq(shelf.subjects) {
			for edition := range strings.FieldsSeq(shelf.editions) {
				rows = append(rows, []string{subject + "-" + edition, title(subject, edition), capitalised(shelf.theme)})
			}
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func title(subject, edition string) string {
	if strings.ContainsAny(edition, "0123456789") {
		return capitalised(spelled(subject)) + " " + spelled(edition)
	}
	return capitalised(spelled(subject)) + " (" + spelled(edition) + ")"
}

// spelled turns a part of a slug into words.
func spelled(part string) string {
	switch part {
	case "100k":
		return "1:100k"
	case "gdp", "ndvi", "no2":
		return strings.ToUpper(part)
	case "pm25":
		return "PM2.5"
	case "co2-emissions":
		return "CO2 emissions"
	case "freeze-thaw":
		return part
	case "yellow-river":
		return "Yellow River"
	case "yangtze", "heihe", "tibet", "tianshan", "qilian":
		return capitalised(part)
	}
	if unit := strings.TrimLeft(part, "0123456789"); unit == "m" || unit == "km" {
		return strings.TrimSuffix(part, unit) + " " + unit
	}
	return strings.ReplaceAll(part, "-", " ")
}

func capitalised(ascii string) string { return strings.ToUpper(ascii[:1]) + ascii[1:] }
