// Package nearest finds exact Euclidean neighbours and spanning trees, with a k-d tree for few dimensions and blocked
// vector kernels for many. Memory grows with the points, never with their pairs.
package nearest

import (
	"context"
	"sync/atomic"

	"logatlas/mining/progress"
	"logatlas/parallel"
)

// maxTreeWidth is the most dimensions in which a tree still prunes enough to beat the kernels.
const maxTreeWidth = 6

// An Index holds the distinct points among some rows, in an order of its own. It scales them by a power of two so that
// squares cannot overflow: its distances are proportional to the rows', and not equal to them.
type Index struct {
	points
	PointOf []int32 // for each row
	search  searcher
}

// A searcher answers queries a batch at a time, from many goroutines.
type searcher interface {
	// fill offers each list every point that could belong in it.
	fill(lists []shortlist)
	// bridger prepares for the forest's present components. Its result seeks bridges from the given points.
	bridger(f *forest) func(from []int32)
}

// New indexes rows. Its errors are ErrRagged, ErrNotFinite and the context's.
func New(ctx context.Context, rows [][]float64) (*Index, error) {
	p, pointOf, err := distinct(ctx, rows)
	if err != nil {
		return nil, err
	}
	if p.width > maxTreeWidth {
		return &Index{p, pointOf, newPanels(p)}, ctx.Err()
	}
	t, movedTo := newTree(ctx, p)
	for row, point := range pointOf {
		pointOf[row] = movedTo[point]
	}
	return &Index{p, pointOf, t}, ctx.Err()
}

// batchSize is how many queries share one pass over the points.
const batchSize = 16 * tileRows

// inBatches hands the indexes below n to the workers. Only one of them reports progress.
func inBatches(ctx context.Context, n int, done progress.Func, work func(start, end int)) error {
	var taken atomic.Int64
	return parallel.Together(ctx, min(parallel.Workers(), n/batchSize+1), func(ctx context.Context, worker int) {
		for ctx.Err() == nil {
			start := int(taken.Add(batchSize)) - batchSize
			if start >= n {
				return
			}
			work(start, min(start+batchSize, n))
			if worker == 0 {
				done.Report(float64(start) / float64(n))
			}
		}
	})
}
