package itemset

import (
	"context"
	"slices"
	"sort"

	"logatlas/bulk"
)

// maxCandidates bounds a level of Apriori: the joins that make its candidates or, for pairs, which are counted without
// being stored, those that are frequent. Past it the result is partial.
const maxCandidates = 5_000_000

// level holds the frequent sets of one size, as ranks. The sets, and the ranks in each, are in falling order.
type level struct {
	Batch
	candidates int
	covered    []bool // a larger set shows that it is not closed, or not maximal
}

// apriori mines level by level (Agrawal and Srikant 1994).
func apriori(ctx context.Context, b *Baskets, o Options, emit func(*Batch) error) (levels []Level, err error) {
	current := b.singles(o.MinCount)
	for size := 1; current.candidates > 0 && size <= o.MaxSize; size++ {
		levels = append(levels, Level{Size: size, Candidates: current.candidates, Frequent: current.Len()})
		current.covered = make([]bool, current.Len())
		if o.Target == All {
			if err := current.emit(ctx, b.names, emit); err != nil || size == o.MaxSize {
				return levels, err
			}
		}
		next, err := b.nextLevel(ctx, current, size, o.MinCount)
		if err != nil {
			return levels, err
		}
		if o.Target != All {
			current.cover(next, o.Target)
			if err := current.emit(ctx, b.names, emit); err != nil {
				return levels, err
			}
		}
		current = next
	}
	return levels, ctx.Err()
}

func (b *Baskets) singles(minCount int) *level {
	l := &level{candidates: b.frequent(1)}
	for rank := b.frequent(minCount) - 1; rank >= 0; rank-- {
		l.Add([]int32{int32(rank)}, len(b.holders.At(rank)))
	}
	return l
}

func (b *Baskets) pairs(ctx context.Context, n, minCount int) (*level, error) {
	l, t := &level{candidates: n * (n - 1) / 2}, tally{counts: make([]int32, n)}
	for rank := int32(n - 1); rank > 0 && ctx.Err() == nil; rank-- {
		t.count(b.rows, b.holders.At(int(rank)), rank, int32(minCount))
		for _, other := range slices.Backward(t.frequent) {
			l.Add([]int32{rank, other}, int(t.counts[other]))
		}
		if l.Len() > maxCandidates {
			return nil, errLimit
		}
	}
	return l, ctx.Err()
}

// nextLevel joins sets that differ in their last items, prunes those with an infrequent subset, and counts the rest.
func (b *Baskets) nextLevel(ctx context.Context, l *level, size, minCount int) (*level, error) {
	if size == 1 {
		return b.pairs(ctx, l.Len(), minCount)
	}
	if l.joins() > maxCandidates {
		return nil, errLimit
	}
	next, candidate, subset := new(level), make([]int32, size+1), make([]int32, size)
	var holders, both []int32
	for i := 0; i < l.Len() && ctx.Err() == nil; i++ {
		copy(candidate, l.Items(i))
		holders = holders[:0]
		for j := i + 1; j < l.Len() && l.siblings(i, j); j++ {
			candidate[size] = l.Items(j)[size-1]
			if !l.hasSubsets(candidate, subset) {
				continue
			}
			next.candidates++
			if len(holders) == 0 {
				holders = b.holding(l.Items(i), holders)
			}
			both = b.narrow(holders, candidate[size], both)
			if len(both) >= minCount {
				next.Add(candidate, len(both))
			}
		}
	}
	return next, ctx.Err()
}

func (l *level) siblings(i, j int) bool {
	x, y := l.Items(i), l.Items(j)
	return slices.Equal(x[:len(x)-1], y[:len(y)-1])
}

func (l *level) joins() (n int) {
	first := 0
	for i := range l.Len() {
		if !l.siblings(first, i) {
			first = i
		}
		n += i - first
	}
	return n
}

// hasSubsets looks for the subsets of a candidate, other than the two that it was joined from.
func (l *level) hasSubsets(candidate, buffer []int32) bool {
	for skip := range len(candidate) - 2 {
		if _, ok := l.findWithout(candidate, skip, buffer); !ok {
			return false
		}
	}
	return true
}

// findWithout gives the index of a set less one of its items.
func (l *level) findWithout(set []int32, skip int, buffer []int32) (int, bool) {
	subset := append(append(buffer[:0], set[:skip]...), set[skip+1:]...)
	return sort.Find(l.Len(), func(i int) int { return slices.Compare(l.Items(i), subset) })
}

func (l *level) cover(next *level, target Target) {
	var buffer []int32
	for i := range next.Len() {
		set := next.Items(i)
		buffer = bulk.Resize(buffer, len(set))
		for skip := range set {
			if j, _ := l.findWithout(set, skip, buffer); target == Maximal || l.Count(j) == next.Count(i) {
				l.covered[j] = true
			}
		}
	}
}

// emit gives out the sets that are not covered, those of the commonest items first.
func (l *level) emit(ctx context.Context, names []int32, emit func(*Batch) error) error {
	var batch Batch
	var ids []int32
	for i := l.Len() - 1; i >= 0 && ctx.Err() == nil; i-- {
		if !l.covered[i] {
			ids = ids[:0]
			for _, rank := range l.Items(i) {
				ids = append(ids, names[rank])
			}
			batch.Add(ids, l.Count(i))
		}
		if batch.Full() || i == 0 {
			if err := emit(&batch); err != nil {
				return err
			}
			batch.Truncate(0)
		}
	}
	return ctx.Err()
}
