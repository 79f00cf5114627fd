package batch

import (
	"context"
	"sync"
	"sync/atomic"

	"logatlas/parallel"
)

const (
	fullLen  = 4096    // patterns in a full batch
	fullSize = 1 << 17 // or items, when patterns are long
	maxHeld  = 1 << 24 // items that may wait for their turn
	maxAhead = 16      // batches by which the task whose turn it is may outrun emit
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
		if partial = limit > 0 && found+ready.Len() > limit; partial {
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

// Full reports whether the batch is large enough to hand on.
func (b *Batch) Full() bool { return b.Len() >= fullLen || b.Size() >= fullSize }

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

type task struct {
	batches []Batch
	done    bool
}

// A queue holds each task's batches until its turn.
type queue struct {
	stopped atomic.Bool
	started atomic.Int64

	mu      sync.Mutex
	changed sync.Cond
	tasks   []task
	turn    int
	held    int
	spare   []Batch
}

func (q *queue) stop() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.stopped.Store(true)
	q.changed.Broadcast()
}

func (q *queue) work(search Search) {
	out := &Writer{queue: q}
	for !out.Stopped() {
		if out.task = int(q.started.Add(1)) - 1; out.task >= len(q.tasks) {
			return
		}
		search(out.task, out)
		q.put(out, true)
	}
}

// put takes over a writer's batch, once there is room.
func (q *queue) put(w *Writer, done bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	t := &q.tasks[w.task]
	for !w.Stopped() && (w.task == q.turn && len(t.batches) >= maxAhead || w.task != q.turn && q.held >= maxHeld) {
		q.changed.Wait()
	}
	if w.batch.Len() > 0 {
		q.held += cap(w.batch.items)
		t.batches, w.batch = append(t.batches, w.batch), Batch{}
		if last := len(q.spare) - 1; last >= 0 {
			w.batch, q.spare = q.spare[last], q.spare[:last]
		}
	}
	t.done = done
	if w.task == q.turn {
		q.changed.Broadcast()
	}
}

// take waits for the next batch in order and appends it to ready. It reports false when there is none.
func (q *queue) take(ready *Batch) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.turn < len(q.tasks) && !q.stopped.Load() {
		switch t := &q.tasks[q.turn]; {
		case len(t.batches) > 0:
			b := t.batches[0]
			t.batches = t.batches[1:]
			q.held -= cap(b.items)
			ready.Append(&b)
			b.Truncate(0)
			q.spare = append(q.spare, b)
			q.changed.Broadcast()
			return true
		case t.done:
			t.batches = nil
			q.turn++
			q.changed.Broadcast()
		default:
			q.changed.Wait()
		}
	}
	return false
}
