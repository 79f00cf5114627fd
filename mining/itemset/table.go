package itemset

import (
	"slices"

	"logatlas/parallel"
)

type lists = parallel.Groups[int32]

// table holds baskets by row and by column. Its items are numbered from 0, roughly from the commonest.
type table struct {
	rows    lists   // the items of each basket, rising
	holders lists   // the baskets of each item, rising
	names   []int32 // the caller's id of each item
}

// transpose lists, for each value under n, the groups of from that hold it. It reuses the memory of to.
func transpose(from, to lists, n int) lists {
	next := resize(to.Starts, n+2)
	clear(next)
	for _, v := range from.Values {
		next[v+2]++
	}
	for i := 2; i < len(next); i++ {
		next[i] += next[i-1]
	}
	values := resize(to.Values, len(from.Values))
	for group := range from.Len() {
		for _, v := range from.At(group) {
			values[next[v+1]] = int32(group)
			next[v+1]++
		}
	}
	return lists{Values: values, Starts: next[:n+1]}
}

// resize returns a slice of length n and of any content, in the memory of s if that is large enough.
func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// tally counts items, in time that depends on the rows and not on how many items there are.
type tally struct {
	counts   []int32
	frequent []int32
}

// count finds the items under limit that at least minCount of some rows hold. It leaves them in frequent, rising, with
// their counts in counts, until the next call.
func (t *tally) count(rows lists, which []int32, limit, minCount int32) {
	for _, item := range t.frequent {
		t.counts[item] = 0
	}
	counts, frequent := t.counts[:limit], t.frequent[:0]
	for _, row := range which {
		for _, item := range rows.At(int(row)) {
			if uint(item) >= uint(len(counts)) {
				break
			}
			counts[item]++
		}
	}
	if len(counts) <= 32*len(which) {
		for item, n := range counts {
			if n >= minCount {
				frequent = append(frequent, int32(item))
			} else {
				counts[item] = 0
			}
		}
		t.frequent = frequent
		return
	}
	t.frequent = sweep(rows, which, counts, minCount, frequent)
}

// sweep appends the frequent items of a few rows to frequent, and zeroes the counts of their other items.
func sweep(rows lists, which, counts []int32, minCount int32, frequent []int32) []int32 {
	for _, row := range which {
		for _, item := range rows.At(int(row)) {
			if uint(item) >= uint(len(counts)) {
				break
			}
			if n := counts[item]; n >= minCount {
				frequent, counts[item] = append(frequent, item), -n // the sign marks it as listed
			} else {
				counts[item] = min(n, 0)
			}
		}
	}
	for _, item := range frequent {
		counts[item] = -counts[item]
	}
	slices.Sort(frequent)
	return frequent
}
