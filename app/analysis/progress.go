package analysis

import "context"

type progressKey struct{}

// WithProgress asks an analysis that takes long to say how far it is, from 0 to 1. It may do so from any goroutine.
func WithProgress(ctx context.Context, report func(done float64)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

// progressOf is nil when nobody is waiting for word.
func progressOf(ctx context.Context) func(done float64) {
	report, _ := ctx.Value(progressKey{}).(func(float64))
	return report
}
