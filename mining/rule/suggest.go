package rule

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"logatlas/mining/itemset"
)

// Suggest gives the nearest looser thresholds that find some rules, for options that found none. It lowers the count
// and the confidence by the smallest factor, and as a last resort gives up Telling and MinLift.
func Suggest(ctx context.Context, b *itemset.Baskets, o Options) (Options, bool, error) {
	plain := o
	plain.Telling, plain.Varied, plain.MinLift = false, false, 0
	for _, base := range []Options{o, plain} {
		if found, ok, err := loosen(ctx, b, base); ok || err != nil {
			return found, ok, err
		}
	}
	return o, false, nil
}

func loosen(ctx context.Context, b *itemset.Baskets, o Options) (Options, bool, error) {
	loose := o
	loose.MinCount, loose.MinConfidence = 0, nil
	floor := 1
	if o.Telling { // lower counts would change the correction
		floor = max(1, min(o.MinCount, leastEvidence))
	}
	_, pool, err := candidates(ctx, b, loose, floor)
	if err != nil || len(pool) == 0 {
		return o, false, err
	}
	nearness := func(r Rule) float64 {
		near := ratio(min(r.Count, max(o.MinCount, 1)), max(o.MinCount, 1))
		if !reaches(r.Count, r.IfCount, o.MinConfidence) {
			wanted, _ := o.MinConfidence.Float64()
			near *= r.Confidence() / wanted
		}
		return near
	}
	r := slices.MaxFunc(pool, func(x, y Rule) int { return cmp.Compare(nearness(x), nearness(y)) })
	o.MinCount = min(o.MinCount, r.Count)
	if !reaches(r.Count, r.IfCount, o.MinConfidence) {
		o.MinConfidence = big.NewRat(int64(100*r.Count/r.IfCount), 100)
	}
	return o, true, nil
}
