package parallel

import (
	"context"
	"slices"
)

// Sorted returns the values in order, and may leave the slice that it was given in any order.
// Only values that compare equal can come out differently with another number of workers.
func Sorted[T any](values []T, compare func(a, b T) int) []T {
	runs := Map(len(values), func(start, end int) []T {
		slices.SortFunc(values[start:end], compare)
		return values[start:end]
	})
	for len(runs) > 1 {
		merged := make([][]T, len(runs)/2, len(runs)/2+1)
		Each(len(merged), func(i int) { merged[i] = merge(runs[2*i], runs[2*i+1], compare) })
		runs = append(merged, runs[2*len(merged):]...)
	}
	return runs[0]
}

// Until makes a comparison find all values equal once the context has ended, which cuts a sort short.
func Until[T any](ctx context.Context, compare func(a, b T) int) func(a, b T) int {
	return func(a, b T) int {
		if ctx.Err() != nil {
			return 0
		}
		return compare(a, b)
	}
}

func merge[T any](a, b []T, compare func(a, b T) int) []T {
	merged := make([]T, 0, len(a)+len(b))
	for len(a) > 0 && len(b) > 0 {
		if compare(b[0], a[0]) < 0 {
			merged, b = append(merged, b[0]), b[1:]
		} else {
			merged, a = append(merged, a[0]), a[1:]
		}
	}
	return append(append(merged, a...), b...)
}
