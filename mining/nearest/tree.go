package nearest

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"

	"logatlas/bulk"
	"logatlas/parallel"
)

const (
	leafSize      = 16      // at most
	parallelBuild = 1 << 14 // the fewest points worth a goroutine
)

// A tree is a balanced k-d tree. Node 1 is the root, node n has the children 2n and 2n+1, and the points are stored
// leaf by leaf.
type tree struct {
	points
	leaves int        // how many there are, and the number of the first
	boxes  []interval // for each node and dimension
}

type interval struct{ low, high float64 }

// newTree reorders the points in place, and tells where each went. If cancelled, it leaves the tree unfinished.
func newTree(ctx context.Context, p points) (t *tree, movedTo []int32) {
	t = &tree{points: p, leaves: 1 << bits.Len(uint(max(p.count-1, 0)/leafSize))}
	t.boxes = make([]interval, 2*t.leaves*p.width)
	origin := bulk.Indexes[int32](p.count)
	t.build(ctx, 1, origin)
	movedTo = make([]int32, p.count)
	for now, before := range origin {
		movedTo[before] = int32(now)
	}
	return t, movedTo
}

// span gives the points under a node.
func (t *tree) span(node int) (start, end int) {
	depth := bits.Len(uint(node)) - 1
	rank := node - 1<<depth
	return rank * t.count >> depth, (rank + 1) * t.count >> depth
}

func (t *tree) leafOf(point int32) int { return t.leaves + ((int(point)+1)*t.leaves-1)/t.count }

func (t *tree) box(node int) []interval { return t.boxes[node*t.width : (node+1)*t.width] }

func (t *tree) build(ctx context.Context, node int, origin []int32) {
	start, end := t.span(node)
	widest := t.fit(t.box(node), t.values[start*t.width:end*t.width])
	if node >= t.leaves {
		return
	}
	_, middle := t.span(2 * node)
	t.partition(start, middle, end, widest, origin)
	if end-start < parallelBuild {
		t.build(ctx, 2*node, origin)
		t.build(ctx, 2*node+1, origin)
	} else if ctx.Err() == nil {
		parallel.Do(func() { t.build(ctx, 2*node, origin) }, func() { t.build(ctx, 2*node+1, origin) })
	}
}

// fit draws a box around some points, and returns its widest dimension.
func (t *tree) fit(box []interval, values []float64) (widest int) {
	for d := range box {
		low, high := math.Inf(1), math.Inf(-1)
		for i := d; i < len(values); i += t.width {
			if values[i] < low {
				low = values[i]
			}
			if values[i] > high {
				high = values[i]
			}
		}
		box[d] = interval{low, high}
		if high-low > box[widest].high-box[widest].low {
			widest = d
		}
	}
	return widest
}

// partition is Hoare's selection: afterwards no point before the middle exceeds one from there on, in dimension d.
func (t *tree) partition(start, middle, end, d int, origin []int32) {
	column, width := t.values[d:], t.width
	var random rand.PCG
	for low, high := start, end-1; low < high; {
		pivot := column[(low+int(random.Uint64()%uint64(high-low+1)))*width]
		i, j := low, high
		for i <= j {
			for column[i*width] < pivot {
				i++
			}
			for column[j*width] > pivot {
				j--
			}
			if i <= j {
				t.swap(i, j, origin)
				i, j = i+1, j-1
			}
		}
		if j < middle {
			low = i
		}
		if middle < i {
			high = j
		}
	}
}

func (t *tree) swap(i, j int, origin []int32) {
	origin[i], origin[j] = origin[j], origin[i]
	a, b := t.At(i), t.At(j)
	for d := range a {
		a[d], b[d] = b[d], a[d]
	}
}

// gap is the squared distance from q to a node's box.
func (t *tree) gap(q []float64, node int) (sum float64) {
	for d, side := range t.box(node) {
		outside := max(side.low-q[d], q[d]-side.high, 0)
		sum += outside * outside
	}
	return sum
}

// clearance is the squared distance from q, inside a node's box, to its nearest wall. Points of other nodes are no nearer.
func (t *tree) clearance(q []float64, node int) float64 {
	least := math.MaxFloat64
	for d, side := range t.box(node) {
		least = min(least, q[d]-side.low, side.high-q[d])
	}
	return least * least
}
