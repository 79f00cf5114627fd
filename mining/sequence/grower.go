package sequence

import "slices"

// An extension is an item that can be appended to a pattern and leave it frequent.
type extension struct {
	item, count int32
	joined      bool // to the last element
	ends        []span
}

// A grower finds the extensions of patterns, for one goroutine.
type grower struct {
	*view
	tallies []tally // by item
	touched []int32
	hits    []hit
	spans   []span
	work    int // hits so far
}

type tally struct {
	sequence    int32 // the last that counted, plus 1
	count, hits int32
}

type hit struct {
	item int32
	at   span
}

func newGrower(v *view) *grower { return &grower{view: v, tallies: make([]tally, v.universe)} }

// joins appends the extensions of a pattern's last element by the items above floor.
func (g *grower) joins(found []extension, ends []span, element []int32, floor int32) []extension {
	if g.simple {
		return found
	}
	for _, end := range ends {
		items := g.block(g.blockOf[end.first])
		for i := len(items) - 1; i >= 0 && items[i] > floor; i-- {
			g.note(items[i], end)
		}
	}
	for _, item := range g.touched {
		if t := &g.tallies[item]; int(t.count) >= g.MinCount && (slices.Contains(element, item) || g.related(item, element)) {
			t.count = 0
		}
	}
	return g.gather(found, true)
}

// steps appends the extensions by a new element within some windows. All of them are among the candidates.
func (g *grower) steps(found []extension, windows []span, candidates []int32) []extension {
	var long [][]span
	for len(windows) > 0 {
		var own []span
		own, windows = firstSequence(windows)
		width := g.firstOf[g.blockOf[own[len(own)-1].last]+1] - g.firstOf[g.blockOf[own[0].first]]
		if int(width) > (shortSuffix+len(candidates))*len(own) && g.Gaps.Elements != 1 {
			long = append(long, own)
		} else {
			g.scan(own)
		}
	}
	if len(long) > 0 {
		g.probe(long, candidates)
	}
	return g.gather(found, false)
}

func (g *grower) scan(windows []span) {
	for _, w := range windows {
		for b, last := g.blockOf[w.first], g.blockOf[w.last]; b <= last; b++ {
			for _, item := range g.block(b) {
				g.note(item, g.blocks[b].clip(w))
			}
		}
	}
}

// probe looks candidates up in sequences too long to scan, for as long as they can still be frequent.
func (g *grower) probe(long [][]span, candidates []int32) {
	var found []span
	for _, item := range candidates {
		for i := 0; i < len(long) && int(g.tallies[item].count)+len(long)-i >= g.MinCount; i++ {
			found = g.within(found[:0], long[i], item)
			for _, at := range found {
				g.note(item, at)
			}
		}
	}
}

func (g *grower) note(item int32, at span) {
	t := &g.tallies[item]
	if t.sequence != at.sequence+1 {
		if t.count == 0 {
			g.touched = append(g.touched, item)
		}
		t.sequence = at.sequence + 1
		t.count++
	} else if g.simple {
		return
	}
	t.hits++
	g.hits = append(g.hits, hit{item, at})
}

// gather sorts the hits of frequent items into extensions, in the order of the items, and clears the tallies.
func (g *grower) gather(found []extension, joined bool) []extension {
	frequent, total := g.touched[:0], int32(0)
	for _, item := range g.touched {
		if t := &g.tallies[item]; int(t.count) >= g.MinCount {
			frequent, total = append(frequent, item), total+t.hits
		} else {
			*t = tally{}
		}
	}
	slices.Sort(frequent)
	ends, next := make([]span, total), int32(0)
	for _, item := range frequent {
		t := &g.tallies[item]
		found = append(found, extension{item, t.count, joined, ends[next : next+t.hits]})
		t.hits, next = next, next+t.hits
	}
	for i := 0; total > 0 && i < len(g.hits); i++ {
		if t := &g.tallies[g.hits[i].item]; t.count > 0 {
			ends[t.hits] = g.hits[i].at
			t.hits++
		}
	}
	for _, item := range frequent {
		g.tallies[item] = tally{}
	}
	g.work += len(g.hits)
	g.touched, g.hits = g.touched[:0], g.hits[:0]
	return found
}

// stepsAfter is steps from a pattern's ends.
func (g *grower) stepsAfter(found []extension, ends []span, candidates []int32) []extension {
	g.spans = g.windows(g.spans, ends)
	return g.steps(found, g.spans, candidates)
}
