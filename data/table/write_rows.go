package table

import (
	"bufio"
	"context"
	"io"

	"logatlas/parallel"
)

const (
	bufferSize = 64 << 10
	blockRows  = 2048 // spelled by a worker between two writes
)

// appendRow appends a row as one format spells it.
type appendRow func(buf []byte, cells *cellWriter, part *Table, row int) []byte

// output writes rows in order. Once a write has failed, so do all later ones and Flush.
type output struct {
	*bufio.Writer
	separator string // between rows
	written   int    // rows
	workers   []worker
}

// A worker is what one goroutine needs to spell rows.
type worker struct {
	cells *cellWriter
	block []byte
}

func newOutput(w io.Writer, t *Table, list, value appendCell) *output {
	o := &output{Writer: bufio.NewWriterSize(w, bufferSize), workers: make([]worker, 1)}
	if t.Concurrent {
		o.workers = make([]worker, parallel.Workers())
	}
	for i := range o.workers {
		o.workers[i].cells = newCellWriter(t, list, value)
	}
	return o
}

// table writes the rows of t, and of the tables that it streams.
func (o *output) table(t *Table, spell appendRow) error {
	return t.eachPart(func(part *Table) error { return o.part(part, spell) })
}

// part deals blocks of rows round the workers, who take turns to write them.
func (o *output) part(t *Table, spell appendRow) error {
	ctx, fail := context.WithCancelCause(context.Background())
	defer fail(nil)
	n := len(o.workers)
	turns := make([]chan struct{}, n)
	for i := range turns {
		turns[i] = make(chan struct{}, 1)
	}
	turns[0] <- struct{}{}
	_ = parallel.Together(ctx, n, func(ctx context.Context, w int) {
		for start := w * blockRows; start < t.Rows && ctx.Err() == nil; start += n * blockRows {
			block := o.block(&o.workers[w], t, start, spell)
			select {
			case <-turns[w]:
				if _, err := o.Write(block); err != nil {
					fail(err)
				}
				turns[(w+1)%n] <- struct{}{}
			case <-ctx.Done():
			}
		}
	})
	o.written += t.Rows
	return context.Cause(ctx)
}

func (o *output) block(w *worker, t *Table, start int, spell appendRow) []byte {
	buf := w.block[:0]
	for row := start; row < min(start+blockRows, t.Rows); row++ {
		if o.separator != "" && o.written+row > 0 {
			buf = append(buf, o.separator...)
		}
		buf = spell(buf, w.cells, t, row)
	}
	w.block = buf
	return buf
}

// put leaves an error for Flush to report.
func (o *output) put(text []byte) { _, _ = o.Write(text) }
