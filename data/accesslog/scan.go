package accesslog

import (
	"cmp"
	"context"
	"io"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"logatlas/data/source"
	"logatlas/parallel"
)

const defaultBlockSize = 256 << 10 // stays in a core's own cache

// Options say how to read logs.
type Options struct {
	Encoding  string                  // of files with no byte order mark; "" is UTF-8
	Format    string                  // as pasted from Apache or nginx, and tried first; "" finds layouts unaided
	Progress  func(done, total int64) // in bytes on disk; called from the workers, if not nil
	BlockSize int                     // 0 is the default
}

// A Worker is given one block after another, in no set order, and must scan each to its end.
type Worker func(*Scanner)

// Scan reads the logs at and under paths, with a goroutine for each worker.
// A missing path is an error that wraps fs.ErrNotExist; finding no log is a *NoLogsError.
func Scan(ctx context.Context, paths []string, opts Options, workers []Worker) (*Index, error) {
	known, err := newLayouts(opts.Format)
	if err != nil {
		return nil, err
	}
	entries, problems, err := source.Find(paths)
	if err != nil {
		return nil, err
	}
	index := &Index{layouts: known}
	for _, p := range problems {
		index.Problems = append(index.Problems, Problem{p.File, Unreadable, p.Err})
	}
	p := newPool(entries, opts)
	err = parallel.Together(ctx, len(workers), func(ctx context.Context, i int) {
		p.work(ctx, &reader{worker: workers[i], scanner: Scanner{layouts: known, expendable: true}})
	})
	if err != nil {
		return nil, err
	}
	for _, job := range p.jobs {
		if job.err != nil {
			return nil, job.err
		}
		index.add(job)
	}
	if uint64(index.Lines) > math.MaxUint32 {
		return nil, ErrTooManyLines
	}
	if len(index.Files) == 0 {
		return nil, &NoLogsError{paths, index.Problems}
	}
	return index, nil
}

// A job is a file on disk, and what came of it.
type job struct {
	entry    source.Entry
	streams  []*stream
	problems []source.Problem
	err      error
}

// A pool shares out the work. A worker takes a job while there are any, then helps with the streams of the others.
type pool struct {
	jobs      []*job
	options   source.Options
	blockSize int

	mu      sync.Mutex
	changed sync.Cond
	waiting []*job
	running int
	open    []*stream
}

func newPool(entries []source.Entry, opts Options) *pool {
	p := &pool{options: source.Options{Encoding: opts.Encoding}, blockSize: cmp.Or(opts.BlockSize, defaultBlockSize)}
	p.changed.L = &p.mu
	var total int64
	for _, e := range entries {
		p.jobs = append(p.jobs, &job{entry: e})
		total += e.Size
	}
	// The largest go first, so that no long unpacking is left to run alone.
	p.waiting = slices.SortedStableFunc(slices.Values(p.jobs), func(a, b *job) int { return cmp.Compare(b.entry.Size, a.entry.Size) })
	if opts.Progress != nil {
		var done atomic.Int64
		p.options.Progress = func(n int) { opts.Progress(min(done.Add(int64(n)), total), total) }
	}
	return p
}

func (p *pool) work(ctx context.Context, r *reader) {
	for {
		switch j, s := p.take(); {
		case j != nil:
			p.run(ctx, j, r)
		case s != nil:
			p.drain(ctx, s, r)
		default:
			return
		}
	}
}

// take waits for a job or an open stream. It gives neither when all is done.
func (p *pool) take() (*job, *stream) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.waiting) > 0 {
		j := p.waiting[0]
		p.waiting = p.waiting[1:]
		p.running++
		return j, nil
	}
	for p.running > 0 && len(p.open) == 0 {
		p.changed.Wait()
	}
	if len(p.open) == 0 {
		return nil, nil
	}
	s := p.open[0]
	p.open = append(p.open[1:], s) // the next helper goes elsewhere
	return nil, s
}

func (p *pool) run(ctx context.Context, j *job, r *reader) {
	defer p.update(func() { p.running-- })
	if j.err = ctx.Err(); j.err != nil {
		return
	}
	orders := &entryOrders{entry: j.entry, encoding: p.options.Encoding, layouts: r.scanner.layouts}
	j.problems, j.err = j.entry.Walk(ctx, p.options, func(f source.File, text io.Reader) error {
		s := &stream{file: f, text: text, blockSize: p.blockSize, order: orders.of(ctx, f)}
		j.streams = append(j.streams, s)
		p.update(func() { p.open = append(p.open, s) })
		p.drain(ctx, s, r)
		return ctx.Err()
	})
}

// A reader is a worker with the memory that it reuses.
type reader struct {
	worker  Worker
	scanner Scanner
	buf     []byte
}

func (r *reader) scan(b *Block) {
	r.scanner.start(b, r.buf)
	defer r.scanner.bequeath(nil) // if the worker panics, those with later blocks must not wait for its header
	r.worker(&r.scanner)
}

func (p *pool) drain(ctx context.Context, s *stream, r *reader) {
	defer p.update(func() { p.open = slices.DeleteFunc(p.open, func(other *stream) bool { return other == s }) })
	defer s.close()
	if s.order != nil {
		r.scanner.dates = s.order
	}
	for ctx.Err() == nil {
		var b *Block
		if b, r.buf = s.next(r.buf); b == nil {
			return
		}
		r.scan(b)
	}
}

func (p *pool) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	p.changed.Broadcast()
}
