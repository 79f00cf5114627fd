// Package batch holds mined patterns in flat slices, and runs a miner's sub-searches on all processors
// with output that does not depend on how many there are.
package batch

import (
	"slices"

	"logatlas/bulk"
)

const (
	fullLen  = 4096    // patterns in a full batch
	fullSize = 1 << 17 // or items, when patterns are long
)

// A Level is one pass of a level-wise algorithm.
type Level struct{ Size, Candidates, Frequent int }

// A Batch is a list of patterns with their counts. The zero value is empty.
type Batch struct {
	items  []int32
	ends   []int
	counts []int32
}

// Len is the number of patterns.
func (b *Batch) Len() int { return len(b.ends) }

// Items gives a pattern, which is part of the batch and no copy.
func (b *Batch) Items(i int) []int32 { return b.items[b.start(i):b.ends[i]:b.ends[i]] }

// Count gives a pattern's count.
func (b *Batch) Count(i int) int { return int(b.counts[i]) }

// Size is the length of all the patterns together.
func (b *Batch) Size() int { return len(b.items) }

// Full reports whether the batch is large enough to hand on.
func (b *Batch) Full() bool { return b.Len() >= fullLen || b.Size() >= fullSize }

func (b *Batch) start(i int) int {
	if i == 0 {
		return 0
	}
	return b.ends[i-1]
}

// Add appends a copy of a pattern.
func (b *Batch) Add(items []int32, count int) {
	b.items = append(b.items, items...)
	b.ends = append(b.ends, len(b.items))
	b.counts = append(b.counts, int32(count))
}

// Append adds all the patterns of another batch.
func (b *Batch) Append(other *Batch) {
	for _, end := range other.ends {
		b.ends = append(b.ends, len(b.items)+end)
	}
	b.items = append(b.items, other.items...)
	b.counts = append(b.counts, other.counts...)
}

// Truncate keeps the first n patterns, and the memory of the rest.
func (b *Batch) Truncate(n int) {
	b.items, b.ends, b.counts = b.items[:b.start(n)], b.ends[:n], b.counts[:n]
}

// Sorted returns a copy in the order of compare, which takes indexes. Ties keep their order.
func (b *Batch) Sorted(compare func(i, j int) int) *Batch {
	order := bulk.Indexes[int](b.Len())
	slices.SortFunc(order, func(i, j int) int {
		if c := compare(i, j); c != 0 {
			return c
		}
		return i - j
	})
	sorted := &Batch{make([]int32, 0, b.Size()), make([]int, 0, b.Len()), make([]int32, 0, b.Len())}
	for _, i := range order {
		sorted.Add(b.Items(i), b.Count(i))
	}
	return sorted
}
