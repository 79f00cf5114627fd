//go:build !cgo || nogui

package desktop

import (
	"context"

	"logatlas/app/study"
	"logatlas/app/text"
)

// Run says that this build has no window.
func Run(context.Context, study.Plan, text.Language) error {
	return text.Error("window.not-built")
}
