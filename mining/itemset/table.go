package itemset

import (
	"logatlas/bulk"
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
	next := bulk.Resize(to.Starts, n+2)
	clear(next)
	for _, v := range from.Values {
		next[v+2]++
	}
	for i := 2; i < len(next); i++ {
		next[i] += next[i-1]
	}
	values := bulk.Resize(to.Values, len(from.Values))
	for group := range from.Len() {
		for _, v := range from.At(group) {
			values[next[v+1]] = int32(group)
			next[v+1]++
		}
	}
	return lists{Values: values, Starts: next[:n+1]}
}
