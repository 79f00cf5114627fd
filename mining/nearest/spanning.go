package nearest

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"logatlas/bulk"
	"logatlas/mining/progress"
)

// An Edge joins two rows.
type Edge struct {
	A, B    int32
	Squared float64
}

// SpanningTree joins the rows by a minimum spanning tree under mutual reachability: the greatest of two rows' distance
// and their core distances. A core distance reaches samples rows, the row itself included, or all if there are fewer.
// Which of several equally light trees comes back may vary; what is connected below each weight does not.
func (ix *Index) SpanningTree(ctx context.Context, samples int, done progress.Func) ([]Edge, error) {
	f := newForest(ix)
	if err := f.findCores(ctx, samples, done.Part(0, 0.4)); err != nil {
		return nil, err
	}
	// Borůvka's algorithm: in each round the components join along their lightest bridges.
	for len(f.sizes) > 1 {
		from := f.unsettled()
		bridge := ix.search.bridger(f)
		if err := inBatches(ctx, len(from), nil, func(start, end int) { bridge(from[start:end]) }); err != nil {
			return nil, err
		}
		f.join()
		done.Report(1 - 0.6*math.Log(float64(len(f.sizes)))/math.Log(float64(ix.count)))
	}
	return f.rowEdges(), nil
}

const (
	none     = -1
	maxHints = 8
)

// A forest is a spanning tree in the making. All its distances are squared.
type forest struct {
	*Index
	edges []Edge // between points

	// For each point:
	core      []float64
	hints     [][maxHints]int32 // neighbours within the core distance, or else the point itself
	component []int32
	floor     []float64 // no bridge to another component is lighter
	bridge    []int32   // the far end of a bridge that weighs just the floor, or none

	// For each component:
	sizes    []int32
	lightest []atomic.Uint64 // the bits of the least weight among its known bridges

	waiting []int32 // reused by unsettled
}

func newForest(ix *Index) *forest {
	n := ix.count
	return &forest{
		Index: ix, edges: make([]Edge, 0, len(ix.PointOf)),
		core: make([]float64, n), hints: make([][maxHints]int32, n), component: bulk.Indexes[int32](n),
		floor: make([]float64, n), bridge: slices.Repeat([]int32{none}, n),
		sizes: slices.Repeat([]int32{1}, n), lightest: make([]atomic.Uint64, n), waiting: make([]int32, 0, n),
	}
}

func (f *forest) findCores(ctx context.Context, samples int, done progress.Func) error {
	copies := make([]int32, f.count)
	for _, point := range f.PointOf {
		copies[point]++
	}
	return f.Neighbours(ctx, samples-1, done, func(point int, near []Neighbour) {
		used := 0
		for reached := int(copies[point]); reached < samples && used < len(near); used++ {
			reached += int(copies[near[used].Point])
			f.core[point] = near[used].Squared
		}
		f.floor[point] = f.core[point]
		for i := range maxHints {
			f.hints[point][i] = int32(point)
			if i < used {
				f.hints[point][i] = near[i].Point
			}
		}
	})
}

// unsettled notes the bridges that need no search, and lists the points that might have a lighter one.
// The largest component is spared, since the others' bridges are enough for a round.
func (f *forest) unsettled() []int32 {
	lightest := slices.Repeat([]float64{math.Inf(1)}, len(f.sizes))
	lightest[slices.Index(f.sizes, slices.Max(f.sizes))] = 0
	for point, c := range f.component {
		if to := f.bridge[point]; to != none && f.component[to] == c {
			f.bridge[point] = none
		}
		if f.floor[point] < lightest[c] && (f.bridge[point] != none || f.takeHint(point)) {
			lightest[c] = f.floor[point]
		}
	}
	for c, weight := range lightest {
		f.lightest[c].Store(math.Float64bits(weight))
	}
	f.waiting = f.waiting[:0]
	for point, c := range f.component {
		if f.floor[point] < lightest[c] {
			f.waiting = append(f.waiting, int32(point))
		}
	}
	return f.waiting
}

// takeHint looks among a point's neighbours for a bridge as light as its floor.
func (f *forest) takeHint(point int) bool {
	if f.floor[point] > f.core[point] {
		return false
	}
	for _, to := range &f.hints[point] {
		if f.component[to] != f.component[point] && f.core[to] <= f.core[point] {
			f.bridge[point] = to
			return true
		}
	}
	return false
}

// join adds one lightest bridge of each component, unless it closes a cycle, and numbers the components afresh.
func (f *forest) join() {
	sets := NewSets(len(f.sizes))
	joined := make([]bool, len(f.sizes))
	for point, c := range f.component {
		to := f.bridge[point]
		if to == none || joined[c] || f.floor[point] != f.lightestOf(c) {
			continue
		}
		joined[c] = true
		if sets.Join(c, f.component[to]) {
			f.edges = append(f.edges, Edge{int32(point), to, f.floor[point]})
		}
	}
	numbers, count := sets.Number()
	f.sizes, f.lightest = f.sizes[:count], f.lightest[:count]
	clear(f.sizes)
	for point, c := range f.component {
		f.component[point] = numbers[c]
		f.sizes[numbers[c]]++
	}
}

// rowEdges moves each edge to its points' first rows, and ties the repeated rows to those.
func (f *forest) rowEdges() []Edge {
	edges, first := f.edges, slices.Repeat([]int32{none}, f.count)
	for row, point := range f.PointOf {
		if first[point] == none {
			first[point] = int32(row)
		} else {
			edges = append(edges, Edge{first[point], int32(row), f.core[point]})
		}
	}
	for i, e := range f.edges {
		edges[i].A, edges[i].B = first[e.A], first[e.B]
	}
	return edges
}
