package embed

import (
	"fmt"
	"testing"
	"testing/synctest"
)

// The bubble fails if the goroutine that deals the rounds is left behind.
func TestTrainingPassesOnPanics(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer func() {
			if got := fmt.Sprint(recover()); got != "broken" {
				t.Errorf("got %s", got)
			}
		}()
		o := DefaultOptions()
		o.Progress = func(float64) { panic("broken") }
		_, _ = DeepWalk(t.Context(), 100, grid(10), o)
	})
}
