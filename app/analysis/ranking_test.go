package analysis

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLargestIsTheStartOfAStableOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for size := range 40 {
		values, want := make([]float64, size), make([]int, size)
		for i := range values {
			values[i], want[i] = []float64{math.NaN(), -1, 0, 2, 3}[random.IntN(5)], i
		}
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(values[b], values[a]) })
		if all, top := descending(values), largest(values, 7); !slices.Equal(all, want) || !slices.Equal(top, want[:min(size, 7)]) {
			t.Errorf("%v: got %v and %v, want %v", values, all, top, want)
		}
	}
}
