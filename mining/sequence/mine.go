package sequence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"logatlas/mining/batch"
)

// The bounds of a search. One that passes any of them gives a partial result.
const (
	maxLength   = 10_000  // items in a pattern
	maxSpans    = 1 << 24 // matches that wait to be extended
	maxPatterns = 1 << 23 // patterns held by a level-wise or a maximal search without a limit
	maxSize     = 1 << 25 // items and breaks in all the patterns held, or found under a small limit
	maxJoins    = 1 << 26 // candidates in a level, before pruning
	maxWork     = 1 << 27 // elements looked at to check a partial result, or to count rules
)

var errEnough = errors.New("enough patterns")

// Mine finds the frequent patterns. It calls emit on the caller's goroutine, with batches that are valid during the call,
// in an order that is the same on any number of processors. An error from emit stops it.
func Mine(ctx context.Context, d *Database, o Options, emit func(*Batch) error) (Report, error) {
	return mine(ctx, d, o, nil, emit)
}

// Collect returns the frequent patterns by falling count, then rising length.
func Collect(ctx context.Context, d *Database, o Options) (*Batch, Report, error) {
	return collect(ctx, d, o, nil)
}

func collect(ctx context.Context, d *Database, o Options, only []int32) (*Batch, Report, error) {
	all := new(Batch)
	report, err := mine(ctx, d, o, only, appendTo(all))
	if err != nil {
		return nil, report, err
	}
	lengths := make([]int, all.Len())
	for i := range lengths {
		lengths[i] = length(all.Items(i))
	}
	return all.Sorted(func(i, j int) int {
		if c := cmp.Or(all.Count(j)-all.Count(i), lengths[i]-lengths[j]); c != 0 {
			return c
		}
		return slices.Compare(all.Items(i), all.Items(j))
	}), report, nil
}

func appendTo(all *Batch) func(*Batch) error {
	return func(b *Batch) error {
		all.Append(b)
		return nil
	}
}

func (o Options) check(d *Database) error {
	if !slices.Contains([]Algorithm{"", Fast, GSP, AprioriAll, AprioriSome}, o.Algorithm) {
		return fmt.Errorf("%w: %q", ErrAlgorithm, o.Algorithm)
	}
	if o.Gaps.Seconds > 0 && d.times == nil && d.Len() > 0 {
		return ErrNoTimes
	}
	return nil
}

// mine is Mine on the listed sequences, or on all if the list is nil.
func mine(ctx context.Context, d *Database, o Options, only []int32, emit func(*Batch) error) (Report, error) {
	if err := o.check(d); err != nil {
		return Report{}, err
	}
	v := newView(d, o, only)
	maximal := o.Maximal || o.Algorithm == AprioriSome
	if !maximal && cmp.Or(o.Algorithm, Fast) == Fast {
		return stream(ctx, v, o.Limit, emit)
	}
	all, report, err := findAll(ctx, v, o.room(maximal))
	if err == nil && maximal {
		all, err = keepMaximal(ctx, v, all, report.Partial)
	}
	if err != nil {
		return report, err
	}
	found, partial, err := batch.Run(ctx, 1, o.Limit, func() batch.Search {
		return func(_ int, out *batch.Writer) {
			for i := 0; i < all.Len() && !out.Stopped(); i++ {
				out.Add(all.Items(i), all.Count(i))
			}
		}
	}, emit)
	return Report{found, partial || report.Partial, report.Levels}, err
}

// room is how many patterns a search may hold. It takes many to find a few maximal ones.
func (o Options) room(maximal bool) int {
	switch {
	case o.Limit <= 0 || o.Limit > maxPatterns:
		return maxPatterns
	case maximal:
		return min(max(20*o.Limit, 1<<20), maxPatterns)
	}
	return o.Limit
}

// findAll returns the frequent patterns, or about room of them.
func findAll(ctx context.Context, v *view, room int) (*Batch, Report, error) {
	switch v.Algorithm {
	case GSP:
		return gsp(ctx, v, room)
	case AprioriAll, AprioriSome:
		return apriori(ctx, v, room)
	}
	all := new(Batch)
	report, err := stream(ctx, v, room, appendTo(all))
	return all, report, err
}

// stream is prefixSpan, where a limit also bounds the size of the output, since patterns may be very long.
func stream(ctx context.Context, v *view, limit int, emit func(*Batch) error) (Report, error) {
	found, size := 0, 0
	report, err := prefixSpan(ctx, v, limit, func(b *Batch) error {
		if limit > 0 && size > maxSize && size/32 > limit {
			return errEnough
		}
		found, size = found+b.Len(), size+b.Size()
		return emit(b)
	})
	if errors.Is(err, errEnough) {
		return Report{Found: found, Partial: true}, nil
	}
	return report, err
}
