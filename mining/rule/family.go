package rule

import (
	"context"
	"math/bits"
	"slices"

	"logatlas/mining/itemset"
)

// maxItemsets bounds the frequent sets that rules are made from. Past it the result is partial: it has the rules of the
// sizes that fit whole or, if even the pairs do not, those among the commonest items.
const maxItemsets = 1_000_000

// family holds frequent sets along with all their subsets, so that no count has to be guessed.
type family struct {
	baskets *itemset.Baskets
	report  itemset.Report
	items   []int32
	starts  []int32
	counts  []int32
	slots   []int32 // a hash table of set numbers, from 1
}

// gather mines the sets that rules need, at most about budget of them.
func gather(ctx context.Context, b *itemset.Baskets, o Options, budget int) (*family, error) {
	sets := itemset.Options{MinCount: o.MinCount, Algorithm: o.Algorithm, MaxSize: o.MaxSize, Limit: budget + len(b.Frequent(o.MinCount))}
	f := &family{baskets: b}
	err := f.fill(ctx, sets)
	// Apriori stops after whole levels, but FP-growth in the middle of a branch, where subsets are missing.
	if err == nil && f.report.Partial && o.Algorithm != itemset.Apriori && o.MaxSize != 2 {
		if sets.MaxSize, err = fittingSize(ctx, b, sets); err == nil {
			err = f.fill(ctx, sets)
			f.report.Partial = true
		}
	}
	if err != nil {
		return nil, err
	}
	f.index()
	return f, nil
}

// fittingSize gives the largest MaxSize, from 2, that keeps too many sets within their limit.
func fittingSize(ctx context.Context, b *itemset.Baskets, o itemset.Options) (int, error) {
	for o.MaxSize = 3; ; o.MaxSize++ {
		if report, err := itemset.Mine(ctx, b, o, func(*itemset.Batch) error { return nil }); err != nil || report.Partial {
			return o.MaxSize - 1, err
		}
	}
}

func (f *family) fill(ctx context.Context, o itemset.Options) (err error) {
	f.items, f.starts, f.counts = f.items[:0], append(f.starts[:0], 0), f.counts[:0]
	f.report, err = itemset.Mine(ctx, f.baskets, o, f.add)
	return err
}

func (f *family) add(batch *itemset.Batch) error {
	for i := range batch.Len() {
		if items := batch.Items(i); len(items) > 1 {
			f.items = append(f.items, items...)
			slices.Sort(f.items[len(f.items)-len(items):])
			f.starts, f.counts = append(f.starts, int32(len(f.items))), append(f.counts, int32(batch.Count(i)))
		}
	}
	return nil
}

func (f *family) set(i int) []int32 { return f.items[f.starts[i]:f.starts[i+1]] }

func (f *family) index() {
	f.slots = make([]int32, 2<<bits.Len(uint(len(f.counts))))
	for i := range f.counts {
		*f.slot(f.set(i)) = int32(i + 1)
	}
}

// slot finds the slot of a sorted set, or the empty one where it would go.
func (f *family) slot(set []int32) *int32 {
	var hash uint64
	for _, item := range set {
		hash = (bits.RotateLeft64(hash, 23) + uint64(item) + 1) * 0x9E3779B97F4A7C15
	}
	for at := int(hash >> 33); ; at++ {
		if slot := &f.slots[at&(len(f.slots)-1)]; *slot == 0 || slices.Equal(f.set(int(*slot-1)), set) {
			return slot
		}
	}
}

// count gives the count of a sorted subset of a set of the family.
func (f *family) count(set []int32) int {
	switch len(set) {
	case 0:
		return f.baskets.Len()
	case 1:
		return f.baskets.ItemCount(set[0])
	}
	return int(f.counts[*f.slot(set)-1])
}

// without writes a set less one of its items into buffer.
func without(set []int32, skip int, buffer []int32) []int32 {
	return append(append(buffer[:0], set[:skip]...), set[skip+1:]...)
}
