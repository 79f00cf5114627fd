package saved

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"logatlas/app/export"
	"logatlas/app/text"
	"logatlas/data/clickhouse"
	"logatlas/data/source"
)

// largest is room for a filter that lists a million users.
const largest = 16 << 20

// Among returns the study that some paths name, or "" when they name none. A study stands alone.
func Among(paths []string) (string, error) {
	switch i := slices.IndexFunc(paths, func(path string) bool { return source.IsStudy(path) && !clickhouse.Is(path) }); {
	case i < 0:
		return "", nil
	case len(paths) > 1:
		return "", text.Error("saved.error.alone", paths[i])
	}
	return paths[0], nil
}

// Read opens a study, and makes its paths lead from the working folder. It does not look for them; see Missing.
func Read(path string) (*Study, error) {
	s, err := read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, text.Error("error.missing", path)
	} else if err != nil {
		return nil, text.Error("saved.error", path, err)
	}
	folder := folderOf(path)
	return s.withPaths(func(path string) string {
		path = filepath.FromSlash(path)
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(folder, path)
	}), nil
}

func read(path string) (*Study, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, largest+1))
	if err != nil {
		return nil, err
	}
	if len(content) > largest {
		return nil, text.Error("saved.error.size", largest>>20)
	}
	return decode(string(content))
}

// Write saves the study whole or not at all, with paths that lead from its own folder.
func (s *Study) Write(path string) error {
	folder := folderOf(path)
	var content strings.Builder
	if err := s.withPaths(func(path string) string { return relative(folder, path) }).encode(&content); err != nil {
		return err
	}
	if content.Len() > largest {
		return text.Error("saved.error", path, text.Error("saved.error.size", largest>>20))
	}
	return export.File(path, export.Inputs(nil, s.Plan), func(file *os.File) error {
		if _, err := file.WriteString(content.String()); err != nil {
			return err
		}
		return file.Sync() // before it takes the place of the old one
	})
}

// Work is the same text for studies that would lose nothing by taking each other's place.
// Where someone happens to be looking is no work.
func (s *Study) Work() string {
	plain := Study{Plan: s.Plan, Views: map[string]View{}}
	for name, view := range s.Views {
		sheet := convert[string](view.Sheet)
		delete(sheet, export.ZoomOption)
		plain.Views[name] = View{Options: view.Options, Sheet: sheet}
	}
	var content strings.Builder
	_ = plain.encode(&content) // a builder takes all
	return content.String()
}
