package hotspot

import (
	"context"
	"math"
	"slices"
)

const (
	// enoughHits in the nearer tail give p to about 15%. A place that close to a cutoff may fall either side.
	enoughHits = 40
	// openingWork is roughly the additions spent before any place may stop, so that small maps get precise p-values.
	openingWork = 20_000_000
)

// permute finds p for the tests that need draws.
func permute(ctx context.Context, f *field, tests []test, o Options) error {
	var open []*test
	for i := range tests {
		if tests[i].rings != nil {
			open = append(open, &tests[i])
		}
	}
	if len(open) == 0 {
		return nil
	}
	d := newDealer(f.values, o.Seed)
	if o.Permutations > 0 {
		return d.draw(ctx, open, o.Permutations)
	}
	// After this many draws, a lone place that none has matched passes FDR at the strictest level.
	limit := max(100_000, int(2*float64(len(tests))/strictest))
	done, next := 0, openingDraws(open, len(f.values))
	for len(open) > 0 && done < limit {
		if err := d.draw(ctx, open, next-done); err != nil {
			return err
		}
		open = slices.DeleteFunc(open, settled(tests))
		done, next = next, min(2*next, limit)
	}
	return nil
}

func openingDraws(open []*test, features int) int {
	work := 4 * newLayout(open, features).depth()
	for _, t := range open {
		work += len(t.rings)
	}
	return min(max(openingWork/work, 255), 9999)
}

// settled returns a judge of whether more draws are unlikely to change a test's class, with or without FDR.
// It compares the class when every p is as low as its draws allow with that when every p is as high.
func settled(tests []test) func(*test) bool {
	lows, highs := make([]float64, len(tests)), make([]float64, len(tests))
	for i := range tests {
		lows[i], highs[i] = tests[i].bounds()
	}
	plain, best, worst := plainCutoffs(), fdrCutoffs(lows), fdrCutoffs(highs)
	return func(t *test) bool {
		low, high := t.bounds()
		return low == high || plain.level(low) == plain.level(high) && best.level(low) == worst.level(high)
	}
}

// bounds returns p less and plus three standard errors, which on the square root of a count are 1.5.
func (t *test) bounds() (low, high float64) {
	hits := t.tails.nearer()
	if t.draws == 0 || hits >= enoughHits {
		return t.p, t.p
	}
	root, perHit := math.Sqrt(float64(hits)), 2/float64(1+t.draws)
	under, over := max(0, root-1.5), root+1.5
	return under * under * perHit, over * over * perHit
}

// tails counts the draws that were as low as the observed sum, and as high. A tie is in both.
type tails struct{ lower, upper int }

func (t tails) nearer() int { return min(t.lower, t.upper) }

func (t *tails) add(more tails) {
	t.lower += more.lower
	t.upper += more.upper
}

// record adds the outcome of more draws, and updates p.
func (t *test) record(draws int, more tails) {
	t.draws += draws
	t.tails.add(more)
	t.p = min(1, 2*float64(1+t.tails.nearer())/float64(1+t.draws))
	t.cold = t.tails.lower < t.tails.upper
}
