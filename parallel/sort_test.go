package parallel

import (
	"cmp"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSortedSortsOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rapid.Check(t, func(t *rapid.T) {
		runtime.GOMAXPROCS(rapid.IntRange(1, maxWorkers).Draw(t, "cores"))
		values := rapid.SliceOf(rapid.Int()).Draw(t, "values")
		want := slices.Sorted(slices.Values(values))
		if got := Sorted(values, cmp.Compare); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
