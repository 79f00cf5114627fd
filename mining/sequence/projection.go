package sequence

import (
	"math/bits"

	"logatlas/bulk"
)

// shortSuffix is the most elements that are worth copying. It also bounds the depth of descend.
const shortSuffix = 256

func (s span) long() bool { return s.last-s.first >= shortSuffix }

// A projection is the fast path for simple views: a copy of what follows a pattern in each sequence,
// with only the items that are frequent there, renumbered from 0. It shrinks at every step down.
type projection struct {
	names  []int32 // by number: the item
	counts []int32 // by number
	codes  []int32 // twice an item's number, plus 1 at its last place in a sequence
	rests  []rest  // what follows each item's first place in each sequence, grouped by number
	groups []group // by number

	tally  []int32 // by number, for the children
	recode []int32 // by code, for the children; negative drops it
}

// A rest is a range of codes.
type rest struct{ start, end int32 }

// A group is a range of rests.
type group struct {
	start, end int32
	seen       int32 // the end of the last rest added
}

func (s *search) projection(depth int) *projection {
	if depth == len(s.projections) {
		s.projections = append(s.projections, new(projection))
	}
	return s.projections[depth]
}

// project finds all that extends the pattern within some short windows.
func (s *search) project(windows []span, length int) {
	p := s.projection(0)
	p.names, p.codes, p.rests = p.names[:0], p.codes[:0], p.rests[:0]
	for _, w := range windows { // apart from the numbering, so that their fetches overlap
		start := len(p.codes)
		for _, b := range s.blockOf[w.first : w.last+1] {
			p.codes = append(p.codes, s.kept[b])
		}
		p.rests = append(p.rests, rest{int32(start), int32(len(p.codes))})
	}
	s.sightings = bulk.Resize(s.sightings, 2<<bits.Len(uint(min(len(p.codes), len(s.frequent)))))
	p.number(s.sightings)
	s.descend(0, p.rests, length)
}

// A sighting is the latest place of an item.
type sighting struct {
	item, code, at int32 // code is 0 while the slot is free
}

// number turns items into codes, through a hash table whose length is a power of two. One that fits the projection
// stays in the processor's cache, where an array for a million items would not.
func (p *projection) number(table []sighting) {
	clear(table)
	mask := uint32(len(table) - 1)
	for _, r := range p.rests {
		for at := r.start; at < r.end; at++ {
			item := p.codes[at]
			slot := uint32(uint64(item) * 0x9e3779b97f4a7c15 >> 32)
			for table[slot&mask].item != item && table[slot&mask].code != 0 {
				slot++
			}
			seen := &table[slot&mask]
			if seen.code == 0 {
				seen.item, seen.code, p.names = item, 2*int32(len(p.names))+1, append(p.names, item)
			} else if seen.at >= r.start {
				p.codes[seen.at]--
			}
			p.codes[at], seen.at = seen.code, at
		}
	}
}

// descend writes every extension of the pattern, which some rests of the projection at a depth follow.
func (s *search) descend(depth int, rests []rest, length int) bool {
	parent, p := s.projections[depth], s.projection(depth+1)
	size := parent.count(rests)
	if !p.choose(parent, int32(min(s.MinCount, len(rests)+1))) {
		return true
	}
	deeper := length+1 != s.MaxLength
	if deeper {
		p.fill(parent, rests, size)
	}
	prefix := len(s.pattern)
	for i, item := range p.names {
		s.pattern = append(s.pattern[:prefix], Break, item)
		if !s.out.Add(s.pattern, int(p.counts[i])) {
			return false
		}
		if g := p.groups[i]; int(g.end-g.start) >= s.MinCount && !s.descend(depth+1, p.rests[g.start:g.end], length+1) {
			return false
		}
	}
	return true
}

// count tallies the items of some rests, and returns their total length.
func (p *projection) count(rests []rest) (size int) {
	p.tally = bulk.Resize(p.tally, len(p.names))
	tally, codes := p.tally, p.codes
	clear(tally)
	for _, r := range rests {
		size += int(r.end - r.start)
		for _, code := range codes[r.start:r.end] {
			tally[code>>1] += code & 1
		}
	}
	return size
}

// choose numbers the items that its parent tallied often enough, and reports whether there are any.
func (p *projection) choose(parent *projection, minCount int32) bool {
	p.names, p.counts, p.groups = p.names[:0], p.counts[:0], p.groups[:0]
	parent.recode = bulk.Resize(parent.recode, 2*len(parent.names))
	recode, total := parent.recode, int32(0)
	for i, count := range parent.tally {
		code := int32(-2)
		if count >= minCount {
			code = 2 * int32(len(p.names))
			p.names, p.counts = append(p.names, parent.names[i]), append(p.counts, count)
			p.groups, total = append(p.groups, group{start: total, end: total}), total+count
		}
		recode[2*i], recode[2*i+1] = code, code+1
	}
	p.rests = bulk.Resize(p.rests, int(total))
	return total > 0
}

// fill copies the chosen items from some rests of its parent, and groups the new rests that are not empty.
func (p *projection) fill(parent *projection, rests []rest, size int) {
	p.codes = bulk.Resize(p.codes, size)
	codes, recode, end := p.codes, parent.recode, int32(0)
	for _, r := range rests {
		start := end
		for _, code := range parent.codes[r.start:r.end] {
			code = recode[code]
			codes[end] = code
			end += 1 + code>>31 // no branch, which would be a coin toss
		}
		for at := start; at < end-1; at++ {
			if g := &p.groups[codes[at]>>1]; g.seen != end {
				p.rests[g.end] = rest{at + 1, end}
				g.end++
				g.seen = end
			}
		}
	}
}
