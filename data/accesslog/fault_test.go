package accesslog

import (
	"compress/gzip"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

// The bubble fails on a deadlock, and on a goroutine that is left behind.
func TestScanPassesOnAWorkersPanic(t *testing.T) {
	text := "#Fields: date time c-ip cs-method cs-uri-stem sc-status\n" + strings.Repeat("2025-01-02 03:04:05 192.0.2.1 GET /a 200\n", 500)
	for _, content := range []string{text, gzipped(text, gzip.BestSpeed)} {
		dir := writeFiles(t, t.TempDir(), map[string]string{"access.log": content})
		for _, fatal := range []int64{1, 2, 9} {
			synctest.Test(t, func(t *testing.T) {
				defer func() {
					if got := fmt.Sprint(recover()); got != "broken" {
						t.Errorf("block %d: got %s", fatal, got)
					}
				}()
				var blocks atomic.Int64
				work := func(s *Scanner) {
					if blocks.Add(1) == fatal {
						synctest.Wait() // until the others wait for this block's header
						panic("broken")
					}
					for r := new(Request); s.Next(r); {
						continue
					}
				}
				_, _ = Scan(t.Context(), []string{dir}, Options{BlockSize: 256}, []Worker{work, work, work})
			})
		}
	}
}
