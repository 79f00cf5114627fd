package itemset

import "slices"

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
