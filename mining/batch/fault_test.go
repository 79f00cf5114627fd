package batch

import (
	"fmt"
	"testing"
	"testing/synctest"
)

// The bubble fails on a deadlock, and on a goroutine that is left behind.
func TestRunPassesOnPanics(t *testing.T) {
	for _, where := range []string{"start", "search", "emit"} {
		synctest.Test(t, func(t *testing.T) {
			breakIn := func(place string) {
				if place == where {
					panic(where)
				}
			}
			defer func() {
				if got := fmt.Sprint(recover()); got != where {
					t.Errorf("a panic in %s came back as %s", where, got)
				}
			}()
			_, _, _ = Run(t.Context(), 9, 0, func() Search {
				breakIn("start")
				return func(task int, out *Writer) {
					if task == 0 && where == "search" {
						synctest.Wait() // until the later tasks have no more room
						breakIn("search")
					}
					for long := make([]int32, 1000); !out.Stopped(); {
						out.Add(long, 1)
					}
				}
			}, func(*Batch) error { breakIn("emit"); return nil })
		})
	}
}
