package bulk

import (
	"slices"
	"testing"
)

func TestMakeIsMake(t *testing.T) {
	for _, length := range []int{0, 1, 2 * hugePage / 12, 2*hugePage/12 + 1, hugePage} {
		if got := Make[[3]int32](length); !slices.Equal(got, make([][3]int32, length)) {
			t.Errorf("%d values are not all zero, or not so many", length)
		}
	}
}

func TestAnArenasClonesStayApart(t *testing.T) {
	var arena Arena[int]
	var clones [][]int
	for n := range 200 {
		clones = append(clones, append(arena.Clone(slices.Repeat([]int{n}, n%17)), n))
	}
	for n, clone := range clones {
		if !slices.Equal(clone, slices.Repeat([]int{n}, n%17+1)) {
			t.Fatalf("clone %d is %v", n, clone)
		}
	}
}
