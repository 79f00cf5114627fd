package about

import (
	"runtime/debug"
	"testing"
)

func TestVersionNamesTheCommit(t *testing.T) {
	built := func(commit, modified string) []debug.BuildSetting {
		return []debug.BuildSetting{{Key: "vcs.revision", Value: commit}, {Key: "vcs.modified", Value: modified}}
	}
	for want, settings := range map[string][]debug.BuildSetting{
		Release:                      {{Key: "GOOS", Value: "linux"}},
		Release + " (4106f6b)":       built("4106f6b0123456789", "false"),
		Release + " (4106f6b-dirty)": built("4106f6b0123456789", "true"),
		Release + " (42)":            built("42", "false"),
	} {
		if got := describe(settings); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
