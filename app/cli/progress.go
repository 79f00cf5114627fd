package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"logatlas/app/text"
)

// progress shows the bytes read, but only on a terminal.
func progress() (report func(done, total int64), finish func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil, func() {}
	}
	const steps = 1000
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(text.T("cli.reading")),
		progressbar.OptionThrottle(80*time.Millisecond),
		progressbar.OptionClearOnFinish())
	report = func(done, total int64) { _ = bar.Set64(min(steps*done/max(total, 1), steps-1)) }
	return report, func() { _ = bar.Finish() }
}
