package itemset

import (
	"cmp"
	"slices"
	"sort"
	"sync"

	"logatlas/bulk"
)

// Baskets are baskets prepared for mining and counting. They are safe for concurrent use.
type Baskets struct {
	table
	ranks   []int32         // the table's number for each of the caller's ids
	columns func() []bitset // the holders of the commonest items
}

// NewBaskets prepares baskets of item ids from 0. A basket may be empty, in any order, and repeat items.
func NewBaskets(baskets [][]int32) *Baskets {
	rows, counts := distinct(baskets)
	b := &Baskets{ranks: make([]int32, len(counts))}
	b.names = bulk.Indexes[int32](len(counts))
	slices.SortFunc(b.names, func(x, y int32) int { return int(cmp.Or(counts[y]-counts[x], x-y)) })
	for rank, id := range b.names {
		b.ranks[id] = int32(rank)
	}
	for i, id := range rows.Values {
		rows.Values[i] = b.ranks[id]
	}
	b.holders = transpose(rows, lists{}, len(counts))
	b.rows = transpose(b.holders, rows, len(baskets))
	b.columns = sync.OnceValue(b.commonColumns)
	return b
}

// distinct copies baskets without their repeats, and counts the baskets of each item.
func distinct(baskets [][]int32) (lists, []int32) {
	total, top := 0, int32(-1)
	for _, basket := range baskets {
		total += len(basket)
		for _, id := range basket {
			top = max(top, id)
		}
	}
	values, starts := make([]int32, 0, total), make([]uint32, 1, len(baskets)+2)
	counts, lastSeen := make([]int32, int(top)+1), make([]int32, int(top)+1)
	for i, basket := range baskets {
		for _, id := range basket {
			if lastSeen[id] != int32(i+1) {
				lastSeen[id] = int32(i + 1)
				counts[id]++
				values = append(values, id)
			}
		}
		starts = append(starts, uint32(len(values)))
	}
	return lists{Values: values, Starts: starts}, counts
}

// Len is the number of baskets, empty ones included.
func (b *Baskets) Len() int { return b.rows.Len() }

// ItemCount is the number of baskets that hold an item.
func (b *Baskets) ItemCount(item int32) int {
	if item < 0 || int(item) >= len(b.ranks) {
		return 0
	}
	return len(b.holders.At(int(b.ranks[item])))
}

// BestCount is the count of the commonest item, or 0 if there is none.
func (b *Baskets) BestCount() int {
	if len(b.names) == 0 {
		return 0
	}
	return len(b.holders.At(0))
}

// Frequent lists the items that at least minCount baskets hold, the commonest first.
func (b *Baskets) Frequent(minCount int) []int32 {
	return slices.Clone(b.names[:b.frequent(minCount)])
}

func (b *Baskets) frequent(minCount int) int {
	return sort.Search(len(b.names), func(rank int) bool { return len(b.holders.At(rank)) < max(minCount, 1) })
}

// Count is the number of baskets that hold all of items.
func (b *Baskets) Count(items []int32) int {
	rare := func(item int32) bool { return b.ItemCount(item) < max(b.Len()/commonOneIn, 1) } // and so without a column
	switch {
	case len(items) == 1:
		return b.ItemCount(items[0])
	case len(items) == 0 || slices.ContainsFunc(items, rare):
		return len(b.Holding(items))
	}
	var room [256]uint64 // for a stretch of the columns at a time, on the stack
	columns, count := b.columns(), 0
	for start := 0; start < len(columns[0]); start += len(room) {
		holding := bitset(room[:copy(room[:], columns[b.ranks[items[0]]][start:])])
		for _, item := range items[2:] {
			holding.intersect(columns[b.ranks[item]][start:])
		}
		count += holding.shared(columns[b.ranks[items[1]]][start:])
	}
	return count
}

// Holding gives the indexes, rising, of the baskets that hold all of items.
func (b *Baskets) Holding(items []int32) []int32 {
	if len(items) == 0 {
		return bulk.Indexes[int32](b.Len())
	}
	ranks := make([]int32, len(items))
	for i, item := range items {
		if b.ItemCount(item) == 0 {
			return nil
		}
		ranks[i] = b.ranks[item]
	}
	slices.SortFunc(ranks, falling)
	return b.holding(ranks, nil)
}

func falling(x, y int32) int { return int(y - x) }

// holding finds the baskets with all of ranks, of which the first should be the rarest. It reuses buffer.
func (b *Baskets) holding(ranks, buffer []int32) []int32 {
	baskets := buffer[:0]
	baskets = append(baskets, b.holders.At(int(ranks[0]))...)
	for _, rank := range ranks[1:] {
		baskets = b.narrow(baskets, rank, baskets)
	}
	return baskets
}

// narrow keeps those of baskets that hold an item. It reuses buffer, which may be baskets itself.
func (b *Baskets) narrow(baskets []int32, rank int32, buffer []int32) []int32 {
	kept, n := bulk.Resize(buffer, len(baskets)), 0
	if columns := b.columns(); int(rank) < len(columns) {
		column := columns[rank]
		for _, basket := range baskets {
			kept[n] = basket
			n += column.bit(int(basket))
		}
		return kept[:n]
	}
	for _, basket := range baskets {
		if _, ok := slices.BinarySearch(b.rows.At(int(basket)), rank); ok {
			kept[n] = basket
			n++
		}
	}
	return kept[:n]
}

// commonOneIn is how rare an item may be for its bitset to take at most eight times the room of its list.
const commonOneIn = 256

func (b *Baskets) commonColumns() []bitset {
	columns := make([]bitset, b.frequent(b.Len()/commonOneIn))
	for rank := range columns {
		columns[rank] = columns[rank].reset(b.Len())
		for _, basket := range b.holders.At(rank) {
			columns[rank].set(int(basket))
		}
	}
	return columns
}
