package sequence

import (
	"slices"

	"logatlas/bulk"
)

// An extension is an item that can be appended to a pattern and leave it frequent.
type extension struct {
	item, count int32
	joined      bool // to the last element
	ends        []span
}

// A grower finds the extensions of patterns, for one goroutine.
// It counts items first and then places the ends of the frequent ones, since most patterns have none.
type grower struct {
	*view
	tallies []tally // by item
	touched []int32 // the items with a tally
	ends    []span  // of the extensions being placed
	short   []span  // windows to scan
	hits    []hit   // in the other windows
	spans   []span
	work    int // items counted so far
}

type tally struct {
	sequence int32 // the last that counted, plus 1
	count    int32
	hits     int32 // and then the index of the next in grower.ends
}

type hit struct {
	item int32
	at   span
}

func newGrower(v *view) *grower { return &grower{view: v, tallies: bulk.Make[tally](v.universe)} }

// joins appends the extensions of a pattern's last element by the items above floor.
func (g *grower) joins(found []extension, ends []span, element []int32, floor int32) []extension {
	if g.simple || g.plain {
		return found
	}
	for _, end := range ends {
		items := g.block(g.blockOf[end.first])
		g.note(items[gallop(items, floor+1):], end.sequence)
	}
	for _, item := range g.touched {
		if t := &g.tallies[item]; int(t.count) >= g.MinCount && (slices.Contains(element, item) || g.related(item, element)) {
			t.count = 0
		}
	}
	found = g.allot(found, true)
	g.scan(ends)
	g.reset()
	return found
}

// steps appends the extensions by a new element within some windows. All of them are among the candidates.
func (g *grower) steps(found []extension, windows []span, candidates []int32) []extension {
	var long [][]span
	for g.short = g.short[:0]; len(windows) > 0; {
		var own []span
		own, windows = firstSequence(windows)
		if g.Gaps.Elements != 1 && len(g.between(own[0].first, own[len(own)-1].last)) > (shortSuffix+len(candidates))*len(own) {
			long = append(long, own)
			continue
		}
		for _, w := range own {
			g.short = append(g.short, w)
			g.note(g.between(w.first, w.last), w.sequence)
		}
	}
	g.probe(long, candidates)
	found = g.allot(found, false)
	g.scan(g.short)
	for _, h := range g.hits {
		if t := &g.tallies[h.item]; t.count > 0 {
			g.place(t, h.at)
		}
	}
	g.reset()
	return found
}

// stepsAfter is steps from a pattern's ends.
func (g *grower) stepsAfter(found []extension, ends []span, candidates []int32) []extension {
	g.spans = g.windows(g.spans, ends)
	return g.steps(found, g.spans, candidates)
}

// probe looks candidates up in sequences too long to scan, for as long as they can still be frequent.
func (g *grower) probe(long [][]span, candidates []int32) {
	var found []span
	g.hits = g.hits[:0]
	for c := 0; len(long) > 0 && c < len(candidates); c++ {
		item := candidates[c]
		for i := 0; i < len(long) && int(g.tallies[item].count)+len(long)-i >= g.MinCount; i++ {
			found = g.within(found[:0], long[i], item)
			for _, at := range found {
				g.note(candidates[c:c+1], at.sequence)
				g.hits = append(g.hits, hit{item, at})
			}
		}
	}
}

func (g *grower) note(items []int32, sequence int32) {
	tallies := g.tallies
	for _, item := range items {
		t := &tallies[item]
		if t.hits == 0 {
			g.touched = append(g.touched, item)
		}
		count := t.count
		if t.sequence != sequence+1 {
			count++
		}
		*t = tally{sequence + 1, count, t.hits + 1}
	}
	g.work += len(items)
}

// allot appends an extension for each frequent item, in order and with room for its ends, and clears the other tallies.
func (g *grower) allot(found []extension, joined bool) []extension {
	frequent, total := g.touched[:0], int32(0)
	for _, item := range g.touched {
		t := &g.tallies[item]
		if int(t.count) < g.MinCount {
			*t = tally{}
			continue
		}
		if g.simple {
			t.hits = t.count
		}
		frequent, total = append(frequent, item), total+t.hits
	}
	slices.Sort(frequent)
	g.touched, g.ends = frequent, make([]span, total)
	next := int32(0)
	for _, item := range frequent {
		t := &g.tallies[item]
		found = append(found, extension{item, t.count, joined, g.ends[next : next+t.hits]})
		t.sequence, t.hits, next = 0, next, next+t.hits
	}
	return found
}

// scan places the frequent items of some spans.
func (g *grower) scan(spans []span) {
	if len(g.touched) == 0 {
		return
	}
	for _, s := range spans {
		for b, last := g.blockOf[s.first], g.blockOf[s.last]; b <= last; b++ {
			for _, item := range g.block(b) {
				if t := &g.tallies[item]; t.count > 0 {
					g.place(t, g.blocks[b].clip(s))
				}
			}
		}
	}
}

func (g *grower) place(t *tally, at span) {
	if !g.simple || t.sequence != at.sequence+1 {
		g.ends[t.hits] = at
		t.sequence = at.sequence + 1
		t.hits++
	}
}

// reset clears the tallies that allot left.
func (g *grower) reset() {
	for _, item := range g.touched {
		g.tallies[item] = tally{}
	}
	g.touched = g.touched[:0]
}
