package nearest

import "slices"

// Sets are disjoint sets of the indexes, as trees. An entry is the index's parent, or for a root its set's size
// negated. The smaller tree goes under the larger, and paths are never shortened, so they show the order of joining.
type Sets []int32

// NewSets puts each of n indexes in a set of its own.
func NewSets(n int) Sets { return slices.Repeat(Sets{-1}, n) }

// Root names the set that holds i.
func (s Sets) Root(i int32) int32 {
	for s[i] >= 0 {
		i = s[i]
	}
	return i
}

// Size counts the members under a root.
func (s Sets) Size(root int32) int { return int(-s[root]) }

// Join merges the sets of a and b, and reports whether they were two.
func (s Sets) Join(a, b int32) bool {
	a, b = s.Root(a), s.Root(b)
	if a == b {
		return false
	}
	if s.Size(a) < s.Size(b) {
		a, b = b, a
	}
	s[a], s[b] = s[a]+s[b], a
	return true
}

// Number gives each index the number of its set, counting from 0.
func (s Sets) Number() (numbers []int32, count int) {
	numbers = make([]int32, len(s))
	for i, parent := range s {
		if parent < 0 {
			numbers[i] = int32(count)
			count++
		}
	}
	for i := range s {
		numbers[i] = numbers[s.Root(int32(i))]
	}
	return numbers, count
}
