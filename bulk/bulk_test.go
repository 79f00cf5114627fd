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
	collectUntil := func(least, most uint64) {
		t.Helper()
		percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		for range 1000 {
			runtime.GC()
			metrics.Read(percent)
			if got := percent[0].Value.Uint64(); got >= least && got <= most {
				return
			}
		}
		t.Fatalf("the heap may grow by %d%%, want %d to %d", percent[0].Value.Uint64(), least, most)
	}
	Pace()
	large := make([]byte, 400<<20)
	collectUntil(50, 60)
	runtime.KeepAlive(large)
	collectUntil(1000, 3000)
}
