package saved

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"logatlas/app/analysis"
	"logatlas/data/clickhouse"
	"logatlas/geo/vector"
)

// withPaths is the study with each of its sources and side tables named in another way. A server keeps its address.
func (s *Study) withPaths(rename func(string) string) *Study {
	other := *s
	other.Paths = slices.Clone(s.Paths)
	for i, path := range other.Paths {
		if !clickhouse.Is(path) {
			other.Paths[i] = rename(path)
		}
	}
	for _, option := range Settings(&other.Plan) {
		if option.Control == analysis.File && option.Get() != "" {
			_ = option.Set(rename(option.Get())) // it takes any text
		}
	}
	return &other
}

// Missing is the first of the study's files and folders that is no longer there, or "".
func (s *Study) Missing() (missing string) {
	s.withPaths(func(path string) string {
		if missing == "" && gone(path) {
			missing = path
		}
		return path
	})
	return missing
}

func gone(path string) bool {
	_, err := os.Stat(vector.File(path))
	return errors.Is(err, fs.ErrNotExist)
}

// Moved is the study with a missing path replaced. Other missing ones follow, if they are found to have moved with it.
func (s *Study) Moved(from, to string) *Study {
	return s.withPaths(func(path string) string {
		if path == from {
			return to
		}
		if way, err := filepath.Rel(from, path); err == nil && gone(path) && !gone(filepath.Join(to, way)) {
			return filepath.Join(to, way)
		}
		return path
	})
}

// folderOf is where a study's file really lies, whatever links lead to it.
func folderOf(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return filepath.Dir(physical(path))
}

// physical follows the links among a path's folders. One at its end stays, as it may be pointed at newer logs.
func physical(path string) string {
	path = absolute(path)
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// relative leads from a folder to a path, on any system. A path on another drive stays whole.
func relative(folder, path string) string {
	path = physical(path)
	if way, err := filepath.Rel(folder, path); err == nil {
		path = way
	}
	return filepath.ToSlash(path)
}
