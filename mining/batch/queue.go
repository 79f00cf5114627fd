package batch

import (
	"sync"
	"sync/atomic"
)

const (
	maxHeld  = 1 << 24 // items that may wait for their turn
	maxAhead = 16      // batches by which the task whose turn it is may outrun emit
)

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
		out.task = int(q.started.Add(1)) - 1
		if out.task >= len(q.tasks) {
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
