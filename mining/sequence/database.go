package sequence

import (
	"slices"
	"sync"

	"logatlas/bulk"
	"logatlas/parallel"
)

// A Database is a prepared list of sequences. It is safe for concurrent use.
// Its elements are numbered through all the sequences.
type Database struct {
	items      []int32 // each element's in order, with their ancestors
	firstItem  []int32 // by element, and one more
	firstElem  []int32 // by sequence, and one more
	sequenceOf []int32 // by element
	own        []int32 // by element: its items without the added ancestors; nil without a taxonomy
	times      []int64 // by element; nil unless each has one
	parents    []int32
	plain      bool           // every element has one item, so its number is that item's place
	universe   int            // above every item
	itemCounts func() []int32 // by item: the sequences that have it
	postings   func() parallel.Groups[int32]
}

// NewDatabase prepares sequences for mining. Its memory grows with the highest item id.
func NewDatabase(in Input) *Database {
	d := &Database{parents: slices.Clone(in.Parents), plain: true}
	size := 0
	for _, s := range in.Sequences {
		size += len(s) + 1
	}
	d.items, d.sequenceOf = bulk.Make[int32](size / 2)[:0], bulk.Make[int32](size / 2)[:0]
	d.firstItem, d.firstElem = bulk.Make[int32](size/2 + 1)[:1], make([]int32, 1, len(in.Sequences)+1)
	for i, s := range in.Sequences {
		for len(s) > 0 {
			var element []int32
			element, s = cut(s)
			d.addElement(element)
			d.sequenceOf = append(d.sequenceOf, int32(i))
		}
		d.firstElem = append(d.firstElem, int32(len(d.sequenceOf)))
	}
	d.setTimes(in.Times)
	d.index()
	return d
}

// Len is the number of sequences.
func (d *Database) Len() int { return len(d.firstElem) - 1 }

func (d *Database) element(e int32) []int32 {
	if d.plain {
		return d.items[e : e+1]
	}
	return d.items[d.firstItem[e]:d.firstItem[e+1]]
}

func (d *Database) addElement(element []int32) {
	start := len(d.items)
	for _, item := range element {
		if item >= 0 {
			d.items = append(d.items, item)
		}
	}
	d.sortFrom(start)
	if d.parents != nil {
		d.own = append(d.own, int32(len(d.items)-start))
		for _, item := range d.items[start:] {
			for ancestor := range d.ancestors(item) {
				d.items = append(d.items, ancestor)
			}
		}
		d.sortFrom(start)
	}
	d.firstItem, d.plain = append(d.firstItem, int32(len(d.items))), d.plain && len(d.items) == start+1
}

func (d *Database) sortFrom(start int) {
	if element := d.items[start:]; len(element) > 1 {
		slices.Sort(element)
		d.items = d.items[:start+len(slices.Compact(element))]
	}
}

// setTimes takes a time that falls as equal to the one before it.
func (d *Database) setTimes(times [][]int64) {
	if len(times) != d.Len() {
		return
	}
	all := bulk.Make[int64](len(d.sequenceOf))[:0]
	for s, own := range times {
		all = append(all, own...)
		if len(all) != int(d.firstElem[s+1]) {
			return
		}
		for e := int(d.firstElem[s]) + 1; e < len(all); e++ {
			all[e] = max(all[e], all[e-1])
		}
	}
	d.times = all
}

// index sets the universe, and the postings: each item's elements, listed on first use.
func (d *Database) index() {
	if len(d.items) > 0 {
		d.universe = int(slices.Max(d.items)) + 1
	}
	d.itemCounts = sync.OnceValue(func() []int32 { return d.countItems(bulk.Indexes[int32](d.Len())) })
	d.postings = sync.OnceValue(func() parallel.Groups[int32] { return invert(d.items, d.firstItem, d.universe) })
}

// countItems counts, for each item, those of some sequences that have it.
func (d *Database) countItems(sequences []int32) []int32 {
	counts, seen := make([]int32, d.universe), make([]int32, d.universe)
	for _, s := range sequences {
		for _, item := range d.items[d.firstItem[d.firstElem[s]]:d.firstItem[d.firstElem[s+1]]] {
			if seen[item] != s+1 {
				seen[item] = s + 1
				counts[item]++
			}
		}
	}
	return counts
}

// invert lists for each item the runs that have it, given where the runs start in items.
func invert(items, starts []int32, universe int) parallel.Groups[int32] {
	run := int32(0) // a single chunk goes to one worker, in order
	return parallel.Group([][]int32{items}, universe, func(item *int32) uint32 { return uint32(*item) }, func(_, i int) int32 {
		for int(starts[run+1]) <= i {
			run++
		}
		return run
	})
}

// near reports whether element b, which follows a in its sequence, is within the gaps of it.
func (d *Database) near(a, b int32, g Gaps) bool {
	return (g.Elements <= 0 || int(b-a) <= g.Elements) && (g.Seconds <= 0 || d.times == nil || d.times[b]-d.times[a] <= g.Seconds)
}
