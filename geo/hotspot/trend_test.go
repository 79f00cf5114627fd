package hotspot

import (
	"errors"
	"math"
	"testing"

	"logatlas/geo/weights"
)

func TestMannKendall(t *testing.T) {
	for _, c := range []struct {
		series []float64
		z      float64
	}{
		{[]float64{1, 2, 3, 4, 5}, 9 / math.Sqrt(300.0/18)},
		{[]float64{5, math.NaN(), 3, 3, 3, 1, 1}, -10 / math.Sqrt((510.0-66-18)/18)},
		{[]float64{2, 2, 2}, 0}, {[]float64{1, 2}, 0}, {nil, 0},
	} {
		z, p := mannKendall(c.series)
		checkNear(t, "z", z, c.z, 1e-12)
		checkNear(t, "p", p, 1-math.Erf(math.Abs(c.z)/math.Sqrt2), 1e-12)
	}
}

func TestPatterns(t *testing.T) {
	for _, c := range []struct {
		history string // hot, cold, neither or untested
		slope   float64
		want    Pattern
	}{
		{"", 0, NoPattern}, {"..HH.", 0, NoPattern}, {"HHHHHHHH..", 0, NoPattern},
		{"..C?H", 0, New}, {"C..HH", 0, Consecutive}, {"..HHHHHHHH", 0.1, Consecutive},
		{"H.C.H", 0, Oscillating}, {"H.H.H", 0, Sporadic}, {"..H?H", 0, Sporadic},
		{".HHHHHHHHH", 0.1, Intensifying}, {"HHHHHHHHHH", -0.1, Diminishing}, {"HHHH?HHHHH", 0, Persistent},
		{"HHHHHHHHH.", 0, Historical}, {"CCCCCCCCCH", 0, New},
	} {
		for _, sign := range []int{1, -1} {
			var spots []Spot
			for i, mark := range c.history {
				class := map[rune]int{'H': 2, 'C': -2}[mark] * sign
				spots = append(spots, Spot{Z: float64(class) + float64(sign*i)*c.slope, Class: class, Tested: mark != '?'})
			}
			if c.want == NoPattern {
				sign = 0
			}
			if got := TrendOf(spots); got.Pattern != c.want || got.Sign != sign {
				t.Errorf("%q: got %+v, want %q with sign %d", c.history, got, c.want, sign)
			}
		}
	}
}

func TestGlobalMoranMatchesEsda(t *testing.T) {
	values := [][]float64{{3}, {7}, {1}, {9}, {12}, {15}, {4}, {8}, {30}, {2}, {11}, {6}}
	grid := [][]int{{1, 4, 5}, {2, 4, 5, 6}, {3, 5, 6, 7}, {6, 7}, {5, 8, 9}, {6, 8, 9, 10}, {7, 9, 10, 11}, {10, 11}, {9}, {10}, {11}, {}}
	got := must(GlobalMoran(values, weights.Queen(grid, nil)))
	// I, EI, z_rand and p_rand of esda.Moran with transformation="B".
	want := [4]float64{-0.017699115044247787, -0.09090909090909091, 0.6793844187070461, 0.4968943198163156}
	for i, value := range []float64{got.I, got.Expected, got.Z, got.P} {
		checkNear(t, "Moran", value, want[i], 1e-12)
	}
	if _, err := GlobalMoran(values, weights.Queen(make([][]int, len(values)), nil)); !errors.Is(err, ErrNoNeighbours) {
		t.Errorf("without neighbours: %v", err)
	}
}
