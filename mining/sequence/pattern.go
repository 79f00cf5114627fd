package sequence

import (
	"iter"
	"slices"
	"unsafe"
)

// cut splits the first element off a sequence.
func cut(s []int32) (element, rest []int32) {
	if i := slices.Index(s, Break); i >= 0 {
		return s[:i], s[i+1:]
	}
	return s, nil
}

func lastElement(pattern []int32) []int32 {
	i := len(pattern)
	for i > 0 && pattern[i-1] != Break {
		i--
	}
	return pattern[i:]
}

// length counts a pattern's items.
func length(pattern []int32) (n int) {
	for _, item := range pattern {
		if item != Break {
			n++
		}
	}
	return n
}

// extend appends an item to a pattern, in its last element if joined and else in a new one.
func extend(pattern []int32, item int32, joined bool) []int32 {
	if joined || len(pattern) == 0 {
		return append(pattern, item)
	}
	return append(pattern, Break, item)
}

// alone reports whether the item at i is all of its element.
func alone(pattern []int32, i int) bool {
	return (i == 0 || pattern[i-1] == Break) && (i == len(pattern)-1 || pattern[i+1] == Break)
}

// without writes a pattern less its item at i over dst.
func without(dst, pattern []int32, i int) []int32 {
	from, to := i, i+1
	if alone(pattern, i) {
		if i > 0 {
			from--
		} else if to < len(pattern) {
			to++
		}
	}
	return append(append(dst[:0], pattern[:from]...), pattern[to:]...)
}

// shorter yields the patterns with one item less, each valid until the next.
// If contiguous, it drops no element from the middle, so that what it yields is as frequent under any gaps.
func shorter(scratch *[]int32, pattern []int32, contiguous bool) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		last := len(pattern) - 1
		for i, item := range pattern {
			if item == Break || last == 0 {
				continue
			}
			// Dropping any one of a run of equal elements gives the same pattern.
			if i > 0 && alone(pattern, i) && (contiguous && i < last || !contiguous && pattern[i-2] == item && alone(pattern, i-2)) {
				continue
			}
			*scratch = without(*scratch, pattern, i)
			if !yield(*scratch) {
				return
			}
		}
	}
}

// key is a pattern's own memory as a map key. A pattern must not change while its key is in a map.
func key(pattern []int32) string {
	return unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(pattern))), 4*len(pattern))
}

// indexOf maps the patterns of a batch to their indexes.
func indexOf(b *Batch) map[string]int32 {
	index := make(map[string]int32, b.Len())
	for i := range b.Len() {
		index[key(b.Items(i))] = int32(i)
	}
	return index
}
