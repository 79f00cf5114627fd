// Package parallel spreads loops over the processors, with results that do not depend on how many there are.
// A worker's panic reaches the goroutine that waits for it, once the other workers have stopped.
package parallel

import (
	"context"
	"math"
	"runtime"
)

// maxWorkers bounds the memory of tables that each worker has to itself.
const maxWorkers = 8

// Workers is the number of goroutines worth running.
func Workers() int { return min(runtime.GOMAXPROCS(0), maxWorkers) }

// Map cuts the indexes below n into one run for each worker, some perhaps empty, and returns what fn makes of each.
func Map[T any](n int, fn func(start, end int) T) []T {
	results := make([]T, Workers())
	split(n, len(results), func(w, start, end int) { results[w] = fn(start, end) })
	return results
}

// Ranges is Map without results.
func Ranges(n int, fn func(start, end int)) {
	split(n, Workers(), func(_, start, end int) { fn(start, end) })
}

// Each calls fn for every index below n.
func Each(n int, fn func(i int)) { _ = EachUntil(context.Background(), n, fn) }

// EachUntil is Each that stops when the context ends, and returns its error.
func EachUntil(ctx context.Context, n int, fn func(i int)) error {
	workers := Workers()
	return Together(ctx, workers, func(ctx context.Context, w int) {
		for i, end := n*w/workers, n*(w+1)/workers; i < end && ctx.Err() == nil; i++ {
			fn(i)
		}
	})
}

func split(n, workers int, fn func(worker, start, end int)) {
	_ = Together(context.Background(), workers, func(_ context.Context, w int) { fn(w, n*w/workers, n*(w+1)/workers) })
}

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
	next := Map(len(chunks), func(start, end int) []uint32 {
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
	starts := startsOf(next, n)
	values := make([]Out, starts[n])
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

// startsOf turns each worker's counts into its positions, and returns those of the groups.
func startsOf(counts [][]uint32, n int) []uint32 {
	starts := make([]uint32, n+1)
	var total uint32
	for group := range n {
		for _, c := range counts {
			c[group], total = total, total+c[group]
		}
		starts[group+1] = total
	}
	return starts
}
