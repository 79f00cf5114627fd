package sequence

import (
	"context"
	"slices"

	"logatlas/mining/batch"
)

// BestCount gives the count of the commonest pattern of 1 or 2 items, or 0 if there is none.
func BestCount(ctx context.Context, d *Database, o Options, length int) (int, error) {
	if err := o.check(d); err != nil {
		return 0, err
	}
	best := int(slices.Max(append(slices.Clip(d.itemCounts()), 0)))
	if length < 2 {
		return best, ctx.Err()
	}
	for count := best / 2; ; count /= 4 {
		counts, _, err := longerCounts(ctx, d, nil, Options{MinCount: count, Gaps: o.Gaps, MaxLength: 2}, -1)
		if err != nil || len(counts) > 0 || count <= 1 {
			return slices.Max(append(counts, 0)), err
		}
	}
}

// ChooseCount gives the highest count, not under floor, that about wanted patterns of two or more items reach.
// It counts patterns whether they are maximal or not.
func ChooseCount(ctx context.Context, d *Database, o Options, wanted, floor int) (int, error) {
	best, err := BestCount(ctx, d, o, 1)
	if err != nil {
		return 0, err
	}
	return chooseCount(ctx, d, o, max(wanted, 1), max(floor, 1), best+1)
}

// chooseCount searches from low up to, but without, high. Among very many sequences it goes by a sample.
func chooseCount(ctx context.Context, d *Database, o Options, wanted, low, high int) (int, error) {
	estimate, err := batch.Estimate(d.Len(), func(sample []int32) (int, error) {
		return countAmong(ctx, d, sample, o, wanted, batch.SampleFloor, 1+max(high*len(sample)/d.Len(), batch.SampleFloor))
	})
	if err != nil || estimate > 0 {
		return max(min(estimate, high-1), low), err
	}
	return countAmong(ctx, d, nil, o, wanted, low, high)
}

// countAmong is chooseCount on the listed sequences, or on all if the list is nil.
func countAmong(ctx context.Context, d *Database, only []int32, o Options, wanted, low, high int) (int, error) {
	few, flooded := 0, false // the patterns that reach high, and whether far too many reach low
	for low < high && (!flooded || low+1 < high) {
		count := max(low, high/3)
		if flooded {
			count = (low + high) / 2
		}
		counts, complete, err := longerCounts(ctx, d, only, Options{MinCount: count, Gaps: o.Gaps, MaxLength: o.MaxLength}, 16*wanted)
		switch {
		case err != nil:
			return 0, err
		case !complete:
			low, flooded = count, true
		case len(counts) >= wanted:
			slices.Sort(counts)
			return counts[len(counts)-wanted], nil
		default:
			high, few = count, len(counts)
		}
	}
	if flooded && few > 0 {
		return high, nil
	}
	return low, nil
}

// longerCounts lists the counts of the patterns of two or more items, unless there are over most; -1 is any number.
func longerCounts(ctx context.Context, d *Database, only []int32, o Options, most int) (counts []int, complete bool, err error) {
	v, limit := newView(d, o, only), 0
	if most >= 0 {
		limit = len(v.frequent) + most
	}
	report, err := stream(ctx, v, limit, func(b *Batch) error {
		for i := range b.Len() {
			if len(b.Items(i)) > 1 {
				counts = append(counts, b.Count(i))
			}
		}
		return nil
	})
	return counts, !report.Partial, err
}
