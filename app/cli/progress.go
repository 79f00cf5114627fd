package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows how far some work is, from 0 to 1, but only on a terminal.
func progress(what string) (report func(done float64), finish func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func(float64) {}, func() {}
	}
	const steps = 1000
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(what),
		progressbar.OptionThrottle(80*time.Millisecond),
		progressbar.OptionClearOnFinish())
	report = func(done float64) { _ = bar.Set(min(int(steps*done), steps-1)) }
	return report, func() { _ = bar.Finish() }
}
