package sample

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/stat"
)

func TestCovariatesFollowTheUsers(t *testing.T) {
	var text bytes.Buffer
	check(t, WriteCovariates(&text))
	rows, err := csv.NewReader(&text).ReadAll()
	check(t, err)
	for column, want := range map[int][2]float64{1: {0.75, 0.92}, 2: {0.2, 0.5}} {
		var shares, values []float64
		for i, row := range rows[1:] {
			value, err := strconv.ParseFloat(row[column], 64)
			check(t, err)
			shares, values = append(shares, homelands()[i].share), append(values, value)
		}
		if r := stat.Correlation(shares, values, nil); !(r >= want[0] && r <= want[1]) {
			t.Errorf("%s: r is %.3f, want it within %v", rows[0][column], r, want)
		}
	}
}
