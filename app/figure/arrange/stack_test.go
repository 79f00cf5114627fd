package arrange

import (
	"slices"
	"testing"
)

func TestStack(t *testing.T) {
	for _, c := range []struct{ wanted, weights, want []float64 }{
		{[]float64{10, 50}, []float64{1, 1}, []float64{10, 50}},
		{[]float64{50, 50, 50}, []float64{1, 1, 1}, []float64{42, 50, 58}},
		{[]float64{50, 50}, []float64{3, 1}, []float64{48, 56}},
		{[]float64{-9, 100, 100}, []float64{1, 1, 1}, []float64{0, 92, 100}},
	} {
		if got := Stack(c.wanted, c.weights, 8, 0, 100); !slices.Equal(got, c.want) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}
