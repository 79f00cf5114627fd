package batch

import (
	"context"
	"errors"
	"runtime"
	"testing"
)

// counting has task t write the numbers from t² up to (t+1)², a hundred for each.
func counting() Search {
	return func(task int, out *Writer) {
		for i := 100 * task * task; i < 100*(task+1)*(task+1) && out.Add([]int32{int32(i), 7}[:1+i%2], i); {
			i++
		}
	}
}

func TestRunKeepsOrderUpToTheLimit(t *testing.T) {
	const tasks, total = 40, 160_000
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, processors := range []int{1, 5} {
		runtime.GOMAXPROCS(processors)
		for limit, want := range map[int]int{0: total, 1: 1, 5000: 5000, total - 1: total - 1, total: total} {
			next := 0
			found, partial, err := Run(t.Context(), tasks, limit, counting, func(b *Batch) error {
				for i := range b.Len() {
					if items := b.Items(i); int(items[0]) != next || len(items) != 1+next%2 || b.Count(i) != next {
						t.Fatalf("pattern %d is %v", next, items)
					}
					next++
				}
				return nil
			})
			if err != nil || found != want || next != want || partial != (want < total) {
				t.Errorf("limit %d: %d found, partial %v, %v", limit, found, partial, err)
			}
		}
	}
}

func TestRunStopsEndlessSearches(t *testing.T) {
	endless := func() Search {
		return func(_ int, out *Writer) {
			for !out.Stopped() {
				out.Add([]int32{1}, 1)
			}
		}
	}
	full := errors.New("disk full")
	if _, _, err := Run(t.Context(), 9, 0, endless, func(*Batch) error { return full }); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, _, err := Run(ctx, 9, 0, endless, func(*Batch) error { cancel(); return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
