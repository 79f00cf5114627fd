package itemset

import (
	"cmp"
	"slices"

	"logatlas/mining/clean/parallel"
)

// Batch is a list of itemsets with their counts.
type Batch struct {
	items  []int32
	ends   []int
	counts []int32
}

// Len is the number of sets.
func (b *Batch) Len() int { return len(b.ends) }

// Items gives the items of a set, which must not be changed.
func (b *Batch) Items(i int) []int32 {
	start, end := 0, b.ends[i]
	if i > 0 {
		start = b.ends[i-1]
	}
	return b.items[start:end:end]
}

// Count is the number of baskets that hold a set.
func (b *Batch) Count(i int) int { return int(b.counts[i]) }

func (b *Batch) add(items []int32, count int32) {
	b.items = append(b.items, items...)
	b.ends = append(b.ends, len(b.items))
	b.counts = append(b.counts, count)
}

func (b *Batch) truncate(n int) {
	b.ends, b.counts = b.ends[:n], b.counts[:n]
	if n == 0 {
		b.items = b.items[:0]
	}
}

// full reports whether the batch is large enough to hand on.
func (b *Batch) full() bool { return len(b.ends) >= 1<<12 || len(b.items) >= 1<<15 }

// sorted sorts the items of each set, and returns the sets by falling count, then size, then items.
func (b *Batch) sorted() *Batch {
	order := make([]int, b.Len())
	parallel.Each(b.Len(), func(i int) {
		order[i] = i
		slices.Sort(b.Items(i))
	})
	slices.SortFunc(order, func(i, j int) int {
		if b.counts[i] != b.counts[j] {
			return cmp.Compare(b.counts[j], b.counts[i])
		}
		x, y := b.Items(i), b.Items(j)
		return cmp.Or(len(x)-len(y), slices.Compare(x, y))
	})
	sorted := &Batch{make([]int32, 0, len(b.items)), make([]int, 0, b.Len()), make([]int32, 0, b.Len())}
	for _, i := range order {
		sorted.add(b.Items(i), b.counts[i])
	}
	return sorted
}
