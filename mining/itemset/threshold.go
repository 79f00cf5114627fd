package itemset

import (
	"context"
	"math"
	"slices"

	"logatlas/mining/batch"
)

// ChooseCount gives the highest MinCount, not under floor, at which there are wanted sets of two or more items. Where
// one step down takes them from some to many times too many, it stops short. It ignores MinCount, Algorithm and Limit.
// Among very many baskets it goes by a sample, and so gives about that count.
func ChooseCount(ctx context.Context, b *Baskets, o Options, wanted, floor int) (int, error) {
	wanted, floor = max(wanted, 1), max(floor, 1)
	estimate, err := batch.Estimate(b.Len(), func(sample []int32) (int, error) {
		rows := make([][]int32, len(sample))
		for i, row := range sample {
			rows[i] = b.rows.At(int(row))
		}
		return chooseCount(ctx, NewBaskets(rows), o, wanted, batch.SampleFloor)
	})
	if err != nil || estimate > 0 {
		return max(estimate, floor), err
	}
	return chooseCount(ctx, b, o, wanted, floor)
}

func chooseCount(ctx context.Context, b *Baskets, o Options, wanted, floor int) (int, error) {
	if b.frequent(floor) < 2 {
		return floor, ctx.Err()
	}
	low, high := floor, len(b.holders.At(1)) // no pair is commoner than the second item
	shortOf := 0                             // the lowest count known to give some sets, but too few
	for low <= high {
		o.MinCount = max(int(math.Sqrt(float64(low)*float64(high))), high/3) // low counts cost most to try
		counts, flooded, err := largerCounts(ctx, b, o, 4*wanted+100)
		switch {
		case err != nil:
			return 0, err
		case flooded:
			low = o.MinCount + 1
		case len(counts) >= wanted:
			slices.Sort(counts)
			return int(counts[len(counts)-wanted]), nil
		default:
			high = o.MinCount - 1
			if len(counts) > 0 {
				shortOf = o.MinCount
			}
		}
	}
	return max(floor, high, shortOf), nil
}

// largerCounts gives the counts of the sets of two or more items, unless there are more than limit.
func largerCounts(ctx context.Context, b *Baskets, o Options, limit int) (counts []int32, flooded bool, err error) {
	o.Algorithm, o.Limit = FPGrowth, 0
	report, err := Mine(ctx, b, o, func(sets *Batch) error {
		for i := range sets.Len() {
			if len(sets.Items(i)) > 1 {
				counts = append(counts, int32(sets.Count(i)))
			}
		}
		if len(counts) > limit {
			return errLimit
		}
		return nil
	})
	return counts, report.Partial, err
}
