package sequence

import (
	"context"
	"slices"
)

// keepMaximal drops the patterns that stay frequent with one more item. If they are only some of the frequent ones,
// it checks those that are left against the sequences, and keeps none that it had no time to check.
func keepMaximal(ctx context.Context, v *view, all *Batch, partial bool) (*Batch, error) {
	index, covered, work := indexOf(all), make([]bool, all.Len()), 0
	var scratch []int32
	for i := 0; i < all.Len() && (!partial || work < maxWork); i++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for part := range shorter(&scratch, all.Items(i), false) {
			if j, ok := index[key(part)]; ok {
				covered[j] = true
			}
			work += len(part)
		}
	}
	kept, g := new(Batch), newGrower(v)
	for i := 0; i < all.Len() && ctx.Err() == nil; i++ {
		if !covered[i] && all.Count(i) != uncounted && (!partial || !g.mayGrow(all.Items(i))) {
			kept.Add(all.Items(i), all.Count(i))
		}
	}
	return kept, ctx.Err()
}

// mayGrow reports whether a pattern stays frequent with one more item anywhere, or the work allowed ran out.
func (g *grower) mayGrow(pattern []int32) bool {
	if length(pattern) == g.MaxLength {
		return false
	}
	if g.tired() {
		return true
	}
	m := matcher{Database: g.Database}
	windows := g.whole(m.holding(nil, pattern, Gaps{}, g.Len())) // the added item may bridge a gap
	g.work += m.work
	for rest := append([]int32{Break}, pattern...); ; {
		if g.anyFrequent(g.steps(nil, windows, g.frequent), rest) {
			return true
		}
		if len(rest) == 0 {
			return false
		}
		element, _ := cut(rest[1:])
		ends := g.follow(windows, element)
		rest = rest[1+len(element):]
		if g.anyFrequent(g.joins(nil, ends, element, -1), rest) {
			return true
		}
		windows = g.windows(nil, ends)
	}
}

// tired allows less than maxWork, since growing a pattern costs more than matching it.
func (g *grower) tired() bool { return g.work > maxWork/4 }

func (g *grower) anyFrequent(extensions []extension, rest []int32) bool {
	return g.tired() || slices.ContainsFunc(extensions, func(e extension) bool {
		g.work += len(e.ends) * len(rest)
		return g.tired() || countSequences(g.follow(e.ends, rest)) >= g.MinCount
	})
}

// whole gives all the positions of those sequences that are in the view.
func (v *view) whole(sequences []int32) (spans []span) {
	start := func(s int32) int {
		b, _ := slices.BinarySearchFunc(v.blocks, s, func(b span, s int32) int { return int(b.sequence - s) })
		return b
	}
	for _, s := range sequences {
		if blocks := v.blocks[start(s):start(s+1)]; len(blocks) > 0 {
			spans = append(spans, span{s, blocks[0].first, blocks[len(blocks)-1].last})
		}
	}
	return spans
}
