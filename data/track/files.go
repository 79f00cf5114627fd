package track

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// passedOver reports whether a file is one of those that come with tracks, and hold none.
func passedOver(file string) bool {
	name := strings.ToLower(filepath.Base(file))
	return slices.Contains([]string{"labels.txt", "thumbs.db", "desktop.ini", ".ds_store"}, name) ||
		slices.Contains([]string{"readme", "license", "licence"}, stem(name)) ||
		strings.HasSuffix(name, ".pdf") || strings.HasPrefix(name, "._")
}

// stem takes the extension off a name, and that of a compressor.
func stem(name string) string {
	if slices.Contains([]string{".gz", ".bz2", ".xz", ".zst"}, strings.ToLower(path.Ext(name))) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	if ext := path.Ext(name); ext != path.Base(name) {
		return strings.TrimSuffix(name, ext)
	}
	return name
}

// owner is the path that stands for the user of a file that names none: its own, or that of the folder above Trajectory.
func owner(file string) string {
	if absolute, err := filepath.Abs(file); err == nil {
		file = absolute
	}
	file = filepath.ToSlash(file)
	if folder := path.Dir(file); strings.EqualFold(path.Base(folder), "Trajectory") && strings.Contains(strings.ToLower(path.Base(file)), ".plt") {
		return path.Dir(folder)
	}
	return stem(file)
}

// nameOwners names the users of the files that name none by the ends of their paths: as little as tells them apart.
func nameOwners(parts []*part) {
	owners := map[*part]string{}
	sharing := map[string]map[string]bool{} // the owners that have each ending
	for _, p := range parts {
		if p.users != nil {
			continue
		}
		owners[p] = owner(p.file)
		for _, ending := range endings(owners[p]) {
			if sharing[ending] == nil {
				sharing[ending] = map[string]bool{}
			}
			sharing[ending][owners[p]] = true
		}
	}
	for p, owner := range owners {
		all := endings(owner)
		p.users = []string{all[max(0, slices.IndexFunc(all, func(ending string) bool { return len(sharing[ending]) == 1 }))]}
	}
}

// endings gives c, b/c and /b/c for /b/c.
func endings(name string) []string {
	var all []string
	for i := len(name) - 1; i >= 0; i-- {
		if i == 0 || name[i-1] == '/' {
			all = append(all, name[i:])
		}
	}
	return all
}
