package sample

import (
	"encoding/csv"
	"io"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
)

// WriteCovariates writes a CSV of synthetic numbers for the 31 mainland provinces. "Research institutes" follow the
// sample's users closely, except that Hubei and Gansu have few for their users, and Liaoning and Shandong many.
// "Students" follow them only weakly.
func WriteCovariates(w io.Writer) error {
	outliers := map[string]float64{"CN-HB": 0.45, "CN-GS": 0.3, "CN-LN": 2.6, "CN-SD": 1.9}
	r := rand.New(rand.NewPCG(2, 1))
	rows := [][]string{{"Region", "Research institutes", "Students"}}
	for _, h := range homelands() {
		if !strings.HasPrefix(h.code, "CN-") {
			continue
		}
		institutes := (3 + 11*h.share) * (0.88 + 0.24*r.Float64())
		if factor, ok := outliers[h.code]; ok {
			institutes *= factor
		}
		thousands := math.Pow(h.share, 0.25) * (250 + 1500*r.Float64())
		rows = append(rows, []string{h.code, strconv.Itoa(int(institutes)), strconv.Itoa(1000 * int(thousands))})
	}
	return csv.NewWriter(w).WriteAll(rows)
}
