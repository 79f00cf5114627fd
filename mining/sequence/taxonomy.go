package sequence

import (
	"iter"
	"slices"
)

// ancestors yields an item's categories, nearest first. It ends even if they form a cycle.
func (d *Database) ancestors(item int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		at, mark := item, item
		for step := 1; int(at) < len(d.parents); step++ {
			at = d.parents[at]
			if at < 0 || at == mark || !yield(at) {
				return
			}
			if step&(step-1) == 0 { // Brent's method: the mark moves on at each power of two
				mark = at
			}
		}
	}
}

func (d *Database) descends(item, from int32) bool {
	for ancestor := range d.ancestors(item) {
		if ancestor == from {
			return true
		}
	}
	return false
}

// related reports whether an item is an ancestor or a descendant of one in an element.
func (d *Database) related(item int32, element []int32) bool {
	return d.parents != nil && slices.ContainsFunc(element, func(other int32) bool {
		return d.descends(item, other) || d.descends(other, item)
	})
}
