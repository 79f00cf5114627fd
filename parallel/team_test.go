package parallel

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func breakAt(i, at int) {
	if i == at {
		panic("broken")
	}
}

func caught(fn func()) (value any) {
	defer func() { value = recover() }()
	fn()
	return nil
}

// A synctest bubble fails on a deadlock, and on a goroutine that is left behind.
func TestPanicsReachTheCaller(t *testing.T) {
	ctx := context.Background()
	waitOrBreak := func(ctx context.Context, i int) { breakAt(i, 0); <-ctx.Done() }
	for name, run := range map[string]func(){
		"Map":    func() { Map(99, func(_, end int) int { breakAt(end, 99); return 0 }) },
		"Ranges": func() { Ranges(99, func(_, end int) { breakAt(end, 99) }) },
		"Each":   func() { Each(1<<27, func(i int) { breakAt(i, 7) }) },
		"nested": func() { Each(9, func(int) { Each(9, func(i int) { breakAt(i, 7) }) }) },
		"Do":     func() { Do(func() {}, func() { breakAt(0, 0) }) },
		"Sorted": func() { Sorted(make([]int, 99), func(a, b int) int { breakAt(a, b); return 0 }) },
		"Group": func() {
			Group([][]int{{1}}, 1, func(*int) uint32 { return 0 }, func(c, i int) int { breakAt(c, i); return 0 })
		},
		"Together": func() { _ = Together(ctx, 5, waitOrBreak) },
		"Tasks":    func() { _ = Tasks(ctx, 99, func(ctx context.Context, i int) error { waitOrBreak(ctx, i); return nil }) },
		"Queue": func() {
			_ = Run(ctx, func(ctx context.Context, team *Team) error {
				for i := range 99 {
					team.Queue(func() { waitOrBreak(ctx, i) })
				}
				return nil
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				fault, ok := caught(run).(*Fault)
				if !ok || fmt.Sprint(fault) != "broken" || !strings.Contains(fault.Error(), "breakAt") {
					t.Errorf("got %v", fault)
				}
			})
		})
	}
}

func TestPanicOfTheLeadStopsTheTeam(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stopped := false
		value := caught(func() {
			_ = Run(t.Context(), func(ctx context.Context, team *Team) error {
				team.Go(func() { <-ctx.Done(); stopped = true })
				panic("broken")
			})
		})
		if value != "broken" || !stopped {
			t.Errorf("got %v, stopped %v", value, stopped)
		}
	})
}

func TestTasksStopAtTheFirstError(t *testing.T) {
	full := errors.New("disk full")
	var started atomic.Int64
	err := Tasks(t.Context(), 1000, func(ctx context.Context, i int) error {
		if started.Add(1); i == 0 {
			return full
		}
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, full) || int(started.Load()) > runtime.GOMAXPROCS(0) {
		t.Errorf("got %v after %d tasks", err, started.Load())
	}
}

func TestEachUntilStopsAtOnce(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var calls atomic.Int64
	err := EachUntil(ctx, 1000, func(int) { calls.Add(1); cancel() })
	if !errors.Is(err, context.Canceled) || int(calls.Load()) > Workers() {
		t.Errorf("got %v after %d calls", err, calls.Load())
	}
}

func TestUntilCutsASortShort(t *testing.T) {
	const n = 10_000
	for _, allowed := range []int{1, n, 5 * n, 100 * n} {
		ctx, cancel := context.WithCancel(t.Context())
		values, calls := rand.New(rand.NewPCG(1, 1)).Perm(n), 0
		compare := Until(ctx, cmp.Compare[int])
		slices.SortFunc(values, func(a, b int) int {
			if calls++; calls == allowed {
				cancel()
			}
			return compare(a, b)
		})
		if calls > allowed+3*n || slices.IsSorted(values) != (ctx.Err() == nil) {
			t.Errorf("cancelled at %d: %d comparisons", allowed, calls)
		}
		cancel()
	}
}
