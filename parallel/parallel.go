// Package parallel spreads loops over the processors, with results that do not depend on how many there are.
// A worker's panic reaches the goroutine that waits for it, once the other workers have stopped.
package parallel

import (
	"context"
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
