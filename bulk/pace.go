package bulk

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Pace has the collector run whenever the heap has grown by a third and 100 MB more, for the rest of the process.
// Waiting for it to double, as is usual, means many runs on a small heap, and gigabytes of waste on a large one,
// though that is mostly numbers, which cost the collector nothing.
func Pace() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growthPercent(live[0].Value.Uint64()))
	runtime.AddCleanup(new([32]byte), func(struct{}) { Pace() }, struct{}{}) // after the next run
}

func growthPercent(live uint64) int {
	const headroom, leastHeap = 100 << 20, 4 << 20
	return 33 + int(100*headroom/max(live, leastHeap))
}
