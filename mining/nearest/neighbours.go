package nearest

import (
	"context"
	"math"
	"sync"

	"logatlas/mining/progress"
)

// A Neighbour is a point and its squared distance from another.
type Neighbour struct {
	Point   int32
	Squared float64
}

// Neighbours calls visit, from several goroutines, with each point's k nearest other points, or all if there are
// fewer. They come nearest first, in a slice that is reused. Ties fall the same way on any number of cores.
func (ix *Index) Neighbours(ctx context.Context, k int, done progress.Func, visit func(point int, near []Neighbour)) error {
	k = max(0, min(k, ix.count-1))
	pool := sync.Pool{New: func() any { return new([batchSize]shortlist) }}
	return inBatches(ctx, ix.count, done, func(start, end int) {
		batch := pool.Get().(*[batchSize]shortlist)
		defer pool.Put(batch)
		lists := batch[:end-start]
		for i := range lists {
			lists[i] = shortlist{int32(start + i), k, math.Inf(1), lists[i].near[:0]}
		}
		if k > 0 {
			ix.search.fill(lists)
		}
		for i := range lists {
			visit(start+i, lists[i].near)
		}
	})
}

// A shortlist keeps the k nearest points met so far, in order.
type shortlist struct {
	of    int32
	k     int
	bound float64 // the squared distance to beat
	near  []Neighbour
}

// add takes a point that is nearer than the bound.
func (s *shortlist) add(point int32, squared float64) {
	if point == s.of {
		return
	}
	if len(s.near) < s.k {
		s.near = append(s.near, Neighbour{})
	}
	near := s.near
	i := len(near) - 1
	for ; i > 0 && near[i-1].Squared > squared; i-- {
		near[i] = near[i-1]
	}
	near[i] = Neighbour{point, squared}
	if len(near) == s.k {
		s.bound = near[s.k-1].Squared
	}
}
