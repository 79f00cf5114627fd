//go:build cgo && !nogui

package ui

import (
	"context"
	"sync/atomic"

	"logatlas/app/text"
)

// A Runner does slow work away from the window's thread.
type Runner struct {
	Post    func(func()) // runs a function on the window's thread
	running int
}

// Idle reports whether all work has been reported back.
func (r *Runner) Idle() bool { return r.running == 0 }

// Meter returns a function that any goroutine may tell how far work is, from 0 to 1.
// Show is called on the window's thread, once for each new percent.
func (r *Runner) Meter(show func(done float64)) func(done float64) {
	var shown atomic.Int64
	return func(done float64) {
		percent := int64(100 * done)
		if last := shown.Load(); percent > last && shown.CompareAndSwap(last, percent) {
			r.Post(func() { show(float64(percent) / 100) })
		}
	}
}

// A Task is a slot for one piece of work at a time. It is used on the window's thread alone.
type Task struct {
	runner *Runner
	cancel context.CancelFunc
}

// Task makes an empty slot.
func (r *Runner) Task() *Task { return &Task{runner: r} }

// Cancel stops the work, whose result is then never reported.
func (t *Task) Cancel() {
	if t.cancel != nil {
		t.cancel()
	}
}

// Start cancels the slot's work and begins another. Done is called on the window's thread, unless the work is cancelled first.
func Start[T any](t *Task, work func(context.Context) (T, error), done func(T, error)) {
	t.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	t.runner.running++
	go func() {
		result, err := guarded(ctx, work)
		t.runner.Post(func() {
			t.runner.running--
			if ctx.Err() == nil {
				done(result, err)
			}
			cancel()
		})
	}()
}

// guarded keeps a fault in one piece of work from taking the window down.
func guarded[T any](ctx context.Context, work func(context.Context) (T, error)) (result T, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = text.Error("window.fault", fault)
		}
	}()
	return work(ctx)
}
