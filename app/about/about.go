// Package about identifies the program, for its window, its commands and its packages.
package about

import "runtime/debug"

const (
	// ID names the application to the system, and its folder of preferences.
	ID = "org.logatlas.LogAtlas"
	// Release is the version of the program and its packages.
	Release = "0.1.0"
)

// Version is the release, with the commit where the build recorded one: "0.1.0 (4106f6b)".
func Version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return Release
	}
	return describe(info.Settings)
}

func describe(settings []debug.BuildSetting) string {
	var commit, changes string
	for _, s := range settings {
		switch {
		case s.Key == "vcs.revision":
			commit = s.Value[:min(7, len(s.Value))]
		case s.Key == "vcs.modified" && s.Value == "true":
			changes = "-dirty"
		}
	}
	if commit == "" {
		return Release
	}
	return Release + " (" + commit + changes + ")"
}
