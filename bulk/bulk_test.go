package bulk

import (
	"runtime"
	"runtime/metrics"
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

func TestResizeKeepsMemoryThatIsLargeEnough(t *testing.T) {
	values := Indexes[int32](4)
	if same := Resize(values[:1], 3); &same[0] != &values[0] || !slices.Equal(same, []int32{0, 1, 2}) {
		t.Errorf("got %v, or a copy", same)
	}
	if larger := Resize(values, 100); len(larger) != 100 {
		t.Errorf("got %d values", len(larger))
	}
}

func TestTheCollectorIsPacedAfterEveryRun(t *testing.T) {
	percent := func() uint64 {
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	Pace()
	if small := percent(); small < 500 {
		t.Errorf("a small heap may grow by only %d%%", small)
	}
	large := make([]byte, 400<<20)
	for try := 0; percent() > 60; try++ {
		if try == 1000 {
			t.Fatalf("a large heap may still grow by %d%%", percent())
		}
		runtime.GC()
	}
	runtime.KeepAlive(large)
}
