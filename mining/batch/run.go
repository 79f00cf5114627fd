package batch

import (
	"context"

	"logatlas/parallel"
)

// A Search does one task, and adds what it finds to out. It returns soon after out says to stop.
type Search func(task int, out *Writer)

// Run does the tasks below n on all processors, each of which calls newSearch once. It passes their patterns to emit,
// on the caller's goroutine and in the order of the tasks, in batches that are valid during the call.
// It stops after limit patterns, unless that is 0, and reports whether there were more.
func Run(ctx context.Context, n, limit int, newSearch func() Search, emit func(*Batch) error) (found int, partial bool, err error) {
	q := &queue{tasks: make([]task, n)}
	q.changed.L = &q.mu
	err = parallel.Run(ctx, func(ctx context.Context, team *parallel.Team) error {
		defer q.stop()
		defer context.AfterFunc(ctx, q.stop)()
		for range min(parallel.Workers(), n) {
			team.Go(func() { q.work(newSearch()) })
		}
		found, partial, err = q.deliver(ctx, limit, emit)
		return err
	})
	return found, partial, err
}

// deliver passes on the workers' patterns, in full batches.
func (q *queue) deliver(ctx context.Context, limit int, emit func(*Batch) error) (found int, partial bool, err error) {
	var ready Batch
	for more := true; more; {
		more = q.take(&ready)
		if err := ctx.Err(); err != nil {
			return found, false, err
		}
		partial = limit > 0 && found+ready.Len() > limit
		if partial {
			ready.Truncate(limit - found)
			more = false
			q.stop()
		}
		if ready.Full() || !more && ready.Len() > 0 {
			found += ready.Len()
			if err := emit(&ready); err != nil {
				return found, false, err
			}
			ready.Truncate(0)
		}
	}
	return found, partial, nil
}

// A Writer takes the patterns of one task.
type Writer struct {
	queue *queue
	task  int
	batch Batch
}

// Add copies a pattern, and reports whether the search should go on.
func (w *Writer) Add(items []int32, count int) bool {
	w.batch.Add(items, count)
	if w.batch.Full() {
		w.queue.put(w, false)
	}
	return !w.Stopped()
}

// Stopped reports whether nothing more is wanted. It is cheap enough for inner loops.
func (w *Writer) Stopped() bool { return w.queue.stopped.Load() }
