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
