package parallel

import (
	"math"
	"runtime/debug"
	"sync/atomic"

	"logatlas/bulk"
)

// Groups are runs of values in one slice.
type Groups[T any] struct {
	Values []T
	Starts []uint32 // one more than there are groups
}

// Len is the number of groups.
func (g Groups[T]) Len() int { return len(g.Starts) - 1 }

// At gives the values of a group.
func (g Groups[T]) At(group int) []T { return g.Values[g.Starts[group]:g.Starts[group+1]] }

// Skip is the key of an item that belongs to no group.
const Skip = math.MaxUint32

// Group is a stable counting sort of the items of chunks into n groups. It stores chunks[c][i] as value(c, i).
func Group[In, Out any](chunks [][]In, n int, key func(*In) uint32, value func(c, i int) Out) Groups[Out] {
	next, starts := countGroups(chunks, n, key)
	values := bulk.Make[Out](int(starts[n]))
	split(len(chunks), len(next), func(w, start, end int) {
		at := next[w]
		for c := start; c < end; c++ {
			for i := range chunks[c] {
				if k := key(&chunks[c][i]); k != Skip {
					values[at[k]] = value(c, i)
					at[k]++
				}
			}
		}
	})
	return Groups[Out]{values, starts}
}

// releaseEvery is how many items Move may hold twice.
const releaseEvery = 1 << 23

// Move is Group for the items themselves, none of them skipped. It empties chunks as it goes, and gives their memory
// back, so that very many items need little more room than they had.
func Move[T any](chunks [][]T, n int, key func(*T) uint32) Groups[T] {
	next, starts := countGroups(chunks, n, key)
	var values []T
	if starts[n] < releaseEvery {
		values = bulk.Make[T](int(starts[n]))
	} else {
		debug.FreeOSMemory()
		values = make([]T, starts[n]) // small pages are taken only as they are reached
	}
	var moved atomic.Int64
	split(len(chunks), len(next), func(w, start, end int) {
		at := next[w]
		for c := start; c < end; c++ {
			chunk := chunks[c]
			for i := range chunk {
				k := key(&chunk[i])
				values[at[k]] = chunk[i]
				at[k]++
			}
			chunks[c] = nil
			after := moved.Add(int64(len(chunk)))
			if before := after - int64(len(chunk)); before/releaseEvery != after/releaseEvery {
				debug.FreeOSMemory()
			}
		}
	})
	return Groups[T]{values, starts}
}

// countGroups gives where each worker's share of each group starts, and where each group does.
func countGroups[T any](chunks [][]T, n int, key func(*T) uint32) (next [][]uint32, starts []uint32) {
	next = Map(len(chunks), func(start, end int) []uint32 {
		counts := make([]uint32, n)
		for _, chunk := range chunks[start:end] {
			for i := range chunk {
				if k := key(&chunk[i]); k != Skip {
					counts[k]++
				}
			}
		}
		return counts
	})
	starts = make([]uint32, n+1)
	var total uint32
	for group := range n {
		for _, counts := range next {
			counts[group], total = total, total+counts[group]
		}
		starts[group+1] = total
	}
	return next, starts
}
