package sequence

import (
	"context"
	"slices"
)

// apriori is AprioriAll and AprioriSome (Agrawal and Srikant 1995). For AprioriSome,
// it leaves uncounted some patterns that are part of longer frequent ones.
func apriori(ctx context.Context, v *view, room int) (*Batch, Report, error) {
	itemsets, places, complete := frequentItemsets(ctx, v, room)
	if !complete {
		return itemsets, Report{Partial: true, Levels: []Level{{Size: 1, Candidates: itemsets.Len(), Frequent: itemsets.Len()}}}, ctx.Err()
	}
	weights := make([]int, itemsets.Len())
	for i := range weights {
		weights[i] = len(itemsets.Items(i))
	}
	l := newLeveller(v.rewrite(places), room, weights)
	skipped := l.forward(ctx)
	for _, k := range slices.Backward(skipped) {
		l.fillIn(ctx, k)
	}
	if err := ctx.Err(); err != nil {
		return nil, l.report, err
	}
	all := new(Batch)
	var pattern []int32
	for _, level := range l.levels {
		for i := 0; i < level.Len() && (!l.report.Partial || all.Size() <= maxSize); i++ {
			pattern = pattern[:0]
			for _, id := range level.Items(i) {
				if id == Break {
					pattern = append(pattern, Break)
				} else {
					pattern = append(pattern, itemsets.Items(int(id))...)
				}
			}
			all.Add(pattern, level.Count(i))
		}
	}
	return all, l.report, ctx.Err()
}

// frequentItemsets finds the patterns of one element, and the blocks that have each.
func frequentItemsets(ctx context.Context, v *view, room int) (itemsets *Batch, places [][]span, complete bool) {
	itemsets = new(Batch)
	g, spans := newGrower(v), 0
	var grow func(itemset []int32, e extension) bool
	grow = func(itemset []int32, e extension) bool {
		itemset = append(itemset, e.item)
		itemsets.Add(itemset, int(e.count))
		places, spans = append(places, e.ends), spans+len(e.ends)
		if itemsets.Len() > room || itemsets.Size() > maxSize || spans > maxSpans || ctx.Err() != nil {
			return false
		}
		if len(itemset) == v.MaxLength {
			return true
		}
		for _, join := range g.joins(nil, e.ends, itemset, e.item) {
			if !grow(itemset, join) {
				return false
			}
		}
		return true
	}
	for _, item := range v.frequent {
		if !grow(nil, extension{item: item, count: v.counts[item], ends: v.endsOf(item)}) {
			return itemsets, nil, false
		}
	}
	return itemsets, places, true
}

// rewrite gives a view whose items are the numbers of itemsets, given the blocks that have each.
func (v *view) rewrite(places [][]span) *view {
	var blocks []int32
	starts := []int32{0}
	r := &view{Database: &Database{universe: len(places)}, Options: v.Options, blocks: v.blocks, blockOf: v.blockOf, reach: v.reach}
	for id, own := range places {
		for _, at := range own {
			blocks = append(blocks, v.blockOf[at.first])
		}
		starts = append(starts, int32(len(blocks)))
		r.frequent, r.counts = append(r.frequent, int32(id)), append(r.counts, int32(countSequences(own)))
	}
	byBlock := invert(blocks, starts, len(v.blocks))
	for _, start := range byBlock.Starts {
		r.firstOf = append(r.firstOf, int32(start))
	}
	// Itemsets never share an element of a pattern, so only gaps make a later match matter.
	r.kept, r.simple = byBlock.Values, !v.Gaps.limited()
	r.blocksOf = invert(r.kept, r.firstOf, len(places))
	return r
}

// forward grows the levels, and returns the indexes of those that it did not count.
// AprioriSome skips a level after one where most candidates were frequent.
func (l *leveller) forward(ctx context.Context) (skipped []int) {
	for skip := false; l.open(ctx); {
		patterns, level := l.next(ctx, !skip)
		if skip && l.report.Partial {
			l.report.Partial, skip = false, false // too many to keep uncounted
			continue
		}
		if skip {
			skipped = append(skipped, len(l.levels))
		}
		l.push(patterns, level)
		skip = l.Algorithm == AprioriSome && !skip && 2*level.Frequent >= level.Candidates
	}
	return skipped
}

// fillIn keeps the frequent candidates of a skipped level. It need not count the parts of the next level's patterns.
func (l *leveller) fillIn(ctx context.Context, k int) {
	candidates, frequent := l.levels[k], new(Batch)
	index, covered := indexOf(candidates), make([]bool, candidates.Len())
	for i := 0; k+1 < len(l.levels) && i < l.levels[k+1].Len() && ctx.Err() == nil; i++ {
		for part := range shorter(&l.scratch, l.levels[k+1].Items(i), l.Gaps.limited()) {
			covered[index[key(part)]] = true
		}
	}
	for i := 0; i < candidates.Len() && ctx.Err() == nil; i++ {
		if pattern := candidates.Items(i); covered[i] {
			frequent.Add(pattern, uncounted)
		} else if count := countSequences(l.endsAlong(pattern)); count >= l.MinCount {
			frequent.Add(pattern, count)
		}
	}
	l.levels[k] = frequent
	if candidates.Len() > 0 {
		l.report.Levels[k].Frequent = frequent.Len()
	}
}
