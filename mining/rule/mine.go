package rule

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"logatlas/mining/itemset"
	"logatlas/parallel"
)

// maxRules bounds a result that has no lower Limit.
const maxRules = 2_000_000

// Mine finds the rules that meet the options. Past the limit it keeps the strongest.
func Mine(ctx context.Context, b *itemset.Baskets, o Options) (*Result, error) {
	return mine(ctx, b, o, maxItemsets)
}

func mine(ctx context.Context, b *itemset.Baskets, o Options, budget int) (*Result, error) {
	if o.Limit < 0 {
		return nil, fmt.Errorf("%w: limit %d", itemset.ErrOptions, o.Limit)
	}
	f, err := gather(ctx, b, o, budget)
	if err != nil {
		return nil, err
	}
	best := ranking{family: f, limit: min(cmp.Or(o.Limit, maxRules), maxRules), weakest: math.Inf(-1)}
	if o.Varied {
		best.limit = maxRules // the variants must go before Limit applies
	}
	const round = 1 << 15 // sets whose rules are judged side by side before they are ranked
	tried := spaceOf(b, o)
	for first := 0; first < len(f.counts) && ctx.Err() == nil; first += round {
		judge := func(start, end int) []entry { return f.judge(first+start, first+end, o, tried) }
		for _, entries := range parallel.Map(min(round, len(f.counts)-first), judge) {
			for _, e := range entries {
				best.add(ctx, e)
			}
		}
	}
	rules, err := best.rules(ctx)
	if err != nil {
		return nil, err
	}
	if o.Varied {
		rules = firstForEach(rules)
	}
	if o.Limit > 0 && len(rules) > o.Limit {
		rules, best.dropped = rules[:o.Limit], true
	}
	return &Result{Rules: rules, Partial: f.report.Partial || best.dropped, Levels: f.report.Levels}, nil
}

// judge lists the rules of some sets that meet the options.
func (f *family) judge(start, end int, o Options, tried space) (entries []entry) {
	var left, buffer []int32
	var levels []float64 // by the size of the left side
	for i := start; i < end; i++ {
		for len(levels) < len(f.set(i)) {
			levels = append(levels, alpha/tried.correction(len(levels)))
		}
		for then := range f.set(i) {
			r := f.rule(i, then, left)
			left, buffer = r.If, slices.Grow(buffer, len(r.If))
			if o.admits(r) && (!o.Telling || f.telling(r, f.set(i), levels[len(r.If)], buffer)) {
				entries = append(entries, entry{r.strength(), int32(i), int32(then)})
			}
		}
	}
	return entries
}

// firstForEach keeps, in place, the first rule for each item on the right.
func firstForEach(rules []Rule) []Rule {
	seen := map[int32]bool{}
	return slices.DeleteFunc(rules, func(r Rule) bool {
		repeat := seen[r.Then]
		seen[r.Then] = true
		return repeat
	})
}

// rule puts one item of a set on the right, and the rest in buffer.
func (f *family) rule(set, then int, buffer []int32) Rule {
	items := f.set(set)
	left := without(items, then, buffer)
	return Rule{left, items[then], int(f.counts[set]), f.count(left), f.baskets.ItemCount(items[then]), f.baskets.Len()}
}

// telling tests each item on the left, among the baskets that hold the others (Webb 2007).
func (f *family) telling(r Rule, set []int32, level float64, buffer []int32) bool {
	for i, item := range r.If {
		others := f.count(without(r.If, i, buffer))
		withThen := f.count(without(set, slices.Index(set, item), buffer))
		if r.Count*others <= r.IfCount*withThen || fisher(r.Count, r.IfCount, withThen, others) > level {
			return false
		}
	}
	return true
}
