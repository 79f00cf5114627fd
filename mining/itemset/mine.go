package itemset

import (
	"context"
	"errors"
	"fmt"
	"math"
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
	switch emit = report.limited(o.Limit, emit); o.Algorithm {
	case FPGrowth, "":
		err = grow(ctx, b, o, emit)
	case Apriori:
		report.Levels, err = apriori(ctx, b, o, emit)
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
	return func(batch *Batch) error {
		var stop error
		if limit > 0 && r.Found+batch.Len() > limit {
			batch.truncate(limit - r.Found)
			stop = errLimit
		}
		if batch.Len() == 0 {
			return stop
		}
		r.Found += batch.Len()
		if err := emit(batch); err != nil {
			return err
		}
		return stop
	}
}

// Collect is Mine into one batch: by falling count, then size, then items, with the items of each set sorted.
func Collect(ctx context.Context, b *Baskets, o Options) (*Batch, Report, error) {
	var all Batch
	report, err := Mine(ctx, b, o, func(batch *Batch) error {
		for i := range batch.Len() {
			all.add(batch.Items(i), batch.counts[i])
		}
		return nil
	})
	if err != nil {
		return nil, report, err
	}
	return all.sorted(), report, nil
}
