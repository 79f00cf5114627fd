package itemset

import (
	"context"
	"sync"

	"logatlas/mining/clean/parallel"
)

const (
	maxTasks = 128 // fixed, so that even the batches are the same on any number of cores
	backlog  = 96  // batches that a task may make before its turn comes
)

// task is a run of first items to grow, and the way out for their sets.
type task struct {
	from, to int
	out      chan *Batch
}

// grow runs FP-growth on all cores, and emits the sets in the order of the tasks.
func grow(ctx context.Context, b *Baskets, o Options, emit func(*Batch) error) error {
	var group sync.WaitGroup
	defer group.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	spare := &sync.Pool{New: func() any { return new(Batch) }}
	tasks, queue := cut(b.frequent(o.MinCount)), make(chan task, maxTasks)
	defer close(queue)
	for range min(parallel.Workers(), len(tasks)) {
		group.Go(func() { newMiner(ctx, b, o, spare).serve(queue) })
	}
	queued := 0
	for i, t := range tasks {
		for ; queued < min(len(tasks), i+2*parallel.Workers()); queued++ {
			queue <- tasks[queued]
		}
		for batch := range t.out {
			if err := ctx.Err(); err != nil { // a cancelled task may have skipped batches
				return err
			}
			if err := emit(batch); err != nil {
				return err
			}
			batch.truncate(0)
			spare.Put(batch)
		}
	}
	return ctx.Err()
}

func cut(items int) []task {
	tasks := make([]task, min(items, maxTasks))
	for i := range tasks {
		tasks[i] = task{items * i / len(tasks), items * (i + 1) / len(tasks), make(chan *Batch, backlog)}
	}
	return tasks
}

func (m *miner) serve(queue <-chan task) {
	for t := range queue {
		m.out = t.out
		for i := t.from; i < t.to; i++ {
			m.branch(&m.baskets.table, m.nth(i, m.items), m.items, 0)
		}
		m.flush()
		close(t.out)
	}
}

func (m *miner) flush() {
	select {
	case m.out <- m.batch:
	case <-m.done:
	}
	m.batch = m.spare.Get().(*Batch)
}
