package parallel

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// A Team is the goroutines of one call of Run.
type Team struct {
	members sync.WaitGroup
	queued  chan struct{} // holds a token for each running member that Queue started
	ended   <-chan struct{}
	cancel  context.CancelFunc
	fault   atomic.Pointer[Fault]
}

// Run calls lead on the caller's goroutine, and waits for the goroutines that it starts in the team. The context that
// lead is given ends when lead fails or anyone panics, so whoever waits for another must watch it.
// A member's panic is raised again here, as a *Fault. The error is that of lead, or else of ctx.
func Run(ctx context.Context, lead func(context.Context, *Team) error) error {
	shared, cancel := context.WithCancel(ctx)
	t := &Team{queued: make(chan struct{}, runtime.GOMAXPROCS(0)), ended: shared.Done(), cancel: cancel}
	defer t.disband()
	err := lead(shared, t)
	if err == nil {
		t.members.Wait()
	}
	return cmp.Or(err, ctx.Err())
}

func (t *Team) disband() {
	t.cancel()
	t.members.Wait()
	if fault := t.fault.Load(); fault != nil {
		panic(fault)
	}
}

// Go starts fn at once.
func (t *Team) Go(fn func()) {
	t.members.Go(func() {
		defer func() {
			if value := recover(); value != nil {
				t.fault.CompareAndSwap(nil, newFault(value))
				t.cancel()
			}
		}()
		fn()
	})
}

// Queue waits for a free processor, and starts fn. Once the team's context has ended, it drops fn instead.
func (t *Team) Queue(fn func()) {
	t.queued <- struct{}{}
	select {
	case <-t.ended:
		<-t.queued
	default:
		t.Go(func() {
			defer func() { <-t.queued }()
			fn()
		})
	}
}

// A Fault is a panic that was carried over from another goroutine.
type Fault struct {
	Value any
	Stack []byte // of the goroutine where it began
}

func newFault(value any) *Fault {
	if nested, ok := value.(*Fault); ok {
		return nested
	}
	return &Fault{value, debug.Stack()}
}

// Error is what a crash prints, and so has the stack.
func (f *Fault) Error() string { return fmt.Sprintf("%v\n\n%s", f.Value, f.Stack) }

// Format prints the value alone, so that a recovered panic reads the same wherever it began.
func (f *Fault) Format(s fmt.State, _ rune) { _, _ = fmt.Fprint(s, f.Value) }

// Together runs n workers at once, under a context that ends if one of them panics. The error is that of ctx.
func Together(ctx context.Context, n int, work func(ctx context.Context, worker int)) error {
	return Run(ctx, func(ctx context.Context, team *Team) error {
		for worker := range n {
			team.Go(func() { work(ctx, worker) })
		}
		return nil
	})
}

// Do runs some functions at once, each to its end.
func Do(fns ...func()) {
	_ = Together(context.Background(), len(fns), func(_ context.Context, i int) { fns[i]() })
}

// Tasks hands each index below n to the next free processor. The first error cancels the rest, and is returned.
func Tasks(ctx context.Context, n int, fn func(ctx context.Context, i int) error) error {
	return TasksAtMost(ctx, n, runtime.GOMAXPROCS(0), fn)
}

// TasksAtMost is Tasks with no more than so many at once.
func TasksAtMost(ctx context.Context, n, atOnce int, fn func(ctx context.Context, i int) error) error {
	shared, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var taken atomic.Int64
	_ = Together(shared, min(n, atOnce), func(ctx context.Context, _ int) {
		for i := int(taken.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
			if err := fn(ctx, i); err != nil {
				fail(err)
			}
		}
	})
	return cmp.Or(ctx.Err(), context.Cause(shared))
}
