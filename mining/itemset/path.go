package itemset

import (
	"math/bits"

	"logatlas/bulk"
)

// path stands for baskets that agree on the candidates, like a path of an FP-tree.
type path struct {
	items  uint64 // what all of them hold
	extra  uint64 // for Closed: the same for a second word, of items that belong to other branches
	weight int32  // how many they are
}

// keep fills the frame with the paths that have a bit, and returns the bits of each word that they all have.
func (f *frame) keep(paths []path, bit uint8) (common, extra uint64) {
	kept, n := bulk.Resize(f.paths, len(paths)), 0
	common, extra = ^uint64(0), ^uint64(0)
	for _, p := range paths {
		has := p.items >> (bit & 63) & 1
		kept[n] = p
		n += int(has)
		common &= p.items | (has - 1)
		extra &= p.extra | (has - 1)
	}
	f.paths = kept[:n]
	return common, extra
}

// frequent counts the bits of open, and returns those that reach minCount.
func (f *frame) frequent(open uint64, minCount int32) uint64 {
	for word := open; word != 0; {
		// Two items share a pass, each in its half of the sum.
		low, high := bits.TrailingZeros64(word)&63, (bits.Len64(word)-1)&63
		word &^= 1<<low | 1<<high
		var sum uint64
		for _, p := range f.paths {
			sum += (p.items>>low&1 | p.items>>high&1<<32) * uint64(p.weight)
		}
		f.counts[low], f.counts[high] = int32(sum), int32(sum>>32)
		if f.counts[low] < minCount {
			open &^= 1 << low
		}
		if f.counts[high] < minCount {
			open &^= 1 << high
		}
	}
	return open
}

// rarestFirst lists the bits of open by their counts.
func (f *frame) rarestFirst(open uint64) []uint8 {
	n := 0
	for ; open != 0; n++ {
		bit, i := uint8(bits.Len64(open)-1), n
		open &^= 1 << bit
		for ; i > 0 && f.counts[f.order[i-1]] > f.counts[bit]; i-- {
			f.order[i] = f.order[i-1]
		}
		f.order[i] = bit
	}
	return f.order[:n]
}

// weightWith is the number of baskets with all the bits of word.
func weightWith(paths []path, word uint64) (weight int32) {
	for _, p := range paths {
		if p.items&word == word {
			weight += p.weight
		}
	}
	return weight
}

// merge joins, in place, paths that agree on open. A slot remembers only its last path: that misses a few joins, which
// changes no count and is quicker than probing.
func (d *dense) merge(paths []path, open uint64) []path {
	size := min(bits.Len(uint(len(paths)))+1, bits.OnesCount64(open)+3)
	d.slots = bulk.Resize(d.slots, 1<<size)
	slots, n := d.slots, int32(0)
	clear(slots)
	for _, p := range paths {
		key := p.items & open
		slot := &slots[key*0x9E3779B97F4A7C15>>((64-size)&63)]
		if same := &paths[*slot]; *slot < n && same.items&open == key {
			same.items &= p.items
			same.extra &= p.extra
			same.weight += p.weight
		} else if key != 0 {
			paths[n], *slot = p, n
			n++
		}
	}
	return paths[:n]
}
