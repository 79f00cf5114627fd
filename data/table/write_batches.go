package table

import (
	"context"

	"logatlas/parallel"
)

const (
	batchValues   = 2048 // about how many a batch holds
	batchesQueued = 16
)

// AppendValues appends the values of a row, as a library takes them.
type AppendValues func(values []any, part *Table, row int) ([]any, error)

// Batches makes the values of all rows, streamed ones too, while store takes them in order on another goroutine.
// Each row has width values. A batch holds whole rows, and only the last is shorter than the others.
func (t *Table) Batches(ctx context.Context, width int, appendValues AppendValues, store func(values []any) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	batches := make(chan []any, batchesQueued)
	_ = parallel.Run(ctx, func(ctx context.Context, team *parallel.Team) error {
		defer close(batches)
		team.Go(func() {
			for values := range batches {
				if err := store(values); err != nil {
					fail(err)
					return
				}
			}
		})
		if err := t.sendBatches(ctx, batches, max(1, batchValues/max(1, width))*width, appendValues); err != nil {
			fail(err)
		}
		return nil
	})
	return context.Cause(ctx)
}

func (t *Table) sendBatches(ctx context.Context, batches chan<- []any, size int, appendValues AppendValues) error {
	values := make([]any, 0, size)
	send := func() error {
		if len(values) > 0 {
			select {
			case batches <- values:
			case <-ctx.Done():
			}
			values = make([]any, 0, size)
		}
		return ctx.Err()
	}
	err := t.eachPart(func(part *Table) (err error) {
		for row := 0; row < part.Rows && err == nil; row++ {
			if values, err = appendValues(values, part, row); err == nil && len(values) == size {
				err = send()
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	return send()
}
