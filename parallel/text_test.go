package parallel

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"logatlas/bulk"
)

func TestSortByTextIsAStableSort(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, n := range []int{0, 1, 50, 40_000} {
		texts := make([]string, n)
		for i := range texts {
			for range r.IntN(9) {
				texts[i] += []string{"\x00", "a", "\xff", "/dataset/", "1234567"}[r.IntN(5)]
			}
		}
		got, want := bulk.Indexes[uint32](n), bulk.Indexes[uint32](n)
		SortByText(got, func(id uint32) string { return texts[id] })
		slices.SortStableFunc(want, func(a, b uint32) int { return strings.Compare(texts[a], texts[b]) })
		if !slices.Equal(got, want) {
			t.Errorf("%d texts are out of order", n)
		}
	}
}
