package sequence

import (
	"slices"

	"logatlas/bulk"
	"logatlas/parallel"
)

// A view is what one search sees of a database: its frequent items, with each run of equal elements
// as one block, so that a page reloaded a thousand times costs as much as a page seen once.
type view struct {
	*Database
	Options
	frequent []int32 // items, in order
	counts   []int32 // by item
	simple   bool    // no gaps and one item an element, so that only a pattern's earliest match matters

	kept     []int32 // the blocks' items
	firstOf  []int32 // by block, and one more: where its items start
	blocks   []span
	blockOf  []int32                // by position, which is an element that the view kept
	reach    []int32                // by position: the last one that may follow it
	blocksOf parallel.Groups[int32] // by item
}

// A span is the positions from first to last of a sequence.
type span struct{ sequence, first, last int32 }

// newView looks at the listed sequences, or at all if the list is nil.
func newView(d *Database, o Options, only []int32) *view {
	o.MinCount = max(o.MinCount, 1)
	v := &view{Database: d, Options: o, simple: !o.Gaps.limited()}
	if only == nil {
		only, v.counts = bulk.Indexes[int32](d.Len()), d.itemCounts()
	} else {
		v.counts = d.countItems(only)
	}
	size := v.findFrequent(only)
	v.kept, v.firstOf, v.blocks = bulk.Make[int32](size)[:0], bulk.Make[int32](size + 1)[:1], bulk.Make[span](size)[:0]
	v.blockOf, v.reach = bulk.Make[int32](size)[:0], bulk.Make[int32](size)[:0]
	for _, s := range only {
		v.add(s)
	}
	v.blocksOf = invert(v.kept, v.firstOf, d.universe)
	return v
}

// findFrequent lists the frequent items, and returns about how many positions the view will have.
func (v *view) findFrequent(sequences []int32) (size int) {
	for _, s := range sequences {
		size += int(v.firstElem[s+1] - v.firstElem[s])
	}
	total := 0
	for item, count := range v.counts {
		if int(count) >= v.MinCount {
			v.frequent, total = append(v.frequent, int32(item)), total+int(count)
		}
	}
	if v.Gaps.limited() {
		return size
	}
	return min(size, 2*total)
}

// add appends a sequence. Elements left empty stay only under a gap limit, where they take up room.
func (v *view) add(s int32) {
	start, gapped := int32(len(v.reach)), v.Gaps.limited()
	first, end := v.firstElem[s], v.firstElem[s+1]
	for e, far := first, first; e < end; e++ {
		size, at := len(v.kept), int32(len(v.reach))
		for _, item := range v.element(e) {
			if int(v.counts[item]) >= v.MinCount {
				v.kept = append(v.kept, item)
			}
		}
		if len(v.kept) == size && !gapped {
			continue
		}
		v.simple = v.simple && len(v.kept) == size+1
		if last := int32(len(v.blocks) - 1); at > start && (!gapped || v.reach[at-1] >= at) && slices.Equal(v.block(last), v.kept[size:]) {
			v.kept, v.blocks[last].last = v.kept[:size], at
		} else {
			v.blocks, v.firstOf = append(v.blocks, span{s, at, at}), append(v.firstOf, int32(len(v.kept)))
		}
		for far = max(far, e); gapped && far+1 < end && v.near(e, far+1, v.Gaps); {
			far++
		}
		v.blockOf, v.reach = append(v.blockOf, int32(len(v.blocks)-1)), append(v.reach, at+far-e)
	}
	for at := int(start); !gapped && at < len(v.reach); at++ {
		v.reach[at] = int32(len(v.reach) - 1)
	}
}

func (v *view) block(b int32) []int32 { return v.kept[v.firstOf[b]:v.firstOf[b+1]] }

// between gives the items of the blocks from one position to another.
func (v *view) between(first, last int32) []int32 {
	return v.kept[v.firstOf[v.blockOf[first]]:v.firstOf[v.blockOf[last]+1]]
}

// endsOf gives the ends of a single item. A pattern's ends are the spans, each within a block, where a match of it can end.
func (v *view) endsOf(item int32) []span {
	blocks := v.blocksOf.At(int(item))
	ends := make([]span, len(blocks))
	for i, b := range blocks {
		ends[i] = v.blocks[b]
	}
	return ends
}

// windows writes over dst where the element after some ends may lie.
func (v *view) windows(dst, ends []span) []span {
	dst = dst[:0]
	for _, end := range ends {
		w := span{end.sequence, end.first + 1, v.reach[end.last]}
		if last := len(dst) - 1; last >= 0 && dst[last].sequence == w.sequence && dst[last].last+1 >= w.first {
			dst[last].last = w.last
		} else if w.first <= w.last {
			dst = append(dst, w)
		}
	}
	return dst
}

// within appends the parts of some spans that have an item.
func (v *view) within(dst, spans []span, item int32) []span {
	all := v.blocksOf.At(int(item))
	blocks, before := all, int32(0)
	for _, s := range spans {
		if s.first < before {
			blocks = all
		}
		before = s.first
		blocks = blocks[gallop(blocks, v.blockOf[s.first]):]
		for _, b := range blocks {
			if b > v.blockOf[s.last] {
				break
			}
			dst = append(dst, v.blocks[b].clip(s))
			if v.simple {
				break
			}
		}
	}
	return dst
}

// follow takes the ends of a pattern to those of the pattern with rest appended.
func (v *view) follow(ends []span, rest []int32) []span {
	for _, item := range rest {
		if item == Break {
			ends = v.windows(nil, ends)
		} else {
			ends = v.within(nil, ends, item)
		}
	}
	return ends
}

func (s span) clip(to span) span {
	return span{s.sequence, max(s.first, to.first), min(s.last, to.last)}
}

// firstSequence splits the spans of the first sequence from the rest.
func firstSequence(spans []span) (own, rest []span) {
	n := 1
	for n < len(spans) && spans[n].sequence == spans[0].sequence {
		n++
	}
	return spans[:n], spans[n:]
}

func countSequences(spans []span) (n int) {
	for ; len(spans) > 0; n++ {
		_, spans = firstSequence(spans)
	}
	return n
}
