package itemset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"logatlas/mining/batch"
	"logatlas/parallel"
)

// errLimit stops an algorithm whose result is partial.
var errLimit = errors.New("limit reached")

// Mine finds frequent sets, and passes them to emit in batches that are valid during the call. The calls come from the
// caller's goroutine, in an order that does not depend on the number of cores. The items of a set are in no particular
// order. An error from emit stops the mining, and is returned.
func Mine(ctx context.Context, b *Baskets, o Options, emit func(*Batch) error) (Report, error) {
	if o.Target > Maximal || o.MaxSize < 0 || o.Limit < 0 {
		return Report{}, fmt.Errorf("%w: %+v", ErrOptions, o)
	}
	o.MinCount = min(max(o.MinCount, 1), b.Len()+1)
	if o.MaxSize == 0 {
		o.MaxSize = math.MaxInt
	}
	var report Report
	var err error
	switch o.Algorithm {
	case FPGrowth, "":
		items := b.frequent(o.MinCount)
		report.Found, report.Partial, err = batch.Run(ctx, items, o.Limit, func() batch.Search { return newMiner(b, o, items).search }, emit)
	case Apriori:
		report.Levels, err = apriori(ctx, b, o, report.limited(o.Limit, emit))
	default:
		err = fmt.Errorf("%w: no algorithm %q", ErrOptions, o.Algorithm)
	}
	if errors.Is(err, errLimit) {
		report.Partial, err = true, nil
	}
	return report, err
}

// limited wraps emit, to count sets and to stop at the first one past limit.
func (r *Report) limited(limit int, emit func(*Batch) error) func(*Batch) error {
	return func(sets *Batch) error {
		var stop error
		if limit > 0 && r.Found+sets.Len() > limit {
			sets.Truncate(limit - r.Found)
			stop = errLimit
		}
		if sets.Len() == 0 {
			return stop
		}
		r.Found += sets.Len()
		if err := emit(sets); err != nil {
			return err
		}
		return stop
	}
}

// Collect is Mine into one batch: by falling count, then size, then items, with the items of each set sorted.
func Collect(ctx context.Context, b *Baskets, o Options) (*Batch, Report, error) {
	var all Batch
	report, err := Mine(ctx, b, o, func(sets *Batch) error {
		all.Append(sets)
		return nil
	})
	if err != nil {
		return nil, report, err
	}
	parallel.Each(all.Len(), func(i int) { slices.Sort(all.Items(i)) })
	return all.Sorted(func(i, j int) int {
		if more := all.Count(j) - all.Count(i); more != 0 {
			return more
		}
		x, y := all.Items(i), all.Items(j)
		return cmp.Or(len(x)-len(y), slices.Compare(x, y))
	}), report, nil
}
